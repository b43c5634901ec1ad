// SciPy runs vectorized, in batches that fit the cache, which is its fastest way.
const batchFor = (rows) => Math.max(1, Math.min(1000, Math.round(200_000 / rows)));

const COLUMN = (name) => `(d["${name}"],)`;
const ARMS = (name) => `(d["${name}"][treated], d["${name}"][~treated])`;

function job(name, rows, target, analysis, call) {
  const { y, x, by, columns = [], resamples = 10_000 } = analysis;
  return {
    name,
    rows,
    target,
    analysis,
    columns: [y, x, by, ...columns].filter(Boolean),
    python: [
      "from scipy import stats",
      ...(by ? ['treated = d["arm"] == "treated"'] : []),
      "dot = lambda a, b: np.einsum('...i,...i->...', a, b)",
      "about = lambda a: a - a.mean(axis=-1, keepdims=True)",
      "slope = lambda x, y, axis: dot(u := about(x), y) / dot(u, u)",
      call(`vectorized=True, n_resamples=${resamples}, batch=${batchFor(rows)}, rng=1`),
    ].join("\n"),
  };
}

function bootstrap(name, rows, target, options, data, statistic) {
  const analysis = { type: "bootstrap", method: "percentile", ...options };
  const paired = options.x || options.paired ? "True" : "False";
  return job(
    `bootstrap, ${name}`,
    rows,
    target,
    analysis,
    (rest) => `stats.bootstrap(${data}, ${statistic}, paired=${paired}, method="${analysis.method}", ${rest})`,
  );
}

function permutation(name, rows, target, options, data, statistic) {
  const kind = options.x ? "pairings" : "independent";
  return job(
    `permutation, ${name}`,
    rows,
    target,
    { type: "permutation", ...options },
    (rest) => `stats.permutation_test(${data}, ${statistic}, permutation_type="${kind}", ${rest})`,
  );
}

const between = (f, sign = "-") => `lambda a, b, axis: ${f}(a, axis=axis) ${sign} ${f}(b, axis=axis)`;
const [Y, BY_ARM, XY, PAIRS] = [{ y: "y" }, { y: "y", by: "arm" }, { y: "y", x: "x1" }, { columns: ["y", "y2"], paired: true }];
const [XY_DATA, PAIRS_DATA] = ['(d["x1"], d["y"])', '(d["y"], d["y2"])'];
const QUANTILE = "lambda a, axis: np.quantile(a, 0.95, axis=axis)";
const TRIMMED = "lambda a, axis: stats.trim_mean(a, 0.2, axis=axis)";
const CORRELATION = "lambda x, y, axis: dot(u := about(x), v := about(y)) / np.sqrt(dot(u, u) * dot(v, v))";
const WELCH = "lambda a, b, axis: (a.mean(axis) - b.mean(axis)) / np.sqrt(a.var(axis) / a.shape[-1] + b.var(axis) / b.shape[-1])";

const bootstrapTest = (rows, resamples) =>
  job(
    "bootstrap-test",
    rows,
    rows > 1000 ? 8 : 2,
    { type: "bootstrap-test", ...BY_ARM, resamples },
    (rest) => `stats.bootstrap([about(a) for a in ${ARMS("y")}], ${WELCH}, method="percentile", ${rest})`,
  );

const mean = bootstrap("mean", 23_000, 15, Y, COLUMN("y"), "np.mean");

