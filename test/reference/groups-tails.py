"""Writes groups-tails.json: both tails of the binomial, the hypergeometric and the studentized range. Needs mpmath and SciPy."""
import json
from mpmath import mp, mpf, betainc, binomial
from scipy.stats import studentized_range

rows = []


def add(name, parameters, x, below, above):
    rows.append(json.dumps({"name": name, "parameters": parameters, "x": x, "below": float(below), "above": float(above)}))


def summed(name, parameters, x, term, ratio, least, most, mean):
    """Sums the tail away from the mean, term by term."""
    step = -1 if x < mean else 1
    at = x if x < mean else x + 1
    total = piece = term(at)
    while least <= at + step <= most and piece > total * mpf(10) ** -40:
        piece *= ratio(at) if step > 0 else 1 / ratio(at - 1)
        at += step
        total += piece
    add(name, parameters, x, *((total, 1 - total) if step < 0 else (1 - total, total)))


mp.dps = 60
for size, prob, x in [(10, 0.3, 2), (25, 0.1, 0), (1000, 0.5, 40), (1000, 0.01, 250), (50, 1e-12, 0), (10**6, 0.05, 50400), (10**9, 0.3, 300100000), (10**9, 1e-8, 30), (10**9, 1e-8, 4)]:
    p = mpf(prob)
    summed("binomial", [size, prob], x, lambda j: binomial(size, j) * p**j * (1 - p) ** (size - j), lambda j: (size - j) * p / ((j + 1) * (1 - p)), 0, size, size * p)
for m, n, k, x in [(4, 4, 4, 3), (10, 7, 8, 2), (500, 500, 500, 20), (3, 10**9, 5, 0), (10**5, 19 * 10**5, 10**6, 50400), (10**9, 10**9, 10**9, 499900000)]:
    summed("hypergeometric", [m, n, k], x, lambda j: binomial(m, j) * binomial(n, k - j) / binomial(m + n, k),
           lambda j: mpf(m - j) * (k - j) / ((j + 1) * (n - k + j + 1)), max(0, k - n), min(k, m), mpf(k) * m / (m + n))

# The range of two means is √2 |t|, which gives the far tails. SciPy's are good to about 1e-11, so it is asked only for the near ones.
for df, q in [(1, 1e-9), (1, 1e12), (0.6, 40), (1.3, 5), (30, 60), (2e4, 45), (5000, 1e-4)]:
    share = mpf(df) / (df + mpf(q) ** 2 / 2)
    add("range", [2, df], q, betainc(0.5, mpf(df) / 2, 0, 1 - share, regularized=True) if q < 1 else 1 - betainc(mpf(df) / 2, 0.5, 0, share, regularized=True),
        betainc(mpf(df) / 2, 0.5, 0, share, regularized=True))
for k, df, q in [(3, 1, 26.98), (3, 1.2, 0.8), (4, 1.7, 9), (5, 2, 3), (3, 12, 3.77), (10, 7.5, 2), (20, 60, 5.2), (100, 3, 12), (100, 900, 5), (1000, 1.5, 9), (1000, 20, 8), (1000, 5000, 7)]:
    add("range", [k, df], q, studentized_range.cdf(q, k, df), studentized_range.sf(q, k, df))

with open("groups-tails.json", "w") as file:
    file.write("[\n" + ",\n".join(rows) + "\n]\n")
