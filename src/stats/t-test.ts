import type { Interval, Moments } from "./describe";
import { type Alternative, pValue, symmetricInterval } from "./distributions/distribution";
import { studentT } from "./distributions/t";

/** A mean or a difference of means, with what a t-test needs to know of it. */
export interface MeanEstimate {
  estimate: number;
  se: number;
  df: number;
}

export interface TTest extends MeanEstimate {
  ci: Interval;
  statistic: number;
  p: number;
}

export function pooledSd(samples: readonly Moments[]): number {
  const df = samples.reduce((total, { n }) => total + n - 1, 0);
  return samples.reduce((pooled, { n, sd }) => (n > 1 ? Math.hypot(pooled, sd * Math.sqrt((n - 1) / df)) : pooled), 0);
}

/** The mean of one sample, or the first mean less the second. */
export function meanEstimate(samples: readonly Moments[], equalVariances: boolean = false): MeanEstimate {
  const a = samples[0];
  if (samples.length === 1) return { estimate: a.mean, se: a.sd / Math.sqrt(a.n), df: a.n - 1 };
  const b = samples[1];
  const estimate = a.mean - b.mean;
  if (equalVariances) return { estimate, se: pooledSd([a, b]) * Math.sqrt(1 / a.n + 1 / b.n), df: a.n + b.n - 2 };
  const errorA = a.sd / Math.sqrt(a.n);
  const errorB = b.sd / Math.sqrt(b.n);
  // This runs once for each pair of groups or row left out, and `hypot` is slow.
  const plain = Math.sqrt(errorA * errorA + errorB * errorB);
  const se = plain > 1e-100 && plain < 1e100 ? plain : Math.hypot(errorA, errorB);
  // Welch (1947), in shares of the variance so that no fourth power overflows.
  const shareA = (errorA / se) * (errorA / se);
  const shareB = (errorB / se) * (errorB / se);
  return { estimate, se, df: 1 / ((shareA * shareA) / (a.n - 1) + (shareB * shareB) / (b.n - 1)) };
}

export function tTest({ estimate, se, df }: MeanEstimate, mu: number, confidence: number, alternative: Alternative = "two-sided"): TTest {
  const distribution = studentT(df);
  const statistic = (estimate - mu) / se;
  const ci = symmetricInterval(distribution, estimate, se, confidence, alternative);
  return { estimate, se, df, ci, statistic, p: pValue(distribution, statistic, alternative) };
}

export function meanInterval({ n, mean, sd }: Moments, confidence: number): Interval {
  return symmetricInterval(studentT(n - 1), mean, sd / Math.sqrt(n), confidence);
}

/** Schuirmann's (1987) two one-sided tests. The interval lies inside the bounds exactly when `p` is significant. */
export function equivalenceTest(mean: MeanEstimate, [low, high]: Interval, confidence: number): { p: number; ci: Interval } {
  const [above, below] = [tTest(mean, low, confidence, "greater"), tTest(mean, high, confidence, "less")];
  return { p: Math.max(above.p, below.p), ci: [above.ci[0], below.ci[1]] };
}
