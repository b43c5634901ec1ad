import { sortOrder } from "./order";

/** Holm's (1979) step-down adjustment, in the order given. `order` lists them from the least. */
export function holm(pValues: readonly number[], order: Int32Array = sortOrder(new Float64Array(pValues))): number[] {
  const adjusted = new Array<number>(pValues.length).fill(1);
  for (let rank = 0, floor = 0; rank < order.length && floor < 1; rank++)
    adjusted[order[rank]] = floor = Math.max(floor, Math.min(1, (order.length - rank) * pValues[order[rank]]));
  return adjusted;
}

export function bonferroni(pValues: readonly number[]): number[] {
  return pValues.map((p) => Math.min(1, p * pValues.length));
}

/** Benjamini and Hochberg's (1995) step-up adjustment, which limits the share of false discoveries. */
export function benjaminiHochberg(pValues: readonly number[], order: Int32Array = sortOrder(new Float64Array(pValues))): number[] {
  const adjusted = new Array<number>(pValues.length);
  let ceiling = 1;
  order
    .toReversed()
    .forEach((index, rank) => (adjusted[index] = ceiling = Math.min(ceiling, (pValues[index] * pValues.length) / (pValues.length - rank))));
  return adjusted;
}
