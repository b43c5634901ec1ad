const SIZES = [1000, 1_000_000];

export default [
  {
    // The peers give estimates and log-likelihoods, and none of the profile intervals.
    name: "fit, five families",
    rows: SIZES,
    columns: ["y"],
    analysis: { type: "fit", y: "y" },
    r: 'suppressWarnings(lapply(c("normal", "lognormal", "exponential", "gamma", "weibull"), function(family) AIC(MASS::fitdistr(d$y, family))))',
    python:
      'from scipy import stats\ny = d["y"]\n[f.nnlf(f.fit(y, **({} if f is stats.norm else {"floc": 0})), y) for f in (stats.norm, stats.lognorm, stats.expon, stats.gamma, stats.weibull_min)]',
  },
  {
    name: "bayes, two rates",
    rows: SIZES,
    columns: ["hit", "arm"],
    analysis: { type: "bayes", y: "hit", by: "arm" },
    r: 'treated <- d$arm == "treated"; a <- 1 + c(sum(d$hit[!treated]), sum(d$hit[treated])); b <- 2 + c(sum(!treated), sum(treated)) - a; list(qbeta(0.025, a, b), qbeta(0.975, a, b), integrate(function(u) pbeta(qbeta(u, a[1], b[1]), a[2], b[2]), 0, 1))',
    python:
      'from scipy import stats\ntreated = d["arm"] == "treated"\na, b = [stats.beta(1 + v.sum(), 1 + len(v) - v.sum()) for v in (d["hit"][~treated], d["hit"][treated])]\na.interval(0.95), b.interval(0.95), a.expect(b.cdf, lb=a.ppf(1e-9), ub=a.isf(1e-9))',
  },
  {
    name: "distribution, a tail and a quantile",
    analysis: { type: "distribution", distribution: "gamma", parameters: { shape: 3, rate: 2 }, at: 40, probability: 0.99 },
    r: "c(dgamma(40, 3, 2), pgamma(40, 3, 2), pgamma(40, 3, 2, lower.tail = FALSE), qgamma(0.99, 3, 2))",
    python: "from scipy import stats\ng = stats.gamma(3, scale=0.5)\ng.pdf(40), g.cdf(40), g.sf(40), g.ppf(0.99)",
  },
  {
    name: "power, n for a t-test",
    analysis: { type: "power", test: "two-sample", effect: 0.1, power: 0.8 },
    r: "power.t.test(delta = 0.1, power = 0.8, strict = TRUE)",
    python: "from statsmodels.stats.power import TTestIndPower\nTTestIndPower().solve_power(0.1, alpha=0.05, power=0.8)",
  },
];
