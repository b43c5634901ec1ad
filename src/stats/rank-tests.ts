import { decimalScale, differences, type Interval, wholeNumbers } from "./describe";
import type { Alternative } from "./distributions/distribution";
import { sorted } from "./order";
import { pairSumSelector } from "./pair-sums";
import { approximateMannWhitney, approximateSignedRank, exactMannWhitney, exactSignedRank, type RankNull, rankP } from "./rank-null";
import { tiesOfSorted, tieTerm } from "./ranks";

/** From this many values in a sample, the normal approximation is used. */
export const EXACT_BELOW = 50;

/** The Hodges-Lehmann (1963) estimate, with the interval that inverts the test. */
export interface Shift {
  estimate: number;
  ci: Interval;
  /** The interval's level: less than was asked for when even the widest interval of so few values falls short. */
  confidence: number;
}

export interface RankTest {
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
export function mirrored(ascending: Float64Array): Float64Array {
  const result = new Float64Array(ascending.length);
  for (let i = 0; i < result.length; i++) result[i] = 0 - ascending[result.length - 1 - i];
  return result;
}

/** Of two ascending lists: the pairs in which the first is larger, a tie counting half, and Σ(t³ − t) of both together. */
function countWins(a: Float64Array, b: Float64Array): { wins: number; ties: number } {
  let wins = 0;
  let ties = 0;
  for (let i = 0, j = 0; i < a.length || j < b.length;) {
    const value = j === b.length || (i < a.length && a[i] < b[j]) ? a[i] : b[j];
    const fromA = i;
    const fromB = j;
    while (i < a.length && a[i] === value) i++;
    while (j < b.length && b[j] === value) j++;
    wins += ((i - fromA) * (fromB + j)) / 2;
    ties += tieTerm(i - fromA + j - fromB);
  }
  return { wins, ties };
}

/** Tests whether `first` − `mu` tends to be larger than `second`. A sample that is used many times is best sorted once beforehand. */
export function mannWhitney(first: Float64Array, second: Float64Array, mu: number = 0, alternative: Alternative = "two-sided"): RankTest {
  const [a, b] = [sorted(first), sorted(second)];
  const [m, n] = [a.length, b.length];
  const { wins, ties } = countWins(differences(a, mu), b);
  const exact = m < EXACT_BELOW && n < EXACT_BELOW && ties === 0;
  const distribution = exact ? exactMannWhitney(m, n) : approximateMannWhitney(m, n, ties);
  return {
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
  const { wins, ties } = countWins(centred.subarray(firstPositive), mirrored(centred.subarray(0, negatives)));
  const statistic = wins + (positives * (positives + 1)) / 2;
  const exact = n < EXACT_BELOW && n === values.length && ties === 0;
  const distribution = exact ? exactSignedRank(n) : approximateSignedRank(n, ties);
  return {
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
