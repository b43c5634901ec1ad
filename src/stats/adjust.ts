import { sortOrder } from "./order";

/** Holm's (1979) step-down adjustment, in the order given. */
export function holm(pValues: readonly number[]): number[] {
  const adjusted = new Array<number>(pValues.length);
  let floor = 0;
  sortOrder(new Float64Array(pValues)).forEach(
    (index, rank) => (adjusted[index] = floor = Math.max(floor, Math.min(1, (pValues.length - rank) * pValues[index]))),
  );
  return adjusted;
}

export function bonferroni(pValues: readonly number[]): number[] {
  return pValues.map((p) => Math.min(1, p * pValues.length));
}

/** Benjamini and Hochberg's (1995) step-up adjustment, which limits the share of false discoveries. */
export function benjaminiHochberg(pValues: readonly number[]): number[] {
  const adjusted = new Array<number>(pValues.length);
  let ceiling = 1;
  sortOrder(new Float64Array(pValues))
    .reverse()
    .forEach((index, rank) => (adjusted[index] = ceiling = Math.min(ceiling, (pValues[index] * pValues.length) / (pValues.length - rank))));
  return adjusted;
}
