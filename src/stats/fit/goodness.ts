import { drawsFrom } from "../distributions/draws";
import { MEMBERS } from "../distributions/families";
import type { FittedFamily, Parameters } from "../distributions/family-names";
import type { Random } from "../random";
import { estimatesOf, fitterOf } from "./fitter";

export const GOODNESS_SAMPLES = 199;
/** The gap times √n has all but reached its limiting distribution in samples of this size. */
const LARGEST_SIMULATED = 400;

/** The step to which tied values were rounded, or 0 if none are tied or the step is not small beside their SD. */
export function roundingOf(ascending: Float64Array, sd: number): number {
  let [step, tied] = [Infinity, false];
  for (let i = 1; i < ascending.length; i++) {
    const gap = ascending[i] - ascending[i - 1];
    if (gap === 0) tied = true;
    else if (gap < step) step = gap;
  }
  return tied && step < sd ? step : 0;
}

/**
 * The Kolmogorov-Smirnov distance between the data and a distribution whose values are rounded to `step`.
 * Both curves only rise, so a stretch of ranks whose ends leave no room for a wider gap is never looked into.
 */
export function widestGap(ascending: Float64Array, below: (x: number) => number, step: number): number {
  const n = ascending.length;
  let widest = 0;
  const visit = (rank: number): { rank: number; under: number; upTo: number } => {
    const upTo = below(ascending[rank] + step / 2);
    const under = step === 0 ? upTo : below(ascending[rank] - step / 2);
    widest = Math.max(widest, (rank + 1) / n - upTo, under - rank / n);
    return { rank, under, upTo };
  };
  const stretches = [[visit(0), visit(n - 1)]];
  for (const [low, high] of stretches) {
    const room = Math.max(high.rank / n - low.upTo, high.under - (low.rank + 1) / n);
    if (high.rank - low.rank < 2 || !(room > widest)) continue;
    const middle = visit((low.rank + high.rank) >>> 1);
    stretches.push([low, middle], [middle, high]);
  }
  return widest;
}

/** Stephens's (1970) scaling, under which the gap's distribution hardly depends on n. */
const scaled = (gap: number, n: number): number => gap * (Math.sqrt(n) + 0.12 + 0.11 / Math.sqrt(n));

/**
 * How often a sample from the fitted distribution lies as far from its own fit: a parametric bootstrap.
 * The usual tables would pass far too much, since they do not allow for the parameters having been fitted.
 */
export function gapP(gap: number, n: number, step: number, family: FittedFamily, parameters: Parameters, random: Random): number {
  const draw = drawsFrom(family, parameters, random);
  const sample = new Float64Array(Math.min(n, LARGEST_SIMULATED));
  // Coarse rounding narrows the gap, by leaving fewer places to measure it at.
  const rounded = (x: number): number => (step === 0 || Math.abs(x) < step ? x : Math.round(x / step) * step);
  let asFar = 0;
  for (let round = 0; round < GOODNESS_SAMPLES; round++) {
    for (let i = 0; i < sample.length; i++) sample[i] = rounded(draw());
    sample.sort();
    const { below } = MEMBERS[family]({ ...parameters, ...estimatesOf(fitterOf(sample, parameters.size)(family)) });
    if (!(scaled(widestGap(sample, below, step), sample.length) < scaled(gap, n) * (1 - 1e-9))) asFar++;
  }
  return (asFar + 1) / (GOODNESS_SAMPLES + 1);
}
