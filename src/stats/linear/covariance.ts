import type { Cores } from "../../base/cores";
import type { LeastSquares } from "../least-squares";
import type { Random } from "../random";
import { ALONE } from "../regression-diagnostics";
import { type Draws, resampler } from "../resample/replicates";
import { type Basis, withOutcome } from "./basis";
import { addMultiple, entry, norm, plainDot, setEntry, type Vector, zeros } from "./double-double";
import { Factorization, factorize } from "./factorization";
import { gramEntry, gramOf, subGram } from "./gram";

/** The covariance of the coefficients in whitened coordinates, over the residual variance. Classical errors take it as the identity. */
export type Covariance = Float64Array[];

/** A standard error for a residual SD of 1. */
export function unitError(direction: Float64Array, covariance?: Covariance): number {
  const length = norm(direction);
  if (!covariance || length === 0) return length;
  const unit = direction.map((weight) => weight / length);
  const variance = covariance.reduce((total, row, index) => (unit[index] === 0 ? total : total + unit[index] * plainDot(row, unit)), 0);
  return length * Math.sqrt(Math.max(0, variance));
}

/** MacKinnon and White's (1985) HC3, or the first row whose leverage of 1 leaves it undefined. */
export function hc3({ basis, factorization, residuals, leverages, roots }: LeastSquares, sigma: number): Covariance | { alone: number } {
  const deleted = new Float64Array(basis.rows);
  for (let i = 0; i < deleted.length; i++) {
    if (1 - leverages[i] < ALONE) return { alone: i };
    deleted[i] = (residuals[i] / sigma / (1 - leverages[i])) * (roots ? roots[i] : 1);
  }
  const meat = gramOf(basis, factorization.precise, deleted);
  const vectorOf = (item: (index: number) => [number, number]): Vector => {
    const vector = zeros(basis.size, factorization.precise);
    for (let index = 0; index < basis.size; index++) setEntry(vector, index, item(index));
    return vector;
  };
  const half = meat.map((_, row) => factorization.forward(vectorOf((column) => gramEntry(meat, row, column))));
  const shrink = factorization.overRoots(vectorOf(() => [1, 0]));
  return meat.map((_, row) => factorization.whiten(vectorOf((column) => entry(half[column], row))).map((value) => value * shrink[row]));
}

interface Cases {
  /** With the outcome as its last column. */
  basis: Basis;
  roots?: Float64Array;
}

/** The coefficients of each resample in turn. They are NaN where it cannot be fitted, as when it misses a rare level. */
function drawCoefficients({ basis, roots }: Cases, random: Random, resamples: number): Float64Array {
  const [rows, size] = [basis.rows, basis.size - 1];
  const replicates = new Float64Array(resamples * size).fill(NaN);
  const drawn = new Float64Array(rows);
  for (let resample = 0; resample < resamples; resample++) {
    drawn.fill(0);
    for (let draw = 0; draw < rows; draw++) drawn[random.below(rows)]++;
    for (let row = 0; row < rows; row++) drawn[row] = Math.sqrt(drawn[row]) * (roots ? roots[row] : 1);
    const factorization = factorize(basis, drawn);
    if (factorization.rank === size) replicates.set(factorization.solve().high, resample * size);
  }
  return replicates;
}

export const resampledCoefficients = resampler<Cases>(
  "resampled-coefficients",
  ({ basis: { rows, effects, size } }) => rows * (20 + effects.length ** 2) + size ** 3 + 20_000,
  drawCoefficients,
);

/** The covariance over resamples of whole rows, and how many of them could be fitted. */
export async function bootstrapCovariance(
  { basis, outcome, roots, factorization }: LeastSquares,
  sigma: number,
  draws: Draws,
  cores: Cores,
): Promise<{ covariance: Covariance; fitted: number }> {
  const { size } = basis;
  const replicates = await resampledCoefficients.run({ basis: withOutcome(basis, outcome), roots }, draws, cores);
  const solved = factorization.solve().high;
  const [sums, products] = [zeros(size, false), Array.from({ length: size }, () => zeros(size, false))];
  let fitted = 0;
  for (let start = 0; start < replicates.length; start += size) {
    if (Number.isNaN(replicates[start])) continue;
    const shift = { high: factorization.effectsOf(solved.map((value, i) => (replicates[start + i] - value) * (outcome.scale / sigma))) };
    addMultiple(sums, shift, [1, 0], size);
    products.forEach((row, i) => addMultiple(row, shift, [shift.high[i], 0], size));
    fitted++;
  }
  const covariance = products.map(({ high }, i) => high.map((sum, j) => (sum - (sums.high[i] * sums.high[j]) / fitted) / (fitted - 1)));
  return { covariance, fitted };
}

/** Wald's F for all the coefficients but the intercept. Nothing where their covariance is singular. */
export function waldF({ basis, outcome, factorization }: LeastSquares, sigma: number, covariance: Covariance): number | undefined {
  const tested = [...Array(basis.size).keys()].slice(Number(basis.intercept));
  const spread = new Factorization(
    subGram(
      covariance.map((high) => ({ high })),
      tested,
    ),
  );
  if (spread.leastShare < 1e-6) return undefined;
  const effects = factorization.whiten().subarray(tested[0]);
  return (norm(spread.whiten({ high: effects })) * (outcome.scale / sigma)) ** 2 / tested.length;
}
