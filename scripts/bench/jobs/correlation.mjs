const SIZES = [1000, 1_000_000];
const SCIPY = { pearson: "pearsonr(x, y).confidence_interval()", spearman: "spearmanr(x, y)", kendall: "kendalltau(x, y)" };

function pair(method, rows) {
  return {
    name: `correlation, ${method}`,
    rows,
    columns: ["x1", "y"],
    analysis: { type: "correlation", x: "x1", y: "y", method },
    // R compares every pair of rows for Kendall's τ, which would take hours on a million.
    r: method === "kendall" && rows > 1000 ? undefined : `cor.test(d$x1, d$y, method = "${method}", exact = FALSE)`,
    python: `from scipy import stats\nx, y = d["x1"], d["y"]\nstats.${SCIPY[method]}`,
  };
}

function matrix(name, shape, columns) {
  return {
    name,
    rows: SIZES,
    shape,
    columns,
    analysis: { type: "correlation", columns },
    r: `d <- as.matrix(d[${`c(${columns.map((column) => `"${column}"`)})`}]); gaps <- anyNA(d); r <- cor(d, use = if (gaps) "pairwise" else "everything"); n <- if (gaps) crossprod(!is.na(d)) else nrow(d); p.adjust((2 * pt(-abs(r) * sqrt((n - 2) / (1 - r^2)), n - 2))[lower.tri(r)], "holm")`,
  };
}

export default [
  ...Object.keys(SCIPY).flatMap((method) => SIZES.map((rows) => pair(method, rows))),
  {
    ...matrix(
      "correlation, 50 columns",
      "fifty",
      Array.from({ length: 50 }, (_, index) => `w${index + 1}`),
    ),
    python:
      "from scipy import stats\nm = np.array(list(d.values())); n = m.shape[1]; r = np.corrcoef(m)[np.triu_indices(len(m), 1)]\n2 * stats.t.sf(abs(r) * np.sqrt((n - 2) / (1 - r * r)), n - 2)",
  },
  matrix("correlation, 7 columns with gaps", "gaps", ["y", "y2", "x1", "x2", "count", "revenue", "hit"]),
];
