import betaln from "@stdlib/math-base-special-betaln";
import type { Interval } from "./describe";
import { noncentralT } from "./distributions/noncentral-t";
import { standardNormal } from "./distributions/normal";
import { rootOfIncreasing } from "./root";

/** Sawilowsky (2009), by the least |d| that earns each. */
const LABELS = [
  [2, "huge"],
  [1.2, "very large"],
  [0.8, "large"],
  [0.5, "medium"],
  [0.2, "small"],
  [0.01, "very small"],
] as const;

export type EffectLabel = (typeof LABELS)[number][1] | "negligible";

export function effectLabel(d: number): EffectLabel {
  return LABELS.find(([least]) => Math.abs(d) >= least)?.[1] ?? "negligible";
}

/** Hedges' (1981) exact factor, Γ(df/2) / (Γ((df − 1)/2) √(df/2)). */
export function hedgesCorrection(df: number): number {
  return Math.exp(0.5 * Math.log(Math.PI) - betaln((df - 1) / 2, 0.5)) / Math.sqrt(df / 2);
}

/** The noncentralities under which an observed t is just plausible (Steiger and Fouladi 1997). */
export function noncentralityInterval(t: number, df: number, confidence: number): Interval {
  const tail = (1 - confidence) / 2;
  const spread = Math.hypot(1, t / Math.sqrt(2 * df));
  const z = standardNormal.upperQuantile(tail);
  // On the normal scale the tail is nearly linear in the noncentrality, so few steps are needed.
  const probit = (p: number): number => Math.max(-40, Math.min(40, standardNormal.quantile(p)));
  const lowEnd = (observed: number): number =>
    rootOfIncreasing((ncp) => probit(noncentralT(df, ncp).above(observed)) + z, observed - z * spread, spread / 8, 1e-10 * spread);
  return [lowEnd(t), -lowEnd(-t)];
}
