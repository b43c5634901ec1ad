const SIZES = [1000, 1_000_000];
const R_ARMS = 'treated <- d$arm == "treated"; a <- d$y[!treated]; b <- d$y[treated]';
const PYTHON_ARMS = 'from scipy import stats\ntreated = d["arm"] == "treated"\na, b = d["y"][~treated], d["y"][treated]';
const PYTHON_SITES = 'from scipy import stats\ns = [part["y"].to_numpy() for part in pl.DataFrame(d).partition_by("site")]';

const byArm = (type, r, python) => ({
  name: type,
  rows: SIZES,
  columns: ["y", "arm"],
  analysis: { type, y: "y", by: "arm" },
  r: `${R_ARMS}; ${r}`,
  python: `${PYTHON_ARMS}\n${python}`,
});

const kruskalWallis = {
  name: "rank-test, Kruskal-Wallis",
  columns: ["y", "site"],
  analysis: { type: "rank-test", y: "y", by: "site" },
  r: "kruskal.test(d$y, factor(d$site))",
  python: `${PYTHON_SITES}\nstats.kruskal(*s)`,
};

export default [
  byArm(
    "normality",
    "lapply(list(a, b), function(v) if (length(v) <= 5000) shapiro.test(v) else nortest::ad.test(v))",
    "[stats.shapiro(v) if len(v) <= 5000 else stats.anderson(v) for v in (a, b)]",
  ),
  // The peers leave out the Hodges-Lehmann estimate and its interval: SciPy has none, and R's takes minutes.
  byArm("rank-test", "wilcox.test(a, b)", "stats.mannwhitneyu(a, b)"),
  {
    name: "rank-test, paired",
    rows: SIZES,
    columns: ["y", "y2"],
    analysis: { type: "rank-test", columns: ["y", "y2"], paired: true },
    r: "wilcox.test(d$y, d$y2, paired = TRUE)",
    python: 'from scipy import stats\nstats.wilcoxon(d["y"], d["y2"])',
  },
  { ...kruskalWallis, rows: SIZES },
  { ...kruskalWallis, name: "rank-test, 1,000 groups", rows: 1_000_000, shape: "groups" },
  byArm(
    "variance-test",
    "list(t.test(abs(a - median(a)), abs(b - median(b)), var.equal = TRUE), var.test(a, b))",
    "stats.levene(a, b), a.var(ddof=1) / b.var(ddof=1)",
  ),
  byArm("ks-test", "suppressWarnings(ks.test(a, b))", 'stats.ks_2samp(a, b, method="asymp")'),
  byArm(
    "compare",
    "list(t.test(abs(a - median(a)), abs(b - median(b)), var.equal = TRUE), t.test(a, b))",
    "stats.levene(a, b), stats.ttest_ind(a, b, equal_var=False).confidence_interval()",
  ),
];
