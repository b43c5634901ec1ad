import { moments } from "./describe";
import { isExact, type Solution, solve, walkRows } from "./least-squares";
import { polynomial } from "./linear/basis";
import { norm, plainDot } from "./linear/double-double";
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
  fit: Solution;
  exact: boolean;
  r2: number;
  rmse: number;
  /** The root of the mean squared leave-one-out error, and that mean's standard error as a share of it. None if some row cannot be left out. */
  leftOut?: { rmse: number; relativeError: number };
  /** Not finite where the curve has no value. */
  at(x: number): number;
}

function logsOf(values: Float64Array): Float64Array {
  const logs = new Float64Array(values.length);
  for (let i = 0; i < logs.length; i++) logs[i] = Math.log(values[i]);
  return logs;
}

/** e^x − 1. The difference is much quicker, and loses only two digits where it is used. */
function expm1(x: number): number {
  return Math.abs(x) > 0.01 ? Math.exp(x) - 1 : Math.expm1(x);
}

/** A residual of log y, on y's own scale. */
export function unlogged(residual: number, y: number): number {
  return -y * expm1(-residual);
}

/** Writes each row's residual in the fit that leaves it out, over its leverage. */
function leaveOut(residuals: Float64Array, leverages: Float64Array): Float64Array {
  for (let i = 0; i < residuals.length; i++) leverages[i] = 1 - leverages[i] < ALONE ? NaN : residuals[i] / (1 - leverages[i]);
  return leverages;
}

/** Puts both kinds of residual of log y on y's own scale. With many rows they differ little, and one exponential serves both. */
function unlogBoth(residuals: Float64Array, deleted: Float64Array, y: Float64Array): void {
  for (let i = 0; i < residuals.length; i++) {
    const gap = residuals[i] - deleted[i];
    const error = unlogged(residuals[i], y[i]);
    deleted[i] = Math.abs(gap) < 1e-5 ? error + (error - y[i]) * gap * (1 + (gap / 2) * (1 + gap / 3)) : unlogged(deleted[i], y[i]);
    residuals[i] = error;
  }
}

/** Overwrites the values with their squares, in `unit`s, and gives the sum of those. */
function square(values: Float64Array, unit: number): number {
  const shrink = 1 / unit;
  let total = 0;
  for (let i = 0; i < values.length; i++) total += values[i] = values[i] * shrink * (values[i] * shrink);
  return total;
}

/** Sums over the rows of the squared residuals as fitted, and in `unit`s of y: of those, and of the leave-one-out errors squared and to the fourth. */
function errorSums(fit: Solution, y: Float64Array, logY: boolean, unit: number): Float64Array {
  const sums = new Float64Array(4);
  walkRows(fit, (start, residuals, leverages) => {
    const deleted = leaveOut(residuals, leverages);
    sums[0] += (norm(residuals) / fit.outcome.scale) ** 2;
    if (logY) unlogBoth(residuals, deleted, y.subarray(start));
    sums[1] += square(residuals, unit);
    sums[2] += square(deleted, unit);
    sums[3] += plainDot(deleted, deleted);
  });
  return sums;
}

/** A function that fits curves to these data, sharing the work that they have in common. */
export function curveFitter(x: Float64Array, y: Float64Array): (shape: CurveShape) => CurveFit | Collinearity {
  const { n, sd } = moments(y);
  const logs: { x?: Float64Array; y?: Float64Array } = {};
  return ({ degree, logX = false, logY = false }) => {
    const fit = solve(polynomial(logX ? (logs.x ??= logsOf(x)) : x, degree), logY ? (logs.y ??= logsOf(y)) : y);
    if ("redundant" in fit) return fit;
    const [fitted, ...sums] = errorSums(fit, y, logY, sd);
    const exact = isExact(fit, Math.sqrt(fitted) * fit.outcome.scale);
    // Rounding must not choose among exact fits.
    const [own, squares, fourths] = sums.map((each) => (exact ? 0 : 1) * each);
    const relativeError = squares > 0 ? Math.sqrt(Math.max(0, (n * fourths) / squares ** 2 - 1) / (n - 1)) : 0;
    const slots = new Array<number>(degree + 1).fill(0);
    return {
      fit,
      exact,
      r2: 1 - own / (n - 1),
      rmse: sd * Math.sqrt(own / n),
      leftOut: Number.isFinite(fourths) ? { rmse: sd * Math.sqrt(squares / n), relativeError } : undefined,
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
