import { mean, spreadScale } from "./describe";

/** A column with less than this share of its length left after the earlier ones is taken as redundant. */
const REDUNDANT = 1e-9;

export function dot(a: Float64Array, b: Float64Array): number {
  let total = 0;
  for (let i = 0; i < a.length; i++) total += a[i] * b[i];
  return total;
}

/** Takes out of `target` its part along the unit vector `along`, and gives that part's size. */
function removeAlong(target: Float64Array, along: Float64Array): number {
  const size = dot(target, along);
  for (let i = 0; i < target.length; i++) target[i] -= size * along[i];
  return size;
}

function standardized(values: Float64Array): { values: Float64Array; centre: number; scale: number } {
  const centre = mean(values);
  const scale = spreadScale(values, centre);
  const result = new Float64Array(values.length);
  for (let i = 0; i < values.length; i++) result[i] = (values[i] - centre) / scale;
  return { values: result, centre, scale };
}

export interface LeastSquares {
  /** The intercept, then one for each column. */
  coefficients: number[];
  residuals: Float64Array;
  leverages: Float64Array;
  /** The square roots of the residual and of the explained sums of squares. */
  residualNorm: number;
  explainedNorm: number;
  /** The standard error of a weighted sum of the coefficients, for a residual SD of 1. */
  unitError(weights: readonly number[]): number;
  /** R² of another outcome on the same columns. */
  rSquaredOf(outcome: Float64Array): number;
}

/** Column `redundant` is a constant plus multiples of the columns `of`. */
export interface Collinearity {
  redundant: number;
  of: number[];
}

/**
 * Fits y on the columns and an intercept by modified Gram-Schmidt (Björck 1967). The columns are
 * centred and scaled first, so neither the result nor the test for redundancy depends on their units.
 */
export function leastSquares(columns: readonly Float64Array[], y: Float64Array): LeastSquares | Collinearity {
  const n = y.length;
  const scaled = columns.map(standardized);
  const basis: Float64Array[] = [];
  // R by columns: triangle[j][i] is row i of column j.
  const triangle: number[][] = [];
  const solve = (right: readonly number[]): number[] => {
    const x = [...right];
    for (let j = x.length - 1; j >= 0; j--) {
      x[j] /= triangle[j][j];
      for (let i = 0; i < j; i++) x[i] -= triangle[j][i] * x[j];
    }
    return x;
  };
  for (const [index, { values, centre, scale }] of scaled.entries()) {
    const length = Math.sqrt(dot(values, values));
    const along = basis.map((unit) => removeAlong(values, unit));
    const rest = Math.sqrt(dot(values, values));
    const rounding = (4 * Number.EPSILON * Math.abs(centre) * Math.sqrt(n)) / scale;
    if (!(rest > REDUNDANT * length + rounding)) {
      return { redundant: index, of: solve(along).flatMap((weight, other) => (Math.abs(weight) > 1e-6 ? [other] : [])) };
    }
    for (let i = 0; i < n; i++) values[i] /= rest;
    basis.push(values);
    triangle.push([...along, rest]);
  }

  const outcome = standardized(y);
  const residuals = outcome.values;
  const effects = basis.map((unit) => removeAlong(residuals, unit));
  const residualNorm = Math.sqrt(dot(residuals, residuals)) * outcome.scale;
  const slopes = solve(effects).map((slope, j) => (slope * outcome.scale) / scaled[j].scale);
  const leverages = new Float64Array(n).fill(1 / n);
  for (const unit of basis) for (let i = 0; i < n; i++) leverages[i] += unit[i] * unit[i];
  for (let i = 0; i < n; i++) residuals[i] *= outcome.scale;
  return {
    coefficients: [slopes.reduce((intercept, slope, j) => intercept - slope * scaled[j].centre, outcome.centre), ...slopes],
    residuals,
    leverages,
    residualNorm,
    explainedNorm: Math.hypot(...effects) * outcome.scale,
    unitError([constant, ...weights]) {
      const z: number[] = [];
      weights.forEach((weight, j) => {
        const centred = (weight - constant * scaled[j].centre) / scaled[j].scale;
        z.push(z.reduce((rest, earlier, i) => rest - triangle[j][i] * earlier, centred) / triangle[j][j]);
      });
      return Math.hypot(constant / Math.sqrt(n), ...z);
    },
    rSquaredOf(other) {
      const { values } = standardized(other);
      const total = dot(values, values);
      return total > 0 ? basis.reduce((explained, unit) => explained + dot(values, unit) ** 2, 0) / total : 0;
    },
  };
}
