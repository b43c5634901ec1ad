import type { Interval } from "../describe";
import { standardNormal } from "../distributions/normal";
import { rootOfIncreasing } from "../root";

export interface FittedParameter {
  name: string;
  estimate: number;
  /** Near its standard error. It only sets the scale of searches. */
  scale: number;
  range: Interval;
  /** How far the log-likelihood falls when the parameter is held at this value and any other is fitted again. */
  drop(value: number): number;
}

/** A family's maximum-likelihood fit. */
export interface Fit {
  logLik: number;
  parameters: FittedParameter[];
}

export const POSITIVE: Interval = [0, Infinity];

/** The fall in log-likelihood that bounds an interval: half a quantile of χ² on 1 df (Wilks 1938). */
export function cutoffFor(confidence: number): number {
  return standardNormal.upperQuantile((1 - confidence) / 2) ** 2 / 2;
}

/** The values on either side of the estimate at which the profile log-likelihood has fallen by `cutoff`. */
export function profileInterval({ estimate, scale, range, drop }: FittedParameter, cutoff: number): Interval {
  const end = (bound: number): number => {
    if (estimate === bound) return bound;
    // Steps of about a standard error, which slow down so as never to pass the bound.
    const at = (steps: number): number =>
      Number.isFinite(bound)
        ? bound + (estimate - bound) * Math.exp((-steps * scale) / Math.abs(estimate - bound))
        : estimate + Math.sign(bound) * scale * Math.sinh(steps);
    const excess = (steps: number): number => (at(steps) === bound ? 1 : Math.sqrt(Math.max(0, drop(at(steps)))) - Math.sqrt(cutoff));
    return at(rootOfIncreasing(excess, 0, 1, 1e-10));
  };
  return [end(range[0]), end(range[1])];
}
