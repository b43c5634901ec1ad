import { sortedWithOrder } from "./order";

export interface Ranking {
  /** From 1, in the order of the values. Tied values share the mean of their ranks. */
  ranks: Float64Array;
  /** Σ(t³ − t) over the sets of t tied values. */
  ties: number;
}

/** There must be no NaN. */
export function midRanks(values: Float64Array): Ranking {
  const { ascending, order } = sortedWithOrder(values);
  const ranks = new Float64Array(values.length);
  let ties = 0;
  for (let start = 0, end = 1; start < ranks.length; start = end++) {
    while (end < ranks.length && ascending[end] === ascending[start]) end++;
    for (let i = start; i < end; i++) ranks[order[i]] = (start + end + 1) / 2;
    ties += tieTerm(end - start);
  }
  return { ranks, ties };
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
