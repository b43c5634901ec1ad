import type { Cores, Kernel } from "../base/cores";
import { withinGroups } from "./anova";
import { differences, type Interval, isConstant, type Moments, moments } from "./describe";
import { studentizedRange } from "./distributions/studentized-range";
import { studentT, twoSidedT } from "./distributions/t";
import { sorted } from "./order";
import { mannWhitney, type RankTest, signedRank } from "./rank-tests";
import { type MeanEstimate, meanEstimate } from "./t-test";
import { tabulate } from "./tabulate";

export const PAIR_METHODS = ["welch", "tukey", "games-howell", "mann-whitney"] as const;
export type PairMethod = (typeof PAIR_METHODS)[number];

export interface PairEstimate {
  estimate: number;
  ci?: Interval;
  /** The interval's level, where so few values cannot reach the one asked for. */
  confidence?: number;
}

/** A pair in which nothing varies has an estimate and no test. */
export interface PairTest {
  statistic?: number;
  df?: number;
  p?: number;
  /** The adjusted p from the studentized range, for the methods that use it. It is never below `p`. */
  rangeP?(): number;
  /** Costs more than the test. */
  estimate(): PairEstimate;
}

export interface PairPlan {
  method: PairMethod;
  paired: boolean;
  /** Of each interval, or of all together for the methods that use the studentized range. */
  confidence: number;
  /** Whether there are enough pairs to repay a table of critical values. */
  many: boolean;
  /** The pairs, end to end, whose estimates are sure to be wanted. Costly ones are shared among the cores. */
  estimated?: Int32Array;
}

/** Tests the sample at one index less that at another. */
export type PairTester = (a: number, b: number) => PairTest;

interface RankJob {
  /** Sorted, unless they are paired. */
  samples: readonly Float64Array[];
  paired: boolean;
  confidence: number;
}

function rankTestOf({ samples, paired }: RankJob, a: number, b: number): RankTest {
  return paired ? signedRank(differences(samples[a], samples[b])) : mannWhitney(samples[a], samples[b]);
}

function shiftOf(test: RankTest, confidence: number): PairEstimate {
  const found = test.shift(confidence);
  return { ...found, confidence: found.confidence < confidence ? found.confidence : undefined };
}

/** A chunk is one of `pairs`, whose two indices lie end to end. */
export const rankedShifts: Kernel<RankJob & { pairs: Int32Array }, Pick<PairTest, "statistic" | "p"> & { shift: PairEstimate }> = {
  name: "ranked-shifts",
  run(job, chunk) {
    const test = rankTestOf(job, job.pairs[2 * chunk], job.pairs[2 * chunk + 1]);
    return { statistic: test.statistic, p: test.p, shift: shiftOf(test, job.confidence) };
  },
};

async function rankTester(given: readonly Float64Array[], { paired, confidence, estimated }: PairPlan, cores: Cores): Promise<PairTester> {
  const job = { samples: paired ? given : given.map((each) => sorted(each)), paired, confidence };
  const pairs = estimated ?? new Int32Array(0);
  const plan = { chunks: pairs.length / 2, milliseconds: 1e-4 * pairs.reduce((total, sample) => total + given[sample].length, 0) };
  const results = await cores.map(rankedShifts, { ...job, pairs }, plan);
  const done = new Map(results.map((result, index) => [pairs[2 * index] * given.length + pairs[2 * index + 1], result]));
  return (a, b) => {
    const known = done.get(a * given.length + b);
    if (known) return { statistic: known.statistic, p: known.p, estimate: () => known.shift };
    const test = rankTestOf(job, a, b);
    return { statistic: test.statistic, p: test.p, estimate: () => shiftOf(test, confidence) };
  };
}

/** Gives an `se` of 0 for a pair that varies by no more than rounding. */
function meanGaps(
  samples: readonly Float64Array[],
  groups: readonly Moments[],
  { method, paired }: PairPlan,
): (a: number, b: number) => MeanEstimate {
  const steady = groups.map((group) => isConstant(group));
  if (method === "tukey") {
    const { df, norm } = withinGroups(groups);
    const sd = steady.includes(false) ? norm / Math.sqrt(df) : 0;
    return (a, b) => ({ estimate: groups[a].mean - groups[b].mean, se: sd * Math.sqrt(1 / groups[a].n + 1 / groups[b].n), df });
  }
  if (!paired)
    return (a, b) => {
      const gap = meanEstimate([groups[a], groups[b]]);
      return steady[a] && steady[b] ? { ...gap, se: 0 } : gap;
    };
  return (a, b) => {
    const spread = moments(differences(samples[a], samples[b]));
    return { ...meanEstimate([spread]), ...(isConstant(spread, Math.abs(groups[a].mean) + groups[a].sd) && { se: 0 }) };
  };
}

export async function pairTester(
  samples: readonly Float64Array[],
  groups: readonly Moments[],
  plan: PairPlan,
  cores: Cores,
): Promise<PairTester> {
  const { method, confidence, many } = plan;
  if (method === "mann-whitney") return rankTester(samples, plan, cores);
  const gapOf = meanGaps(samples, groups, plan);
  const range = method === "welch" ? undefined : studentizedRange(samples.length);
  const solve = (df: number): number =>
    range ? range(df).upperQuantile(1 - confidence) / Math.SQRT2 : studentT(df).upperQuantile((1 - confidence) / 2);
  const logCritical = tabulate((logDf) => Math.log(solve(Math.exp(logDf))));
  return (a, b) => {
    const { estimate, se, df } = gapOf(a, b);
    if (!(se > 0)) return { estimate: () => ({ estimate }) };
    const statistic = estimate / se;
    return {
      statistic,
      df,
      p: twoSidedT(Math.abs(statistic), df),
      rangeP: range && (() => range(df).above(Math.abs(statistic) * Math.SQRT2)),
      estimate() {
        const reach = se * (many ? Math.exp(logCritical(Math.log(df))) : solve(df));
        return { estimate, ci: [estimate - reach, estimate + reach] };
      },
    };
  };
}
