import { concatenated, differences, extent, type Moments, moments } from "./describe";
import { type Alternative, pValue } from "./distributions/distribution";
import { studentT } from "./distributions/t";
import { placements } from "./rank-effect";
import { approximateMannWhitney, approximateSignedRank, rankP } from "./rank-null";
import { type RankTest, rankTest } from "./rank-tests";
import { tieTerm } from "./ranks";
import { meanEstimate } from "./t-test";

/** With more values than this, no rank test is exact, with or without one of them. */
const MOST_RERUN = 100;

export interface Hypothesis {
  mu: number;
  alternative: Alternative;
  confidence: number;
}

/** The values whose removal, alone, takes p across the significance level. */
export interface Fragility {
  count: number;
  /** The one that takes it furthest. */
  worst?: { sample: number; index: number; p: number };
}

function without(values: Float64Array, index: number): Float64Array {
  return concatenated([values.subarray(0, index), values.subarray(index + 1)]);
}

/** `evidence` holds, for each value of each sample, a number that rises as p falls. NaN where there is no test without it. */
function fragilityOf(
  evidence: readonly Float64Array[],
  significant: boolean,
  isSignificant: (sample: number, index: number) => boolean,
  pWithout: (sample: number, index: number) => number,
): Fragility {
  let [count, furthest, sample, index] = [0, -Infinity, -1, -1];
  evidence.forEach((list, side) => {
    for (let i = 0; i < list.length; i++) {
      if (Number.isNaN(list[i]) || isSignificant(side, i) === significant) continue;
      count++;
      const reach = significant ? -list[i] : list[i];
      if (reach >= furthest) [furthest, sample, index] = [reach, side, i];
    }
  });
  return { count, worst: count > 0 ? { sample, index, p: pWithout(sample, index) } : undefined };
}

function momentsWithout(values: Float64Array, { n, mean, sd }: Moments, index: number): Moments {
  const deviation = values[index] - mean;
  const kept = sd > 0 ? 1 - (n * (deviation / sd) ** 2) / (n - 1) ** 2 : 1;
  // A value that holds nearly all the variance would leave only rounding behind. There can be but one.
  if (kept < 1e-6) return moments(without(values, index));
  return { n: n - 1, mean: mean - deviation / (n - 1), sd: sd * Math.sqrt((kept * (n - 1)) / (n - 2)) };
}

/** Of a t-test with this p-value. Linear: the moments are downdated, and a tail is computed only near the critical value. */
export function fragilityOfT(
  samples: readonly Float64Array[],
  p: number,
  { mu, alternative, confidence }: Hypothesis,
  equalVariances: boolean,
): Fragility {
  const spreads = samples.map((values) => moments(values));
  const dfs = samples.map(({ length }) => new Float64Array(length).fill(NaN));
  const evidence = samples.map((values, sample) => {
    const [list, rest] = [new Float64Array(values.length).fill(NaN), [...spreads]];
    for (let i = 0; i < values.length && values.length > 2; i++) {
      rest[sample] = momentsWithout(values, spreads[sample], i);
      const { estimate, se, df } = meanEstimate(rest, equalVariances);
      if (!(se > 0)) continue;
      list[i] = (alternative === "two-sided" ? Math.abs(estimate - mu) : alternative === "less" ? mu - estimate : estimate - mu) / se;
      dfs[sample][i] = df;
    }
    return list;
  });
  const [alpha, tested] = [1 - confidence, alternative === "less" ? "greater" : alternative] as const;
  const pWithout = (sample: number, index: number): number => pValue(studentT(dfs[sample][index]), evidence[sample][index], tested);
  const criticals = dfs
    .flatMap((each) => extent(each))
    .filter(Number.isFinite)
    .map((df) => studentT(df).upperQuantile(tested === "greater" ? alpha : alpha / 2));
  const [least, most] = [Math.min(...criticals), Math.max(...criticals)];
  const isSignificant = (sample: number, index: number): boolean =>
    evidence[sample][index] > most || (evidence[sample][index] >= least && pWithout(sample, index) < alpha);
  return fragilityOf(evidence, p < alpha, isSignificant, pWithout);
}

/** The p-value without each value of one side of a large test, in ascending order. */
function updatedPs({ contest: { sides, oneSample, wins, ties } }: RankTest, side: number, alternative: Alternative): Float64Array {
  const [own, others] = [sides[side], sides[1 - side]];
  const beaten = placements(own, others);
  const [m, n] = [sides[0].length - (1 - side), sides[1].length - side];
  const ps = new Float64Array(own.length);
  for (let start = 0, end = 1, below = 0; start < own.length; start = end++) {
    while (end < own.length && own[end] === own[start]) end++;
    while (below < others.length && others[below] < own[start]) below++;
    const tied = end - start + 2 * (beaten[start] - below);
    const tiesLeft = ties - tieTerm(tied) + tieTerm(tied - 1);
    const winsLeft = wins - (side === 0 ? beaten[start] : m - beaten[start]);
    const p = oneSample
      ? rankP(approximateSignedRank(m + n, tiesLeft), winsLeft + (m * (m + 1)) / 2, alternative)
      : rankP(approximateMannWhitney(m, n, tiesLeft), winsLeft, alternative);
    for (let i = start; i < end; i++) ps[i] = p;
  }
  return ps;
}

/** Of `test`, the rank test of these samples. A large test is updated in linear time, and a small one is run again. */
export function fragilityOfRanks(samples: readonly Float64Array[], test: RankTest, { mu, alternative, confidence }: Hypothesis): Fragility {
  const small = samples.reduce((total, { length }) => total + length, 0) <= MOST_RERUN;
  const rerun = (sample: number, index: number): number =>
    rankTest(samples.with(sample, without(samples[sample], index)), mu, alternative).p;
  const evidence = small
    ? samples.map((values, sample) => values.map((_, index) => rerun(sample, index)))
    : [0, 1].map((side) => updatedPs(test, side, alternative));
  evidence.forEach((ps, side) => {
    for (let i = 0; i < ps.length; i++) ps[i] = samples[side]?.length === 1 ? NaN : -ps[i];
  });
  const pWithout = (side: number, index: number): number => -evidence[side][index];
  const found = fragilityOf(evidence, test.p < 1 - confidence, (side, index) => pWithout(side, index) < 1 - confidence, pWithout);
  if (small || !found.worst) return found;

  const { sides, oneSample } = test.contest;
  const { sample: side, index, p } = found.worst;
  const sample = oneSample ? 0 : side;
  const value = oneSample && side === 1 ? -sides[side][index] : sides[side][index];
  return { ...found, worst: { sample, index: differences(samples[sample], sample === 0 ? mu : 0).indexOf(value), p } };
}