export default [
  bootstrap("mean", 1000, 2, Y, COLUMN("y"), "np.mean"),
  mean,
  { ...mean, name: "bootstrap, mean, SciPy unbatched", python: mean.python.replace(/ batch=\d+,/, "") },
  bootstrap("mean, 2,000 resamples", 700_000, 25, { ...Y, resamples: 2000 }, COLUMN("y"), "np.mean"),
  bootstrap("median", 37_000, 40, { ...Y, statistic: "median" }, COLUMN("y"), "np.median"),
  bootstrap("slope", 23_000, 15, { ...XY, statistic: "slope" }, XY_DATA, "slope"),
  bootstrap("mean, BCa", 23_000, 8, { ...Y, method: "bca" }, COLUMN("y"), "np.mean"),
  bootstrap("SD", 23_000, 8, { ...Y, statistic: "sd" }, COLUMN("y"), "np.std"),
  bootstrap("95th percentile", 23_000, 8, { ...Y, statistic: "quantile" }, COLUMN("y"), QUANTILE),
  bootstrap("trimmed mean", 23_000, 8, { ...Y, statistic: "trimmed-mean" }, COLUMN("y"), TRIMMED),
  bootstrap("geometric mean", 23_000, 8, { ...Y, statistic: "geometric-mean" }, '(np.log(d["y"]),)', "np.mean"),
  bootstrap("correlation", 23_000, 8, { ...XY, statistic: "correlation" }, XY_DATA, CORRELATION),
  bootstrap("difference of means", 23_000, 8, BY_ARM, ARMS("y"), between("np.mean")),
  bootstrap("ratio of medians", 23_000, 8, { ...BY_ARM, statistic: "median", contrast: "ratio" }, ARMS("y"), between("np.median", "/")),
  bootstrap("paired ratio of means", 23_000, 8, { ...PAIRS, contrast: "ratio" }, PAIRS_DATA, between("np.mean", "/")),
  bootstrap(
    "paired ratio of medians",
    23_000,
    8,
    { ...PAIRS, statistic: "median", contrast: "ratio" },
    PAIRS_DATA,
    between("np.median", "/"),
  ),
  bootstrap("0/1 outcome", 23_000, 8, { y: "hit" }, COLUMN("hit"), "np.mean"),
  bootstrap("mostly-zero revenue", 300_000, 8, { y: "revenue", by: "arm" }, ARMS("revenue"), between("np.mean")),
  permutation("means", 1000, 2, BY_ARM, ARMS("y"), between("np.mean")),
  permutation("means", 23_000, 15, BY_ARM, ARMS("y"), between("np.mean")),
  permutation("means, 1,000 resamples", 1_000_000, 8, { ...BY_ARM, resamples: 1000 }, ARMS("y"), between("np.mean")),
  permutation("medians", 23_000, 8, { ...BY_ARM, statistic: "median" }, ARMS("y"), between("np.median")),
  // SciPy's own sign flips are far slower than these.
  job(
    "permutation, paired",
    23_000,
    8,
    { type: "permutation", ...PAIRS },
    () => "v, rng = d['y'] - d['y2'], np.random.default_rng(1)\nfor _ in range(1000): rng.integers(0, 2, (10, len(v)), dtype=np.int8) @ v",
  ),
  permutation("correlation", 23_000, 8, { ...XY, statistic: "correlation" }, '(d["y"],)', 'lambda y, axis: y @ about(d["x1"])'),
  permutation("0/1 outcome", 23_000, 8, { y: "hit", by: "arm" }, ARMS("hit"), between("np.mean")),
  permutation("mostly-zero revenue", 23_000, 8, { y: "revenue", by: "arm" }, ARMS("revenue"), between("np.mean")),
  bootstrapTest(1000, 10_000),
  bootstrapTest(23_000, 10_000),
  bootstrapTest(1_000_000, 1000),
  {
    name: "sampling",
    rows: [1000, 1_000_000],
    target: 2,
    columns: ["y"],
    analysis: { type: "sampling", y: "y", sizes: [5, 30, 100, 500] },
    python: [
      "from scipy import stats",
      "rng, centre = np.random.default_rng(1), d['y'].mean()",
      "for n in (5, 30, 100, 500): s = rng.choice(d['y'], (10000, n)); m = s.mean(1); m.std(), np.mean(abs(m - centre) < stats.t.isf(0.025, n - 1) * s.std(1, ddof=1) / n**0.5)",
    ].join("\n"),
  },
];
