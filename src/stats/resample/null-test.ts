import type { Alternative } from "../distributions/distribution";

/** A statistic, and its values under a null hypothesis. */
export interface NullDistribution {
  observed: number;
  values: Float64Array;
  /** The probability of each value, where they are not equally likely. */
  chances?: Float64Array;
  /** Every arrangement is there, the observed one included. */
  exact: boolean;
}

export interface NullTest {
  p: number;
  /** The standard error that a finite number of resamples puts on p. */
  monteCarloError: number;
  /** How many of the values are as extreme as the observed one. */
  extremes: number;
  isExtreme(value: number): boolean;
}

/** Values that agree to this share of the statistic's size are tied, so that rounding cannot break a tie. */
const TIED = 1e-10;

/** A statistic on a scale where larger is more extreme. */
export function outward(value: number, alternative: Alternative): number {
  return alternative === "two-sided" ? Math.abs(value) : alternative === "less" ? -value : value;
}

/** The share of values at least as extreme. A simulated p counts the observed value among them (Phipson and Smyth 2010). */
export function nullTest({ observed, values, chances, exact }: NullDistribution, alternative: Alternative): NullTest {
  let typical = 0;
  for (let i = 0; i < values.length; i++)
    if (Number.isFinite(values[i])) typical += Math.abs(values[i]) * (chances?.[i] ?? 1 / values.length);
  const bar = outward(observed, alternative) - TIED * Math.max(Math.abs(observed), typical / 100);
  const isExtreme = (value: number): boolean => outward(value, alternative) >= bar;

  let extremes = 0;
  let chance = 0;
  for (let i = 0; i < values.length; i++) {
    if (!isExtreme(values[i])) continue;
    extremes++;
    if (chances) chance += chances[i];
  }
  const share = exact ? extremes / values.length : (extremes + 1) / (values.length + 1);
  const p = chances ? Math.max(Number.MIN_VALUE, Math.min(1, chance)) : share;
  return { p, monteCarloError: exact ? 0 : Math.sqrt((p * (1 - p)) / values.length), extremes, isExtreme };
}
