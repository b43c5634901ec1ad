const tTest = {
  name: "t-test",
  columns: ["y", "arm"],
  analysis: { type: "t-test", y: "y", by: "arm" },
  r: 'treated <- d$arm == "treated"; t.test(d$y[!treated], d$y[treated])',
  python:
    'from scipy import stats\ntreated = d["arm"] == "treated"\nstats.ttest_ind(d["y"][~treated], d["y"][treated], equal_var=False).confidence_interval()',
};

export default [
  {
    name: "summary",
    rows: [1000, 1_000_000],
    columns: ["y", "x1", "count", "site"],
    analysis: { type: "summary", columns: ["y", "x1", "count", "site"] },
    r: 'list(lapply(d[c("y", "x1", "count")], function(v) list(quantile(v), sd(v), t.test(v), length(unique(v)))), table(d$site))',
    python:
      'from scipy import stats\n[(np.quantile(v, [0, .25, .5, .75, 1]), v.std(ddof=1), stats.ttest_1samp(v, 0).confidence_interval(), len(np.unique(v))) for v in (d["y"], d["x1"], d["count"])]\npl.Series(d["site"]).value_counts()',
  },
  { ...tTest, rows: 300, target: 2 },
  { ...tTest, rows: [1000, 1_000_000] },
  { ...tTest, rows: 1_200_000, target: 1 },
  { ...tTest, name: "t-test, one cell edited", rows: 100_000, again: "edit", target: 20 },
  { ...tTest, name: "t-test, an option changed", rows: 1_000_000, again: '{"confidence": 0.9}', target: 10 },
  { ...tTest, name: "t-test, 500 columns", rows: 20_000, shape: "wide" },
];
