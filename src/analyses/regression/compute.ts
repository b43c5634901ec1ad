import type { Cores } from "../../base/cores";
import type { Interval } from "../../stats/describe";
import { pValue } from "../../stats/distributions/distribution";
import { fisherF } from "../../stats/distributions/f";
import { studentT } from "../../stats/distributions/t";
import type { LeastSquares } from "../../stats/least-squares";
import { unitError, waldF } from "../../stats/linear/covariance";
import type { Linear } from "../../stats/linear/estimates";
import { diagnose } from "../../stats/regression-diagnostics";
import type { Table } from "../../table/table";
import type { Design } from "../shared/model/design";
import { vifsOf } from "../shared/model/inflation";
import { pointAt, typedPoint } from "../shared/model/points";
import { type Estimated, quantitiesOf } from "../shared/model/quantities";
import type { Options } from "./declaration";
import { fitModel, robustCovariance, scores } from "./fit";
import type { Prediction, RegressionOutcome, Values } from "./values";

/** A coefficient's name in a formula. b0 is always the intercept. */
export function symbolOf({ intercept }: Design, index: number): string {
  return `b${intercept ? index : index + 1}`;
}

function aicOf({ basis: { rows, size }, residualNorm, roots }: LeastSquares): number {
  let logRoots = 0;
  if (roots) for (let row = 0; row < rows; row++) logRoots += Math.log(roots[row]);
  return rows * (Math.log((2 * Math.PI) / rows) + 2 * Math.log(residualNorm) + 1) - 2 * logRoots + 2 * (size + 1);
}

export async function compute(all: Table, options: Options, cores: Cores): Promise<RegressionOutcome> {
  const { leftOut, ...model } = fitModel(all, options);
  const { y, design, fit } = model;
  const { rows: n, size } = fit.basis;
  const constant = Number(design.intercept);
  const df: [number, number] = [size - constant, n - size];
  const sigma = fit.exact ? 0 : fit.residualNorm / Math.sqrt(df[1]);
  const { covariance, fitted } = await robustCovariance(model, sigma, options, cores);

  const distribution = studentT(df[1]);
  const reach = distribution.upperQuantile((1 - options.confidence) / 2);
  const around = (centre: number, se: number): Interval => [centre - reach * se, centre + reach * se];
  const estimated = ({ estimate, direction }: Linear): Estimated => {
    const se = sigma * unitError(direction, covariance);
    return { estimate, se, ci: around(estimate, se) };
  };
  const coefficients = fit.coefficients.map(estimated).map((coefficient, index): Values["coefficients"][number] => {
    const statistic = coefficient.estimate / coefficient.se;
    const test = coefficient.se > 0 && { statistic, p: pValue(distribution, statistic, "two-sided") };
    return { term: design.terms[index].name, ...coefficient, ...test };
  });
  const predict = (point: readonly number[]): Prediction => {
    const linear = fit.at(pointAt(design, point));
    const [value, error] = [linear.estimate, unitError(linear.direction)];
    const robustCi = covariance && estimated(linear).ci;
    return { fit: value, ci: around(value, sigma * error), robustCi, pi: around(value, sigma * Math.hypot(1, error)) };
  };

  const total = Math.hypot(fit.residualNorm, fit.explainedNorm);
  const f = fit.exact ? undefined : covariance ? waldF(fit, sigma, covariance) : (fit.explainedNorm / sigma) ** 2 / df[0];
  const symbols = new Map(fit.coefficients.map((linear, index) => [symbolOf(design, index), linear]));
  const values: Values = {
    n,
    coefficients,
    r2: (fit.explainedNorm / total) ** 2,
    adjustedR2: 1 - ((fit.residualNorm / total) ** 2 * (n - constant)) / df[1],
    sigma,
    f,
    df,
    p: f === undefined ? undefined : fisherF(...df).above(f),
    ...(!fit.exact && { aic: aicOf(fit), ...diagnose(fit, sigma) }),
    vifs: vifsOf(design, fit),
    resamples: fitted,
    ...(await scores(model, options, cores)),
    quantities: options.quantities && quantitiesOf(options.quantities, symbols, estimated),
    predictions: options.predict?.map((at) => {
      const point = typedPoint(design, at);
      return { at, ...predict(point.values), extrapolated: point.extrapolated };
    }),
  };
  // A polynomial's lower coefficients depend on where zero happens to be.
  const leading = constant + options.degree - 1;
  const { term, estimate, ci, p } = coefficients[leading];
  const headline = { label: `Coefficient of ${term} for ${y.name}`, n, estimate, ci, reference: 0, p };
  return { values, detail: { ...model, leading, predict }, leftOut, headline };
}
