import { sortedWithOrder } from "./order";

/** From 1, in the order of the values. Tied values share the mean of their ranks. There must be no NaN. */
export function midRanks(values: Float64Array): Float64Array {
  const { ascending, order } = sortedWithOrder(values);
  const ranks = new Float64Array(values.length);
  addRanks(ascending, order, ranks);
  return ranks;
}

/** Adds each value's mid-rank to the sum of its owner. */
export function addRanks(ascending: Float64Array, owners: Int32Array, sums: Float64Array): void {
  for (let start = 0, end = 1; start < ascending.length; start = end++) {
    while (end < ascending.length && ascending[end] === ascending[start]) end++;
    for (let i = start; i < end; i++) sums[owners[i]] += (start + end + 1) / 2;
  }
}

export function tieTerm(size: number): number {
  return size * (size * size - 1);
}

/** Σ(t³ − t) of values that ascend. */
export function tiesOfSorted(ascending: Float64Array): number {
  let ties = 0;
  for (let start = 0, end = 1; start < ascending.length; start = end++) {
    while (end < ascending.length && ascending[end] === ascending[start]) end++;
    ties += tieTerm(end - start);
  }
  return ties;
}
