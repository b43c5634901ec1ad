import { type Interval, isConstant, mean, type Moments, moments } from "./describe";
import { pValue } from "./distributions/distribution";
import { fisherF } from "./distributions/f";
import { median } from "./order";
import { pooledSd } from "./t-test";

export interface LeveneTest {
  statistic: number;
  df: [number, number];
  p: number;
  /** Of each sample's distances from its centre. */
  distances: Moments[];
}

function writeDistances(values: Float64Array, centre: number, into: Float64Array): Float64Array {
  for (let i = 0; i < values.length; i++) into[i] = Math.abs(values[i] - centre);
  return into;
}

/** Levene's (1960) test, or about medians Brown and Forsythe's (1974). None where the distances do not vary within any sample. */
export function levene(samples: readonly Float64Array[], centre: "median" | "mean"): LeveneTest | undefined {
  let flat = true;
  const spare = new Float64Array(samples.reduce((longest, { length }) => Math.max(longest, length), 0));
  const distances = samples.map((values) => {
    const middle = centre === "median" ? median(values) : mean(values);
    const spread = moments(writeDistances(values, middle, spare.subarray(0, values.length)));
    flat &&= isConstant(spread, Math.abs(middle) + spread.mean);
    return spread;
  });
  if (flat) return undefined;
  const n = distances.reduce((total, each) => total + each.n, 0);
  const overall = distances.reduce((total, each) => total + each.mean * (each.n / n), 0);
  const within = pooledSd(distances);
  const df: [number, number] = [samples.length - 1, n - samples.length];
  const statistic = distances.reduce((total, each) => total + each.n * ((each.mean - overall) / within) ** 2, 0) / df[0];
  return { statistic, df, p: fisherF(...df).above(statistic), distances };
}

/** The first variance over the second, by the F distribution. It holds for normal samples only. */
export function varianceRatio(a: Moments, b: Moments, confidence: number): { estimate: number; ci: Interval; p: number } {
  const distribution = fisherF(a.n - 1, b.n - 1);
  const [estimate, tail] = [(a.sd / b.sd) ** 2, (1 - confidence) / 2];
  const ci: Interval = [estimate / distribution.upperQuantile(tail), estimate / distribution.quantile(tail)];
  return { estimate, ci, p: pValue(distribution, estimate, "two-sided") };
}
