# Ill-conditioned regressions, solved to 100 digits on the very doubles that Gosset is given. Run from this folder.
import json
import random

from mpmath import matrix, mp, mpf, sqrt

mp.dps = 100
random.seed(6)


def case(name, columns, degree, y):
    rows = [[1] + [mpf(v) ** p for v in row for p in range(1, degree + 1)] for row in zip(*columns)]
    x, outcome = matrix(rows), matrix(y)
    inverse = (x.T * x) ** -1
    b = inverse * (x.T * outcome)
    variance = sum(e**2 for e in outcome - x * b) / (x.rows - x.cols)
    errors = [float(sqrt(variance * inverse[i, i])) for i in range(x.cols)]
    return dict(name=name, columns=columns, degree=degree, y=y, coefficients=[float(v) for v in b], errors=errors)


def noise(n, sd=1):
    return [round(random.gauss(0, sd), 4) for _ in range(n)]


bunched = [round(random.uniform(3, 9), 4) for _ in range(40)]
years = list(range(1990, 2020))
steps = list(range(25))
first = noise(20)
cases = [
    case("a polynomial of degree 10", [bunched], 10, noise(40)),
    case("a quartic in years", [years], 4, noise(30)),
    case("a quintic under huge noise", [steps], 5, [sum(v**p for p in range(6)) + e for v, e in zip(steps, noise(25, 1e7))]),
    case("columns that agree to six digits", [first, [v + 1e-6 * e for v, e in zip(first, noise(20))], noise(20)], 1, noise(20)),
    case("timestamps", [[1.7e12 + v for v in steps], noise(25, 1e5)], 1, [1e9 + e for e in noise(25)]),
]
with open("least-squares.json", "w") as file:
    file.write("[\n" + ",\n".join(map(json.dumps, cases)) + "\n]\n")
