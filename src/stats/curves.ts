import { moments } from "./describe";
import { isExact, type Solution, solve, walkRows } from "./least-squares";
import { polynomial } from "./linear/basis";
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

/**
 * Adds up the squared residuals as fitted, over `scale`, and in `unit`s of y: those, and the leave-one-out errors squared and
 * to the fourth. `y` is given where its logarithm was fitted.
 */
function addErrors(
  sums: Float64Array,
  residuals: Float64Array,
  leverages: Float64Array,
  scale: number,
  unit: number,
  y?: Float64Array,
): void {
  const [perScale, perUnit] = [1 / scale, 1 / unit];
  let [fitted, own, squares, fourths] = [0, 0, 0, 0];
  for (let i = 0; i < residuals.length; i++) {
    const residual = residuals[i];
    let error = residual;
    let deleted = 1 - leverages[i] < ALONE ? NaN : residual / (1 - leverages[i]);
    if (y) {
      // With many rows the two residuals differ little, and one exponential serves both.
      const gap = residual - deleted;
      error = unlogged(residual, y[i]);
      deleted = Math.abs(gap) < 1e-5 ? error + (error - y[i]) * gap * (1 + (gap / 2) * (1 + gap / 3)) : unlogged(deleted, y[i]);
    }
    const square = deleted * perUnit * (deleted * perUnit);
    fitted += residual * perScale * (residual * perScale);
    own += error * perUnit * (error * perUnit);
    squares += square;
    fourths += square * square;
  }
  sums[0] += fitted;
  sums[1] += own;
  sums[2] += squares;
  sums[3] += fourths;
}

function errorSums(fit: Solution, y: Float64Array, logY: boolean, unit: number): Float64Array {
  const sums = new Float64Array(4);
  walkRows(fit, (start, residuals, leverages) =>
    addErrors(sums, residuals, leverages, fit.outcome.scale, unit, logY ? y.subarray(start) : undefined),
  );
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
