const rows = [1000, 1_000_000];
const bySite = `from scipy import stats
s = [part["y"].to_numpy() for part in pl.DataFrame(d).drop_nulls().drop_nans().partition_by("site")]`;

const oneWay = {
  columns: ["y", "site"],
  analysis: { type: "anova", y: "y", by: "site" },
  r: "list(oneway.test(y ~ site, d), oneway.test(y ~ site, d, var.equal = TRUE))",
  python: `${bySite}\nstats.f_oneway(*s), stats.f_oneway(*s, equal_var=False)`,
};

const pairs = (method) => ({ columns: ["y", "site"], analysis: { type: "pairwise", y: "y", by: "site", method } });
const welchPairs = {
  ...pairs("welch"),
  r: 's <- split(d$y, d$site); p.adjust(combn(length(s), 2, function(at) t.test(s[[at[1]]], s[[at[2]]])$p.value), "holm")',
  python: `${bySite}
from statsmodels.stats.multitest import multipletests
m, sd, n = np.array([(v.mean(), v.std(ddof=1), len(v)) for v in s]).T
a, b = np.triu_indices(len(s), 1)
multipletests(stats.ttest_ind_from_stats(m[a], sd[a], n[a], m[b], sd[b], n[b], equal_var=False).pvalue, method="holm")`,
};

const crossed = {
  columns: ["count", "site"],
  analysis: { type: "contingency", y: "count", by: "site" },
  r: "suppressWarnings(chisq.test(table(d$site, d$count), correct = FALSE))",
  python: `from scipy import stats
counts = pl.DataFrame(d).group_by("site", "count").len().pivot("count", index="site").drop("site").fill_null(0)
stats.chi2_contingency(counts.to_numpy(), correction=False)`,
};

export default [
  { name: "anova", rows, ...oneWay },
  { name: "anova, 5% missing", rows: 1_000_000, shape: "gaps", ...oneWay },
  { name: "anova, 1,000 groups", rows: 1_000_000, shape: "groups", ...oneWay },
  {
    name: "anova, two-way",
    rows,
    columns: ["y", "arm", "site"],
    analysis: { type: "anova", y: "y", by: ["arm", "site"] },
    r: "drop1(lm(y ~ arm + site, d)); anova(lm(y ~ arm * site, d))",
    python: `import pandas as pd
from statsmodels.formula.api import ols
from statsmodels.stats.anova import anova_lm
anova_lm(ols("y ~ arm * site", pd.DataFrame(d)).fit(), typ=2)`,
  },
  {
    name: "anova, repeated",
    rows,
    columns: ["y", "y2", "x1"],
    analysis: { type: "anova", columns: ["y", "y2", "x1"], paired: true },
    r: 'anova(lm(cbind(y, y2, x1) ~ 1, d), X = ~1, test = "Spherical")',
  },
  { name: "pairwise", rows, ...welchPairs },
  { name: "pairwise, 1,000 groups", rows: 1_000_000, shape: "groups", ...welchPairs, r: undefined },
  {
    name: "pairwise, Tukey",
    rows,
    ...pairs("tukey"),
    r: "TukeyHSD(aov(y ~ site, d))",
    python: `${bySite}\nstats.tukey_hsd(*s).confidence_interval()`,
  },
  {
    name: "pairwise, ranks",
    rows,
    ...pairs("mann-whitney"),
    r: "pairwise.wilcox.test(d$y, d$site)",
    python: `${bySite}\n[stats.mannwhitneyu(a, b) for i, a in enumerate(s) for b in s[:i]]`,
  },
  {
    name: "proportion",
    rows,
    columns: ["hit", "arm"],
    analysis: { type: "proportion", y: "hit", by: "arm" },
    r: `treated <- d$arm == "treated"; x <- c(sum(d$hit[!treated]), sum(d$hit[treated])); n <- c(sum(!treated), sum(treated))
list(prop.test(x, n, correct = FALSE), fisher.test(cbind(x, n - x), conf.int = FALSE))`,
    python: `from scipy import stats
treated = d["arm"] == "treated"
counts = [np.bincount(d["hit"][rows]) for rows in (~treated, treated)]
stats.chi2_contingency(counts, correction=False), stats.fisher_exact(counts)`,
  },
  { name: "contingency", rows, ...crossed },
  { name: "contingency, 1,000 groups", rows: 1_000_000, shape: "groups", ...crossed },
];
