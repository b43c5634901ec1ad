import type { Alternative } from "./distributions/distribution";
import { drawsFrom } from "./distributions/draws";
import { fisherF } from "./distributions/f";
import { noncentralF } from "./distributions/noncentral-f";
import { noncentralT } from "./distributions/noncentral-t";
import { standardNormal } from "./distributions/normal";
import { studentT } from "./distributions/t";
import type { Random } from "./random";
import { rootBetween, rootOfIncreasing } from "./root";

/** A test on a study of one size, when the effect has one true value. */
export interface Experiment {
  /** The chance of a p-value under `alpha`. */
  power(alpha: number): number;
  /** A source of the p-values that such studies give. */
  pValues(random: Random): () => number;
}

/** An effect above zero lies in the direction that a one-sided test looks in. */
export interface Design {
  /** The smallest n that the test can use. */
  fewest: number;
  at(n: number, effect: number): Experiment;
}

export const MOST_N = 1e12;

type Sides = 1 | 2;

export const sidesOf = (alternative: Alternative): Sides => (alternative === "two-sided" ? 2 : 1);

const oneOrBoth = (above: (x: number) => number, statistic: number, sides: Sides): number =>
  sides === 1 ? above(statistic) : 2 * above(Math.abs(statistic));

const gaussian = (random: Random): (() => number) => drawsFrom("normal", { mean: 0, sd: 1 }, random);
const chiSquared = (df: number, random: Random): (() => number) => (df > 0 ? drawsFrom("chi-square", { df }, random) : () => 0);

/** The t-test of one sample, or of two of one size and one SD. The effect is Cohen's d. */
export function tDesign(samples: 1 | 2, sides: Sides): Design {
  const at = (n: number, effect: number): Experiment => {
    const [df, ncp] = [samples * (n - 1), effect * Math.sqrt(n / samples)];
    const [central, shifted] = [studentT(df), noncentralT(df, ncp)];
    return {
      power(alpha) {
        const critical = central.upperQuantile(alpha / sides);
        return Math.min(1, shifted.above(critical) + (sides === 2 ? shifted.below(-critical) : 0));
      },
      pValues(random) {
        const [z, squares] = [gaussian(random), chiSquared(df, random)];
        return () => oneOrBoth(central.above, (z() + ncp) / Math.sqrt(squares() / df), sides);
      },
    };
  };
  return { fewest: 2, at };
}

/** One-way, with groups of one size. The effect is Cohen's f. */
export function anovaDesign(groups: number): Design {
  const at = (n: number, effect: number): Experiment => {
    const [df1, df2, ncp] = [groups - 1, groups * (n - 1), groups * n * effect ** 2];
    const central = fisherF(df1, df2);
    return {
      power: (alpha) => noncentralF(df1, df2, ncp).above(central.upperQuantile(alpha)),
      pValues(random) {
        const [z, between, within] = [gaussian(random), chiSquared(df1 - 1, random), chiSquared(df2, random)];
        return () => central.above(((z() + Math.sqrt(ncp)) ** 2 + between()) / df1 / (within() / df2));
      },
    };
  };
  return { fewest: 2, at };
}

/** A test whose statistic is near normal with this mean and SD, and is judged against `upper`, its null tail. */
function normalExperiment(
  mean: number,
  sd: number,
  sides: Sides,
  upper: { tail(x: number): number; point(p: number): number },
): Experiment {
  return {
    power(alpha) {
      const critical = upper.point(alpha / sides);
      return Math.min(1, standardNormal.above((critical - mean) / sd) + (sides === 2 ? standardNormal.below((-critical - mean) / sd) : 0));
    },
    pValues(random) {
      const z = gaussian(random);
      return () => oneOrBoth(upper.tail, mean + sd * z(), sides);
    },
  };
}

/** Pearson's r, through Fisher's z with its bias term (Cohen 1988). Since t = √df sinh z, the critical z is exact. */
export function correlationDesign(sides: Sides): Design {
  const at = (n: number, r: number): Experiment => {
    const [t, root] = [studentT(n - 2), Math.sqrt(n - 2)];
    return normalExperiment(Math.atanh(r) + r / (2 * (n - 1)), 1 / Math.sqrt(n - 3), sides, {
      tail: (z) => t.above(root * Math.sinh(z)),
      point: (p) => Math.asinh(t.upperQuantile(p) / root),
    });
  };
  return { fewest: 4, at };
}

/** The pooled z-test of two rates, without a continuity correction. One-sided, it looks in the effect's own direction. */
export function proportionsDesign(baseline: number, sides: Sides): Design {
  const at = (n: number, effect: number): Experiment => {
    const [other, pooled] = [baseline + effect, baseline + effect / 2];
    const nullVariance = 2 * pooled * (1 - pooled);
    const sd = Math.sqrt((baseline * (1 - baseline) + other * (1 - other)) / nullVariance);
    const upper = { tail: standardNormal.above, point: standardNormal.upperQuantile };
    return normalExperiment(Math.abs(effect) * Math.sqrt(n / nullVariance), sd, sides, upper);
  };
  return { fewest: 2, at };
}

/** The smallest whole n with at least this power, if there is one up to `MOST_N`. */
export function sizeFor({ fewest, at }: Design, effect: number, alpha: number, power: number): number | undefined {
  const surplus = (n: number): number => at(n, effect).power(alpha) - power;
  if (surplus(fewest) >= 0) return fewest;
  const logSurplus = (logN: number): number => (logN > Math.log(4 * MOST_N) ? 1 : surplus(Math.exp(logN)));
  const n = Math.ceil(Math.exp(rootOfIncreasing(logSurplus, Math.log(fewest), 1, 1e-13)));
  if (!(n <= MOST_N)) return undefined;
  return n > fewest && surplus(n - 1) >= 0 ? n - 1 : n;
}

/** The effect between zero and `limit` that has this power, if there is one. */
export function effectFor({ at }: Design, n: number, alpha: number, power: number, limit: number): number | undefined {
  const surplus = (effect: number): number => at(n, effect).power(alpha) - power;
  if (limit === Infinity) return rootOfIncreasing(surplus, 0, 4 / Math.sqrt(n)) || undefined;
  return surplus(limit) > 0 ? rootBetween(surplus, 0, limit) : undefined;
}

/** The p-value that half of such studies fall under, or `least` if it is smaller than that. */
export function medianP({ power }: Experiment, least: number): number {
  if (power(least) >= 0.5) return least;
  const most = 1 - 1e-9;
  return power(most) <= 0.5 ? 1 : Math.exp(rootBetween((logP) => power(Math.exp(logP)) - 0.5, Math.log(least), Math.log(most), 1e-6));
}
