"""Writes families.json: the density and both tails of each family, and the noncentral F's tails, far out and at large parameters.
SciPy only picks the points. The values are mpmath's, to 40 digits."""
import json
from math import isfinite
from mpmath import mp, mpf, exp, log, loggamma, sqrt, ncdf, npdf, expm1, quad, inf
from scipy import stats

mp.dps = 40
HALF = mpf(1) / 2


def outward(log_density, t, sign, width):
    """The integral of a density from t to infinity in the direction in which it falls."""
    top = log_density(t)
    step = min(width, 1 / abs(mp.diff(log_density, t)))
    return exp(top) * quad(lambda s: exp(log_density(t + sign * s * step) - top), [0, 1, 3, 8, 20, 60, 200, 1000, 10000, 100000], method="gauss-legendre") * step


def tails(log_density, t, mode, width):
    small = outward(log_density, t, -1 if t < mode else 1, width)
    return (small, 1 - small) if t < mode else (1 - small, small)


def beta_by_odds(a, b, odds):
    """The density of the log odds, and both tails."""
    a, b = mpf(a), mpf(b)
    scale = loggamma(a + b) - loggamma(a) - loggamma(b)
    log_density = lambda t: scale + a * t - (a + b) * mp.log1p(exp(t))
    return (exp(log_density(log(odds))), *tails(log_density, log(odds), log(a / b), sqrt(1 / a + 1 / b)))


def gamma(a, rate, x):
    a = mpf(a)
    scale = loggamma(a)
    log_density = lambda t: a * t - exp(min(t, 100)) - scale
    t = log(x * rate)
    return (exp(log_density(t)) / x, *tails(log_density, t, log(a), 1 / sqrt(a)))


def beta(a, b, x):
    density, below, above = beta_by_odds(a, b, x / (1 - x))
    return density / x / (1 - x), below, above


def f(df1, df2, x):
    density, below, above = beta_by_odds(df1 / 2, df2 / 2, x * df1 / df2)
    return density / x, below, above


def t(df, x):
    density, _, outside = f(1, df, x * x)
    return (density * abs(x), *((outside / 2, 1 - outside / 2) if x < 0 else (1 - outside / 2, outside / 2)))


def normal(mean, sd, x):
    return npdf(x, mean, sd), ncdf((x - mean) / sd), ncdf((mean - x) / sd)


def lognormal(meanlog, sdlog, x):
    density, below, above = normal(meanlog, sdlog, log(x))
    return density / x, below, above


def weibull(shape, scale, x):
    hazard = (x / scale) ** shape
    return shape / x * hazard * exp(-hazard), -expm1(-hazard), exp(-hazard)


def log_choose(n, k):
    return loggamma(n + 1) - loggamma(k + 1) - loggamma(n - k + 1)


def poisson(mean, x):
    _, above, below = gamma(x + 1, 1, mpf(mean))
    return exp(x * log(mean) - mean - loggamma(x + 1)), below, above


def binomial(size, prob, x):
    prob = mpf(prob)
    _, above, below = beta(x + 1, size - x, prob)
    return exp(log_choose(size, x) + x * log(prob) + (size - x) * log(1 - prob)), below, above


def hypergeometric(m, n, k, x):
    mass = lambda i: exp(log_choose(m, i) + log_choose(n, k - i) - log_choose(m + n, k))
    return mass(x), sum(mass(i) for i in range(max(0, k - n), int(x) + 1)), sum(mass(i) for i in range(int(x) + 1, min(k, m) + 1))


def noncentral_f(df1, df2, ncp, x):
    """The Poisson mixture. Neighbouring betas differ by one term (DLMF 8.17.20), and each tail is run the way in which it grows."""
    a, b, mean, share = mpf(df1) / 2, mpf(df2) / 2, mpf(ncp) / 2, df1 * x / (df1 * x + df2)
    counts = range(max(0, int(mean - 45 * sqrt(mean))), int(mean + 45 * sqrt(mean) + 400))
    weight = lambda j: exp(j * log(mean) - mean - loggamma(j + 1))
    term = lambda j: exp(loggamma(a + j + b) - loggamma(a + j + 1) - loggamma(b) + (a + j) * log(share) + b * log(1 - share))
    low, high, below, above = beta(a + counts[-1] + 1, b, share)[1], beta(a + counts[0], b, share)[2], 0, 0
    for j in reversed(counts):
        low += term(j)
        below += weight(j) * low
    for j in counts:
        above += weight(j) * high
        high += term(j)
    return below, above


