import type { Interval } from "../describe";
import { type Alternative, pValue, symmetricInterval } from "../distributions/distribution";
import { standardNormal } from "../distributions/normal";
import { studentT } from "../distributions/t";

export type CorrelationMethod = "pearson" | "spearman" | "kendall";

/** The correlation of two columns on the rows that have both. */
export interface Coefficient {
  n: number;
  /** NaN where a column does not vary on those rows. */
  estimate: number;
  /** For Kendall's τ: its variance when the columns are independent, given their ties. */
  nullVariance?: number;
}

export interface CorrelationTest {
  /** t on n − 2 df, or z for Kendall's τ. Left out where it is infinite. */
  statistic?: number;
  p: number;
  /** Left out where the rows are too few. */
  ci?: Interval;
}

/** Every a < b under `count`, in the order (0, 1), (0, 2) … */
export function indexPairs(count: number): [a: number, b: number][] {
  const pairs: [number, number][] = [];
  for (let a = 0; a < count; a++) for (let b = a + 1; b < count; b++) pairs.push([a, b]);
  return pairs;
}

/** A cross-product over the root of its two sums of squares. Rounding never takes it past ±1. */
export function normalized(products: number, squaresA: number, squaresB: number): number {
  return squaresA > 0 && squaresB > 0 ? Math.max(-1, Math.min(1, products / Math.sqrt(squaresA * squaresB))) : NaN;
}

/** The variance of atanh of the estimate. */
function fisherVariance({ n, estimate, nullVariance = NaN }: Coefficient, method: CorrelationMethod): number {
  if (method === "pearson") return 1 / (n - 3);
  // Bonett and Wright (2000).
  if (method === "spearman") return (1 + estimate ** 2 / 2) / (n - 3);
  // Fieller, Hartley and Pearson (1957), widened as far as ties widen the null distribution.
  const untied = (2 * (2 * n + 5)) / (9 * n * (n - 1));
  return (0.437 / (n - 4)) * (nullVariance / untied);
}

export function testCorrelation(
  coefficient: Coefficient,
  method: CorrelationMethod,
  confidence: number,
  alternative: Alternative,
): CorrelationTest {
  const { n, estimate, nullVariance } = coefficient;
  const statistic = estimate / Math.sqrt(nullVariance ?? ((1 - estimate) * (1 + estimate)) / (n - 2));
  const variance = fisherVariance(coefficient, method);
  const bounded = variance > 0 && variance < Infinity;
  const [low, high] = symmetricInterval(standardNormal, Math.atanh(estimate), Math.sqrt(variance), confidence, alternative);
  return {
    statistic: Number.isFinite(statistic) ? statistic : undefined,
    p: pValue(method === "kendall" ? standardNormal : studentT(n - 2), statistic, alternative),
    ci: bounded ? [Math.tanh(low), Math.tanh(high)] : undefined,
  };
}
