const predictors = ["x1", "x2", "count", "revenue", "y2"];

export default [
  {
    name: "regression, five predictors with influence",
    rows: 1_200_000,
    target: 4,
    columns: ["y", ...predictors],
    analysis: { type: "regression", y: "y", x: predictors },
    r: "m <- lm(y ~ x1 + x2 + count + revenue + y2, d); list(summary(m), confint(m), cooks.distance(m), hatvalues(m))",
  },
];
