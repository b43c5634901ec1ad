import { moments } from "./describe";
import { type LeastSquares, leastSquares } from "./least-squares";
import { polynomial } from "./linear/basis";
import { norm } from "./linear/double-double";
import type { Collinearity } from "./linear/factorization";
import { ALONE } from "./regression-diagnostics";

/** A polynomial in x or log x, for y or log y. */
export interface CurveShape {
  degree: number;
  logX?: boolean;
  logY?: boolean;
}

/** Every error is on y's own scale. */
export interface CurveFit {
  fit: LeastSquares;
  r2: number;
  rmse: number;
  /** The root of the mean squared leave-one-out error, and that mean's standard error as a share of it. None if some row cannot be left out. */
  leftOut?: { rmse: number; relativeError: number };
  /** Not finite where the curve has no value. */
  at(x: number): number;
}

export function logsOf(values: Float64Array): Float64Array {
  const logs = new Float64Array(values.length);
  for (let i = 0; i < logs.length; i++) logs[i] = Math.log(values[i]);
  return logs;
}

/** e^x − 1. The difference is much quicker, and loses only two digits where it is used. */
function expm1(x: number): number {
  return Math.abs(x) > 0.01 ? Math.exp(x) - 1 : Math.expm1(x);
}

/** `errors` is room to work in. */
function leftOutError({ residuals, leverages }: LeastSquares, y: Float64Array, logY: boolean, errors: Float64Array): CurveFit["leftOut"] {
  for (let i = 0; i < y.length; i++) {
    if (1 - leverages[i] < ALONE) return undefined;
    const deleted = residuals[i] / (1 - leverages[i]);
    errors[i] = logY ? y[i] * expm1(-deleted) : deleted;
  }
  const rmse = norm(errors) / Math.sqrt(y.length);
  if (!Number.isFinite(rmse)) return undefined;
  return { rmse, relativeError: rmse > 0 ? Math.sqrt(varianceOfSquares(errors, 1 / rmse) / y.length) : 0 };
}

/** The squares of the scaled errors must average 1. */
function varianceOfSquares(errors: Float64Array, scale: number): number {
  let total = 0;
  for (let i = 0; i < errors.length; i++) {
    const excess = errors[i] * scale * (errors[i] * scale) - 1;
    total += excess * excess;
  }
  return total / (errors.length - 1);
}

/** The residuals of a fit to log y, on y's own scale. */
export function unloggedResiduals(
  { residuals }: LeastSquares,
  y: Float64Array,
  errors: Float64Array = new Float64Array(y.length),
): Float64Array {
  for (let i = 0; i < y.length; i++) errors[i] = -y[i] * expm1(-residuals[i]);
  return errors;
}

/** A function that fits curves to these data, sharing the work that they have in common. */
export function curveFitter(x: Float64Array, y: Float64Array): (shape: CurveShape) => CurveFit | Collinearity {
  const total = moments(y).sd * Math.sqrt(y.length - 1);
  const errors = new Float64Array(y.length);
  const logs: { x?: Float64Array; y?: Float64Array } = {};
  return ({ degree, logX = false, logY = false }) => {
    const fit = leastSquares(polynomial(logX ? (logs.x ??= logsOf(x)) : x, degree), logY ? (logs.y ??= logsOf(y)) : y);
    if ("redundant" in fit) return fit;
    const missed = fit.exact ? 0 : logY ? norm(unloggedResiduals(fit, y, errors)) : fit.residualNorm;
    const leftOut = leftOutError(fit, y, logY, errors);
    const slots = new Array<number>(degree + 1).fill(0);
    return {
      fit,
      r2: 1 - (missed / total) ** 2,
      rmse: missed / Math.sqrt(y.length),
      // Rounding must not choose among exact fits.
      leftOut: leftOut && fit.exact ? { rmse: 0, relativeError: 0 } : leftOut,
      at(value) {
        if (logX && value <= 0) return NaN;
        const { estimate } = fit.at({ values: [logX ? Math.log(value) : value], slots });
        return logY ? Math.exp(estimate) : estimate;
      },
    };
  };
}

/** The one-standard-error rule: the simplest fit that predicts about as well as any, and the one that predicts best. */
export function chooseCurve<Curve extends CurveFit>(curves: readonly Curve[]): { best: Curve; lowest: Curve } | undefined {
  const scored = curves.flatMap((curve) => (curve.leftOut ? [{ curve, ...curve.leftOut }] : [])).sort((a, b) => a.rmse - b.rmse);
  if (scored.length === 0) return undefined;
  const [lowest] = scored;
  const close = scored.filter(({ rmse }) => rmse <= lowest.rmse * Math.sqrt(1 + lowest.relativeError));
  return { best: close.sort((a, b) => a.curve.fit.basis.size - b.curve.fit.basis.size)[0].curve, lowest: lowest.curve };
}
