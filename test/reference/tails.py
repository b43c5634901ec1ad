"""Writes tails.json: both tails of the distributions behind the tests, to 40 digits. Needs mpmath."""
import json
from mpmath import mp, mpf, betainc, gammainc, ncdf, quad, exp, log, loggamma, sqrt, inf, linspace

mp.dps = 40
rows = []


def add(name, parameters, x, below, above):
    rows.append(json.dumps({"name": name, "parameters": parameters, "x": x, "below": float(below), "above": float(above)}))


def beta(x, a, b):
    return betainc(a, b, 0, x, regularized=True)


for df, x in [(1, 0.3), (1, 1e12), (2.5, 3), (30, 1e-7), (30, 40), (1000, 7), (20000, 2.5)]:
    tail = beta(mpf(df) / (df + mpf(x) ** 2), mpf(df) / 2, 0.5) / 2
    add("t", [df], x, 1 - tail, tail)
for df, x in [(1, 1e-9), (1, 3.84), (3, 400), (2000, 2020), (2000, 1500), (100000, 101500)]:
    add("chiSquare", [df], x, gammainc(mpf(df) / 2, 0, mpf(x) / 2, regularized=True), gammainc(mpf(df) / 2, mpf(x) / 2, inf, regularized=True))
for a, b, x in [(1, 398, 3), (4, 60, 90), (7, 3, 1e-6), (120, 900, 1.3)]:
    share = mpf(a) * x / (mpf(a) * x + b)
    add("f", [a, b], x, beta(share, mpf(a) / 2, mpf(b) / 2), beta(1 - share, mpf(b) / 2, mpf(a) / 2))
for df, ncp, x in [(1, 2, 30), (1.3, -1, 0.5), (9, 3, 1), (9, 0, 5), (40, 100, 90), (40, 100, 160), (5000, 30, 24), (1e6, 400, 402)]:
    half = mpf(df) / 2
    density = lambda s: exp(log(2) + half * log(half) - loggamma(half) + (df - 1) * log(s) - half * s * s)
    width = 1 / sqrt(2 * df)
    points = sorted({mpf(0), *[p for p in linspace(1 - 14 * width, 1 + 14 * width, 57) if p > 0], *[abs(ncp + k) / mpf(x) for k in range(-8, 9)]}) + [inf]
    add("noncentralT", [df, ncp], x, quad(lambda s: density(s) * ncdf(x * s - ncp), points), quad(lambda s: density(s) * ncdf(ncp - x * s), points))

with open("tails.json", "w") as file:
    file.write("[\n" + ",\n".join(rows) + "\n]\n")
