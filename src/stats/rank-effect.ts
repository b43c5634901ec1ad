import type { Interval } from "./describe";
import { standardNormal } from "./distributions/normal";
import type { Contest, RankTest } from "./rank-tests";

/** How many of `others` each value beats, a tie counting half. Both ascend. */
export function placements(values: Float64Array, others: Float64Array): Float64Array {
  const wins = new Float64Array(values.length);
  for (let i = 0, below = 0, upTo = 0; i < values.length; i++) {
    const value = values[i];
    // As in a merge, but the first steps take no branch to mispredict.
    if (below + 3 <= others.length) below += +(others[below] < value) + +(others[below + 1] < value) + +(others[below + 2] < value);
    while (below < others.length && others[below] < value) below++;
    upTo = Math.max(upTo, below);
    while (upTo < others.length && others[upTo] === value) upTo++;
    wins[i] = (below + upTo) / 2;
  }
  return wins;
}

/** The variance of the rank-biserial correlation, from each value's own part in it (DeLong et al. 1988; Hoeffding 1948). */
function varianceOf({ sides, oneSample, wins, squares }: Contest): number {
  const [m, n] = sides.map(({ length }) => length);
  if (!oneSample) return (4 * squares[0]) / ((m - 1) * m * n * n) + (4 * squares[1]) / ((n - 1) * n * m * m);
  // Each value's part is the sum of the signs of its sums with every value. Halved and shifted, that is its wins, negated on one side.
  const between = m * n === 0 ? 0 : ((wins / m + (m * n - wins) / n) ** 2 * m * n) / (m + n);
  return (16 * (squares[0] + squares[1] + between)) / ((m + n - 1) * (m + n) ** 3);
}

/**
 * A two-sided interval for the rank-biserial correlation r. It is Wilson's (1927) interval for the share (1 + r) / 2,
 * at the sample size that has the estimated variance, so it stays inside ±1 and keeps a width at ±1.
 */
export function rankBiserialInterval(test: RankTest, confidence: number): Interval {
  const {
    rankBiserial: r,
    contest: {
      sides: [a, b],
      oneSample,
    },
  } = test;
  const variance = varianceOf(test.contest);
  const least = oneSample ? a.length + b.length : Math.min(a.length, b.length);
  const size = variance > 0 && Math.abs(r) < 1 ? (1 - r * r) / variance : least;
  const pull = standardNormal.upperQuantile((1 - confidence) / 2) ** 2 / size;
  const reach = Math.sqrt(pull * (1 - r * r + pull));
  return [Math.max(-1, (r - reach) / (1 + pull)), Math.min(1, (r + reach) / (1 + pull))];
}