FAMILIES = {
    "normal": (normal, ["mean", "sd"], stats.norm, [(100, 15)]),
    "lognormal": (lognormal, ["meanlog", "sdlog"], lambda m, s: stats.lognorm(s, scale=float(exp(m))), [(1, 0.4), (-3, 6)]),
    "exponential": (lambda r, x: weibull(1, 1 / mpf(r), x), ["rate"], lambda r: stats.expon(scale=1 / r), [(0.003,)]),
    "weibull": (weibull, ["shape", "scale"], lambda k, s: stats.weibull_min(k, scale=s), [(0.4, 2), (300, 50)]),
    "gamma": (gamma, ["shape", "rate"], lambda a, r: stats.gamma(a, scale=1 / r), [(0.001, 1), (0.6, 30), (1200, 0.5), (1e10, 1)]),
    "chi-square": (lambda df, x: gamma(df / 2, HALF, x), ["df"], stats.chi2, [(1,), (1e7,)]),
    "beta": (beta, ["shape1", "shape2"], stats.beta, [(0.05, 0.5), (2, 5), (0.5, 1e9), (30, 5e6), (2000, 38), (4e4, 1e6), (4e10, 9e11)]),
    "t": (t, ["df"], stats.t, [(0.5,), (2,), (45,), (3000,), (1e7,), (1e12,)]),
    "f": (f, ["df1", "df2"], stats.f, [(1, 1), (3, 1e9), (1e6, 7), (40, 3000), (1e7, 1e7)]),
    "poisson": (poisson, ["lambda"], lambda m: stats.gamma(m + 1), [(0.02,), (60,), (1e9,)]),
    "binomial": (binomial, ["size", "prob"], lambda n, p: stats.norm(n * p, (n * p * (1 - p)) ** 0.5), [(40, 0.3), (10**9, 1e-8), (10**10, 0.97)]),
    "hypergeometric": (hypergeometric, ["m", "n", "k"], lambda m, n, k: stats.norm(k * m / (m + n), (k * m * n) ** 0.5 / (m + n)), [(30, 70, 25), (10**8, 3 * 10**8, 2000)]),
}
WHOLE = {"poisson", "binomial", "hypergeometric"}

rows = []
for name, (exact, names, rough, members) in FAMILIES.items():
    for member in members:
        guide = rough(*member)
        points = [*guide.ppf([1e-250, 1e-40, 1e-6, 0.3]), *guide.isf([0.02, 1e-12, 1e-100, 1e-280])]
        points = [float(x) for x in points if isfinite(x) and 1e-300 < abs(x) < 1e300 and not (name == "beta" and x >= 1)]
        if name in WHOLE:
            points = [int(x) for x in points if 0 <= x < (inf if name == "poisson" else min(member[0], member[-1]) if name != "binomial" else member[0])]
        for x in sorted(set(points)):
            density, below, above = map(float, exact(*member, mpf(x)))
            if min(density, below, above) > 1e-300:
                rows.append({"family": name, "parameters": dict(zip(names, member)), "x": x, "density": density, "below": below, "above": above})

for df1, df2, ncp, points in [(3, 176, 11.25, [1e-8, 2.66, 400]), (1, 1.5, 0.2, [0.01, 1e9]), (9, 2e6, 30, [0.1, 1.88, 90]), (4, 20, 900, [9, 230, 1e6]), (200, 5000, 4e4, [130, 201, 300])]:
    for x in points:
        below, above = map(float, noncentral_f(df1, df2, ncp, mpf(x)))
        rows.append({"family": "noncentral-f", "parameters": {"df1": df1, "df2": df2, "ncp": ncp}, "x": x, "below": below, "above": above})

with open("families.json", "w") as file:
    file.write("[\n" + ",\n".join(map(json.dumps, rows)) + "\n]\n")
