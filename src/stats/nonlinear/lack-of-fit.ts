import { fisherF } from "../distributions/f";
import type { LeastSquares } from "../least-squares";
import { additive, basisOf, scaled, withOutcome } from "../linear/basis";
import { norm } from "../linear/double-double";
import { factorize } from "../linear/factorization";
import { quantiles } from "../order";

const MOST_STRETCHES = 8;

/** Numbers each row's stretch of x. They hold like numbers of rows, and equal values stay together. */
function stretchesOf(x: Float64Array, most: number): { slots: Int32Array; count: number } {
  const probabilities = Array.from({ length: most }, (_, index) => (index + 1) / most);
  const ends = Float64Array.from(new Set(quantiles(x, probabilities)));
  const slots = new Int32Array(x.length);
  for (let row = 0; row < x.length; row++) for (let end = 0; end < ends.length; end++) slots[row] += Number(x[row] > ends[end]);
  return { slots, count: ends.length };
}

/**
 * The F test of giving each stretch of x a level of its own, beside the curve, and the share of the residual variation that this takes up.
 * `tangent` is the fit to the curve's derivatives. Levels that those already supply are dropped.
 */
export function lackOfFit(tangent: LeastSquares, x: Float64Array): { p: number; share: number } | undefined {
  const { rows, size, variables } = tangent.basis;
  const most = Math.min(MOST_STRETCHES, Math.floor((rows - size) / 2));
  if (most < 2) return undefined;
  const { slots, count } = stretchesOf(x, most);
  const model = additive(
    variables.map(({ values }) => values),
    false,
  );
  const outcome = scaled(tangent.residuals, false);
  for (let kept = count; kept > 0;) {
    const basis = basisOf({ ...model, effects: [...model.effects, { factors: [], indicators: { slots, count: kept } }] });
    const factorization = factorize(withOutcome(basis, outcome));
    const dropped = factorization.rank - size;
    if (dropped < 0) break;
    if (dropped === kept) {
      const share = Math.min(1, ((norm(factorization.whiten()) * outcome.scale) / tangent.residualNorm) ** 2);
      const df = rows - size - kept;
      return { share, p: share < 1 ? fisherF(kept, df).above(share / kept / ((1 - share) / df)) : 0 };
    }
    for (let row = 0; row < rows; row++) slots[row] = slots[row] === dropped ? -1 : slots[row] - Number(slots[row] > dropped);
    kept--;
  }
  return undefined;
}
