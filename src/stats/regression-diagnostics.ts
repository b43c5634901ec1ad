import { powerOfTwo } from "./describe";
import { chiSquare } from "./distributions/gamma";
import { studentT } from "./distributions/t";
import type { LeastSquares } from "./least-squares";
import { scaled, type Scaled, withOutcome } from "./linear/basis";
import { norm, plainDot } from "./linear/double-double";
import { Factorization, factorize } from "./linear/factorization";
import { lastRowOf, subGram } from "./linear/gram";

/** A row whose leverage is this near 1 has a parameter to itself: the fit passes through it, whatever its value. */
export const ALONE = 1e-10;

export interface Diagnostics {
  maxCooksD: number;
  /** Left out when some row has a parameter to itself, so that it cannot be predicted without it. */
  looRmse?: number;
  durbinWatson: number;
  /** Left out without an intercept. */
  breuschPaganP?: number;
}

/** The sum of squares of the product of some factors that the model's columns account for beyond its mean, and that left over. */
function splitSquares(fit: LeastSquares, factors: Scaled[], weighted: boolean): { explained: number; left: number } {
  const { basis } = fit;
  const whole = withOutcome(basis, ...factors);
  const other = fit.roots && !weighted ? factorize(whole) : undefined;
  const products = other?.gram[basis.size] ?? lastRowOf(whole, fit.factorization.precise, fit.roots);
  const effects = (other?.rank === basis.size ? other : fit.factorization).whiten(products);
  const explained = norm(effects.subarray(Number(basis.intercept))) ** 2;
  return { explained, left: products.high[basis.size] - norm(effects) ** 2 };
}

/** Everything here is linear in the rows. `sigma` is the residual SD, and must not be 0. */
export function diagnose(fit: LeastSquares, sigma: number): Diagnostics {
  const { leverages, residuals } = fit;
  const { rows, size, intercept } = fit.basis;
  const shrink = 1 / sigma;
  let greatest = 0;
  let press = 0;
  let steps = 0;
  let previous = residuals[0] * shrink;
  for (let i = 0; i < rows; i++) {
    const residual = residuals[i] * shrink;
    const freedom = 1 - leverages[i];
    const deleted = freedom < ALONE ? NaN : (residual / freedom) * (residual / freedom);
    steps += (residual - previous) * (residual - previous);
    previous = residual;
    press += deleted;
    if (deleted * leverages[i] > greatest) greatest = deleted * leverages[i];
  }
  // Koenker (1981): n R² of the squared residuals on the predictors. Less their mean c², they are (r − c)(r + c), which needs no new list.
  const typical = fit.residualNorm / Math.sqrt(rows);
  const factors = [typical, -typical].map((centre) => ({ values: residuals, centre, scale: powerOfTwo(sigma) }));
  const spread = intercept ? splitSquares(fit, factors, false) : undefined;
  const varies = spread && spread.explained + spread.left > 1e-20;
  return {
    maxCooksD: greatest / size,
    looRmse: Number.isNaN(press) ? undefined : sigma * Math.sqrt(press / rows),
    durbinWatson: steps / (rows - size),
    breuschPaganP: spread && (varies ? chiSquare(size - 1).above((rows * spread.explained) / (spread.explained + spread.left)) : 1),
  };
}

/** Worked out for a row when it is asked for, since lists of these would be among a fit's largest. */
export interface Influence {
  /** A row's residual over its own standard error. It is 0, as is the distance, for a row that has a parameter to itself. */
  standardized(row: number): number;
  cooksDistance(row: number): number;
  /** The standardized residual that sound data would pass in only one sample of twenty (Bonferroni). */
  outlierLimit: number;
}

export function influenceOf({ leverages, residuals, basis: { rows, size } }: LeastSquares, sigma: number): Influence {
  const standardized = (row: number): number => (1 - leverages[row] < ALONE ? 0 : residuals[row] / sigma / Math.sqrt(1 - leverages[row]));
  const df = rows - size;
  const t = df > 1 ? studentT(df - 1).upperQuantile(0.025 / rows) : Infinity;
  return {
    standardized,
    cooksDistance(row) {
      const [residual, freedom] = [residuals[row] / sigma, 1 - leverages[row]];
      return freedom < ALONE ? 0 : (residual * residual * leverages[row]) / (freedom * freedom * size);
    },
    outlierLimit: df > 1 ? t * Math.sqrt(df / (df - 1 + t * t)) : Infinity,
  };
}

export function fittedValues({ outcome: { values }, residuals, roots }: LeastSquares): Float64Array {
  const fitted = new Float64Array(values.length);
  for (let i = 0; i < fitted.length; i++) fitted[i] = values[i] - (roots ? residuals[i] / roots[i] : residuals[i]);
  return fitted;
}

/** Ramsey's (1969) test of one more power of the fitted values, and the share of the residual variation that it would take up. */
export function curvatureOf(fit: LeastSquares): { p: number; share: number } | undefined {
  const { residuals, roots, outcome, basis } = fit;
  const df = basis.rows - basis.size - 1;
  const squares = fittedValues(fit);
  let along = 0;
  for (let i = 0; i < squares.length; i++) {
    const deviation = (squares[i] - outcome.centre) / outcome.scale;
    squares[i] = deviation * deviation;
    along += squares[i] * (residuals[i] / fit.residualNorm) * (roots ? roots[i] : 1);
  }
  const power = scaled(squares, basis.intercept);
  const { explained, left } = splitSquares(fit, [power], true);
  if (df < 1 || !(left > 1e-9 * explained) || power.scale < 1e-20) return undefined;
  const share = Math.min(1, (along / power.scale) ** 2 / left);
  return { share, p: 2 * studentT(df).above(Math.sqrt((df * share) / (1 - share))) };
}

/** The generalized variance inflation factor (Fox and Monette 1992) of each effect after the intercept. */
export function inflationFactors({ basis, factorization }: Pick<LeastSquares, "basis" | "factorization">): number[] {
  const { gram, orthonormal, logDeterminant } = factorization;
  const columns = [...Array(basis.size).keys()];
  const logDeterminantOf = (chosen: number[]): number => new Factorization(subGram(gram, chosen)).logDeterminant;
  return basis.effects.slice(1).map(({ first, count }) => {
    const inside = (column: number): boolean => column >= first && column < first + count;
    const own = logDeterminantOf([0, ...columns.filter(inside)]) - logDeterminantOf([0]);
    if (count > 1) return Math.exp(own + logDeterminantOf(columns.filter((column) => !inside(column))) - logDeterminant);
    const weights = Float64Array.from(orthonormal.slice(first), (row) => row[first]);
    return Math.exp(own) * plainDot(weights, weights);
  });
}
