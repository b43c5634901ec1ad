import type { Cores } from "../../base/cores";
import { generate, type Interval, mean } from "../describe";
import type { Alternative } from "../distributions/distribution";
import { centred } from "./cells";
import { outward } from "./null-test";
import type { Draws } from "./replicates";
import { squaresAbout, sumsOf } from "./statistics";

/** For each resample, how far its mean lies from the sample's, and its standard error. */
async function meansAndErrors(values: Float64Array, draws: Draws, cores: Cores): Promise<{ shifts: Float64Array; errors: Float64Array }> {
  const n = values.length;
  const { deviations, scale } = centred(values);
  const centre = mean(deviations);
  const sums = await sumsOf(deviations, 2, n, draws, cores);
  // Rounding alone must not give a resample with no spread an infinite t.
  const cleaned = (shift: number): number => (Math.abs(shift) < 1e-14 * Math.abs(centre) ? 0 : shift);
  return {
    shifts: generate(draws.resamples, (i) => scale * cleaned(sums[2 * i] / n - centre)),
    errors: generate(draws.resamples, (i) => scale * Math.sqrt(squaresAbout(n, sums[2 * i], sums[2 * i + 1]) / (n - 1) / n)),
  };
}

/**
 * The t statistic (Welch's for two) of resamples of samples that are shifted to meet the null (Efron and
 * Tibshirani 1993, chapter 16). A resample with no spread has an infinite t, or 0 if it meets the null exactly.
 */
export async function resampledT(samples: readonly Float64Array[], draws: Omit<Draws, "stream">, cores: Cores): Promise<Float64Array> {
  const [a, b] = await Promise.all(samples.map((values, stream) => meansAndErrors(values, { ...draws, stream }, cores)));
  return generate(draws.resamples, (i) => {
    const gap = b ? a.shifts[i] - b.shifts[i] : a.shifts[i];
    return Math.abs(gap) <= 1e-13 * Math.abs(a.shifts[i]) ? 0 : gap / (b ? Math.hypot(a.errors[i], b.errors[i]) : a.errors[i]);
  });
}

/** The bootstrap-t interval that agrees with the simulated p: symmetric, or open at one end. None where it has no bound. */
export function studentizedInterval(
  ts: Float64Array,
  estimate: number,
  se: number,
  confidence: number,
  alternative: Alternative,
): Interval | undefined {
  const ascending = generate(ts.length, (i) => outward(ts[i], alternative)).sort();
  const reach = se * ascending[Math.ceil(confidence * (ts.length + 1) - 1e-9) - 1];
  if (!Number.isFinite(reach)) return undefined;
  return [alternative === "less" ? -Infinity : estimate - reach, alternative === "greater" ? Infinity : estimate + reach];
}
