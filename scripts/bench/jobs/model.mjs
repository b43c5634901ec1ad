const predictors = ["x1", "x2", "count", "revenue", "y2"];
const rows = [1000, 1_000_000];

const regression = {
  name: "regression, five predictors with influence",
  columns: ["y", ...predictors],
  analysis: { type: "regression", y: "y", x: predictors },
  r: "m <- lm(y ~ x1 + x2 + count + revenue + y2, d); list(summary(m), confint(m), cooks.distance(m), hatvalues(m))",
};

export default [
  { ...regression, rows: 1_200_000, target: 4 },
  { ...regression, rows: 1000 },
  { ...regression, name: "regression, 5% missing", rows: 1_000_000, shape: "gaps" },
  {
    name: "regression, categories and HC3",
    rows,
    columns: ["y", "x1", "arm", "site"],
    analysis: { type: "regression", y: "y", x: ["x1", "arm", "site"], interactions: [["x1", "arm"]], errors: "hc3" },
    r: `m <- lm(y ~ x1 * arm + site, d); h <- hatvalues(m); bread <- summary(m)$cov.unscaled
list(bread %*% crossprod(model.matrix(m) * (resid(m) / (1 - h))) %*% bread, cooks.distance(m, hat = h))`,
  },
  {
    name: "curve, six models",
    rows,
    columns: ["y", "x1"],
    analysis: { type: "curve", y: "y", x: "x1", where: "x1 > 0" },
    r: `d <- lapply(d[c("x1", "y")], \`[\`, d$x1 > 0)
score <- function(x, y, degree) { m <- .lm.fit(outer(x, 0:degree, "^"), y); h <- hat(structure(m, class = "qr")); sd((m$residuals / (1 - h))^2) }
c(sapply(1:3, score, x = d$x1, y = d$y), score(log(d$x1), d$y, 1), score(d$x1, log(d$y), 1), score(log(d$x1), log(d$y), 1))`,
    python: `from scipy import linalg
def score(x, y, degree):
    q, r = linalg.qr(np.vander(x, degree + 1), mode="economic", check_finite=False)
    effects = q.T @ y
    squares = ((y - q @ effects) / (1 - np.einsum("ij,ij->i", q, q))) ** 2
    return linalg.solve_triangular(r, effects), squares.mean(), squares.std()
x, y = d["x1"][d["x1"] > 0], d["y"][d["x1"] > 0]
lx, ly = np.log(x), np.log(y)
[score(x, y, 1), score(x, y, 2), score(x, y, 3), score(lx, y, 1), score(x, ly, 1), score(lx, ly, 1)]`,
  },
  {
    name: "nonlinear, exponential",
    rows,
    columns: ["y", "x1"],
    analysis: { type: "nonlinear", y: "y", x: "x1", model: "decay" },
    r: "summary(nls(y ~ plateau + (start - plateau) * exp(-rate * x1), d, list(start = 8, plateau = 1, rate = -0.02)))",
    python: `from scipy import optimize
optimize.curve_fit(lambda x, start, plateau, rate: plateau + (start - plateau) * np.exp(-rate * x), d["x1"], d["y"], [8, 1, -0.02])`,
  },
  {
    name: "nonlinear, own formula",
    rows,
    columns: ["y", "x1"],
    analysis: { type: "nonlinear", y: "y", x: "x1", formula: "a * exp(b * x)", start: { a: 1, b: 0.05 } },
    r: "summary(nls(y ~ a * exp(b * x1), d, list(a = 1, b = 0.05)))",
    python: 'from scipy import optimize\noptimize.curve_fit(lambda x, a, b: a * np.exp(b * x), d["x1"], d["y"], [1, 0.05])',
  },
  {
    name: "logistic, three predictors with AUC",
    rows,
    columns: ["hit", "x1", "x2", "count"],
    analysis: { type: "logistic", y: "hit", x: ["x2", "x1", "count"] },
    r: "m <- glm(hit ~ x2 + x1 + count, binomial, d); list(coef(summary(m)), mean(data.table::frank(m$linear.predictors)[d$hit == 1]))",
    python: `from scipy import stats
from statsmodels.discrete.discrete_model import Logit
m = Logit(d["hit"], np.column_stack([np.ones(len(d["hit"])), d["x2"], d["x1"], d["count"]]), check_rank=False).fit(disp=0)
m.pvalues, m.llf, stats.rankdata(m.fittedvalues)[d["hit"] == 1].mean()`,
  },
];
