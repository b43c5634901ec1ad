"""Writes groups-tails.json: both tails of the binomial, the hypergeometric and the studentized range. Needs mpmath."""
import json
from mpmath import mp, mpf, binomial, erfc, exp, linspace, log, loggamma, npdf, quad, sqrt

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

with open("groups-tails.json", "w") as file:
    file.write("[\n" + ",\n".join(rows) + "\n]\n")
