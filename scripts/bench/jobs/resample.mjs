export default [
  {
    name: "bootstrap, mean",
    rows: 23_000,
    target: 15,
    columns: ["y"],
    analysis: { type: "bootstrap", y: "y", method: "percentile" },
    python: 'from scipy import stats\nstats.bootstrap((d["y"],), np.mean, n_resamples=10000, method="percentile", batch=100, rng=1)',
  },
];
