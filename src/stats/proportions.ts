import type { Interval } from "./describe";
import { exactP } from "./distributions/discrete";
import { type Alternative, pValue, symmetricInterval } from "./distributions/distribution";
import { hypergeometric } from "./distributions/hypergeometric";
import { standardNormal } from "./distributions/normal";

export interface Rate {
  successes: number;
  trials: number;
}

export const rateOf = ({ successes, trials }: Rate): number => successes / trials;

/** Wilson's (1927) score limits at a normal deviate of z. */
function scoreLimits({ successes, trials }: Rate, z: number): Interval {
  // The limits multiply to x² / (n (n + z²)), which gives the lower one without cancellation.
  const high =
    (successes + (z * z) / 2 + Math.abs(z) * Math.sqrt((successes * (trials - successes)) / trials + (z * z) / 4)) / (trials + z * z);
  const limits: Interval = [successes === 0 ? 0 : successes ** 2 / (trials * (trials + z * z)) / high, successes === trials ? 1 : high];
  return z < 0 ? [limits[1], limits[0]] : limits;
}

function deviate(confidence: number, alternative: Alternative): number {
  return standardNormal.upperQuantile((1 - confidence) / (alternative === "two-sided" ? 2 : 1));
}

function sided([low, high]: Interval, alternative: Alternative): Interval {
  return [alternative === "less" ? -Infinity : low, alternative === "greater" ? Infinity : high];
}

export function wilsonInterval(rate: Rate, confidence: number, alternative: Alternative = "two-sided"): Interval {
  return sided(scoreLimits(rate, deviate(confidence, alternative)), alternative);
}

/** For the first rate less the second: Newcombe (1998), method 10. */
export function newcombeInterval(a: Rate, b: Rate, confidence: number, alternative: Alternative): Interval {
  const z = deviate(confidence, alternative);
  const [p, q] = [rateOf(a), rateOf(b)];
  const [[lowA, highA], [lowB, highB]] = [scoreLimits(a, z), scoreLimits(b, z)];
  const reach = (first: number, second: number): number => Math.sign(z) * Math.hypot(first, second);
  return sided([p - q - reach(p - lowA, highB - q), p - q + reach(highA - p, q - lowB)], alternative);
}

/** For the first rate over the second, on the log scale (Katz and others 1978). There is none where a rate is 0, or both are 1. */
export function ratioInterval(a: Rate, b: Rate, confidence: number, alternative: Alternative): Interval | undefined {
  const se = Math.sqrt((1 - rateOf(a)) / a.successes + (1 - rateOf(b)) / b.successes);
  if (!(se > 0 && se < Infinity)) return undefined;
  const [low, high] = symmetricInterval(standardNormal, Math.log(rateOf(a) / rateOf(b)), se, confidence, alternative);
  return sided([Math.exp(low), Math.exp(high)], alternative);
}

/** Where every trial ends the same way, no result could have been more extreme, and p is 1. */
export function pooledZ(a: Rate, b: Rate, alternative: Alternative): { statistic: number; p: number } {
  const [successes, trials] = [a.successes + b.successes, a.trials + b.trials];
  const se = Math.sqrt((successes * (trials - successes)) / (trials * a.trials * b.trials));
  const statistic = se > 0 ? (rateOf(a) - rateOf(b)) / se : 0;
  return { statistic, p: se > 0 ? pValue(standardNormal, statistic, alternative) : 1 };
}

export function fisherP(a: Rate, b: Rate, alternative: Alternative): number {
  return exactP(hypergeometric(a.trials, b.trials, a.successes + b.successes), a.successes, alternative);
}
