import { decimalScale, differences, type Interval, wholeNumbers } from "./describe";
import type { Alternative } from "./distributions/distribution";
import { sorted } from "./order";
import { pairSumSelector } from "./pair-sums";
import { approximateMannWhitney, approximateSignedRank, exactMannWhitney, exactSignedRank, type RankNull, rankP } from "./rank-null";
import { tiesOfSorted, tieTerm } from "./ranks";

/** From this many values in a sample, the normal approximation is used. */
const EXACT_BELOW = 50;

/** The Hodges-Lehmann (1963) estimate, with the interval that inverts the test. */
export interface Shift {
  estimate: number;
  ci: Interval;
  /** The interval's level: less than was asked for when even the widest interval of so few values falls short. */
  confidence: number;
}

/** Either test counts the pairs that one ascending list wins against another: two samples, or the sizes of the positive and of the negative values. */
export interface Contest {
  sides: [Float64Array, Float64Array];
  oneSample: boolean;
  /** A tie counts half. */
  wins: number;
  /** Σ(t³ − t) of both sides together. */
  ties: number;
  /** For each side: how many of the other side each value beats, as a sum of squares about its mean. */
  squares: [number, number];
}

export interface RankTest {
  contest: Contest;
  /** W or V, as R gives them. */
  statistic: number;
  p: number;
  exact: boolean;
  /** The rank-biserial correlation, from −1 to 1 (Kerby 2014). */
  rankBiserial: number;
  /** Costs several more passes over the data. */
  shift(confidence: number): Shift;
}

function shiftOf(
  select: (rank: number) => number,
  { most, atMost, quantile }: RankNull,
  confidence: number,
  alternative: Alternative,
): Shift {
  const sides = alternative === "two-sided" ? 2 : 1;
  const estimate = select(Math.floor((most + 1) / 2)) / 2 + select(Math.ceil((most + 1) / 2)) / 2;
  const wanted = quantile((1 - confidence) / sides);
  const rank = Math.min(most, Math.max(1, wanted));
  return {
    estimate,
    ci: [alternative === "less" ? -Infinity : select(rank), alternative === "greater" ? Infinity : select(most + 1 - rank)],
    confidence: wanted < 1 ? Math.min(confidence, Math.max(0, 1 - sides * atMost(0))) : confidence,
  };
}

/** The negatives of ascending values, ascending. */
function mirrored(ascending: Float64Array): Float64Array {
  const result = new Float64Array(ascending.length);
  for (let i = 0; i < result.length; i++) result[i] = 0 - ascending[result.length - 1 - i];
  return result;
}

/** One merge of the two lists, a set of tied values at a time. The squares are updated as West (1979) has it. */
function contestOf(a: Float64Array, b: Float64Array, oneSample: boolean): Contest {
  let [wins, ties, meanA, meanB, squaresA, squaresB] = [0, 0, 0, 0, 0, 0];
  for (let i = 0, j = 0; i < a.length || j < b.length;) {
    const value = j === b.length || (i < a.length && a[i] < b[j]) ? a[i] : b[j];
    const fromA = i;
    const fromB = j;
    while (i < a.length && a[i] === value) i++;
    while (j < b.length && b[j] === value) j++;
    wins += ((i - fromA) * (fromB + j)) / 2;
    ties += tieTerm(i - fromA + j - fromB);
    const gapA = (fromB + j) / 2 - meanA;
    const gapB = (fromA + i) / 2 - meanB;
    const shareA = (i - fromA) / Math.max(i, 1);
    const shareB = (j - fromB) / Math.max(j, 1);
    meanA += gapA * shareA;
    meanB += gapB * shareB;
    squaresA += gapA * gapA * shareA * fromA;
    squaresB += gapB * gapB * shareB * fromB;
  }
  return { sides: [a, b], oneSample, wins, ties, squares: [squaresA, squaresB] };
}

/** Tests whether `first` − `mu` tends to be larger than `second`. A sample that is used many times is best sorted once beforehand. */
export function mannWhitney(first: Float64Array, second: Float64Array, mu: number = 0, alternative: Alternative = "two-sided"): RankTest {
  const [a, b] = [sorted(first), sorted(second)];
  const [m, n] = [a.length, b.length];
  const contest = contestOf(differences(a, mu), b, false);
  const { wins, ties } = contest;
  const exact = m < EXACT_BELOW && n < EXACT_BELOW && ties === 0;
  const distribution = exact ? exactMannWhitney(m, n) : approximateMannWhitney(m, n, ties);
  return {
    contest,
    statistic: wins,
    p: rankP(distribution, wins, alternative),
    exact,
    rankBiserial: (2 * wins - m * n) / (m * n),
    shift(confidence) {
      const scale = decimalScale(a, b);
      const select = pairSumSelector(wholeNumbers(a, scale), mirrored(wholeNumbers(b, scale)), false);
      // Once one sample is shifted, only the ties within each remain.
      const shifted = exact ? distribution : approximateMannWhitney(m, n, tiesOfSorted(a) + tiesOfSorted(b));
      return shiftOf((rank) => select(rank) / (scale ?? 1), shifted, confidence, alternative);
    },
  };
}

/** Wilcoxon's test of whether values, or paired `differences`, centre on `mu`. The test drops those equal to `mu`, and the estimate keeps them. */
export function signedRank(values: Float64Array, mu: number = 0, alternative: Alternative = "two-sided"): RankTest {
  const ascending = sorted(values);
  const centred = differences(ascending, mu);
  let negatives = 0;
  while (negatives < centred.length && centred[negatives] < 0) negatives++;
  let firstPositive = negatives;
  while (firstPositive < centred.length && centred[firstPositive] === 0) firstPositive++;
  const positives = centred.length - firstPositive;
  const n = negatives + positives;
  const contest = contestOf(centred.subarray(firstPositive), mirrored(centred.subarray(0, negatives)), true);
  const { wins, ties } = contest;
  const statistic = wins + (positives * (positives + 1)) / 2;
  const exact = n < EXACT_BELOW && n === values.length && ties === 0;
  const distribution = exact ? exactSignedRank(n) : approximateSignedRank(n, ties);
  return {
    contest,
    statistic,
    p: rankP(distribution, statistic, alternative),
    exact,
    rankBiserial: n === 0 ? 0 : (2 * statistic - distribution.most) / distribution.most,
    shift(confidence) {
      const scale = decimalScale(ascending);
      const whole = wholeNumbers(ascending, scale);
      const select = pairSumSelector(whole, whole, true);
      const shifted = exact ? distribution : approximateSignedRank(values.length, tiesOfSorted(ascending));
      return shiftOf((rank) => select(rank) / (2 * (scale ?? 1)), shifted, confidence, alternative);
    },
  };
}

/** The signed-rank test of one sample, or the Mann-Whitney test of two. */
export function rankTest([first, second]: readonly Float64Array[], mu: number, alternative: Alternative): RankTest {
  return second ? mannWhitney(first, second, mu, alternative) : signedRank(first, mu, alternative);
}
