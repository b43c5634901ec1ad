import type { Alternative, Distribution } from "./distribution";

/** A distribution on the whole numbers of `support`, rising to its mode and falling after it. */
export interface Discrete extends Distribution {
  mode: number;
  support: [least: number, most: number];
}

/** The first whole number from `low` to `high` that passes a test which, once passed, stays passed. `high + 1` if none does. */
function firstPassing(low: number, high: number, passes: (x: number) => boolean): number {
  let end = high + 1;
  while (low < end) {
    const middle = low + Math.floor((end - low) / 2);
    if (passes(middle)) end = middle;
    else low = middle + 1;
  }
  return low;
}

/** Adds the tails and quantiles to a density. `rise(x)` is the density at x + 1 over that at x. */
export function discrete(parts: Pick<Discrete, "density" | "mode" | "support">, rise: (x: number) => number): Discrete {
  const { density, mode, support } = parts;
  const [least, most] = support;
  /** The probability from `start` outward, away from the mode, where the terms only shrink. */
  const outward = (start: number, end: number): number => {
    let total = 1;
    for (let x = start, term = 1; x !== end && term > total * 1e-18;) total += term *= x < end ? rise(x++) : 1 / rise(--x);
    return density(start) * total;
  };
  // The side that holds the mode is never small, so it loses nothing by being one less the other.
  const below = (x: number): number => (x < least ? 0 : x < mode ? outward(Math.floor(x), least) : 1 - above(x));
  const above = (x: number): number => (x >= most ? 0 : x >= mode ? outward(Math.floor(x) + 1, most) : 1 - below(x));
  // A tail that equals the probability but for rounding counts as reaching it.
  const slack = 1e-13;
  const solve = (lower: number, upper: number): number =>
    upper <= 0
      ? most
      : firstPassing(least, most - 1, (x) => (lower < upper ? below(x) >= lower * (1 - slack) : above(x) <= upper * (1 + slack)));
  return {
    ...parts,
    below,
    above,
    quantile: (probability) => solve(probability, 1 - probability),
    upperQuantile: (probability) => solve(1 - probability, probability),
  };
}

/**
 * The outcomes as extreme as `observed`: those up to the first number, and those from the second.
 * Two-sided, they are the ones that are no more likely than it.
 */
export function asExtreme({ density, mode, support }: Discrete, observed: number, alternative: Alternative): [upTo: number, from: number] {
  const [least, most] = support;
  if (alternative !== "two-sided") return alternative === "less" ? [observed, most + 1] : [least - 1, observed];
  const limit = density(observed) * (1 + 1e-7);
  return observed < mode
    ? [observed, firstPassing(observed + 1, most, (x) => x >= mode && density(x) <= limit)]
    : [firstPassing(least, observed - 1, (x) => x > mode || density(x) > limit) - 1, observed];
}

export function exactP(distribution: Discrete, observed: number, alternative: Alternative): number {
  const [upTo, from] = asExtreme(distribution, observed, alternative);
  return from <= upTo + 1 ? 1 : Math.min(1, distribution.below(upTo) + distribution.above(from - 1));
}
