import { concatenated } from "./describe";
import { chiSquare } from "./distributions/gamma";
import { sortedWithOrder } from "./order";
import { addRanks, midRanks, tiesOfSorted } from "./ranks";

/** Up to this many samples, comparing every two values of a row is quicker than sorting it. */
const FEW_SAMPLES = 32;

export interface GroupRankTest {
  statistic: number;
  df: number;
  p: number;
  meanRanks: number[];
  /** The share of the ranks' variance that lies between the samples: ε², or Kendall's W. */
  share: number;
}

function testOf(share: number, freedom: number, meanRanks: number[]): GroupRankTest {
  const [statistic, df] = [share * freedom, meanRanks.length - 1];
  return { statistic, df, p: chiSquare(df).above(statistic), meanRanks, share: Math.min(1, share) };
}

/** Kruskal and Wallis (1952), corrected for ties. The values must not all be the same. */
export function kruskalWallis(samples: readonly Float64Array[]): GroupRankTest {
  const values = concatenated(samples);
  const n = values.length;
  const [owners, sums] = [new Int32Array(n), new Float64Array(samples.length)];
  samples.reduce((start, { length }, index) => (owners.fill(index, start, start + length), start + length), 0);
  const { ascending, order } = sortedWithOrder(values, owners);
  addRanks(ascending, order, sums);
  const ties = tiesOfSorted(ascending);
  const meanRanks = samples.map(({ length }, index) => sums[index] / length);
  const between = meanRanks.reduce((total, rank, index) => total + samples[index].length * (rank - (n + 1) / 2) ** 2, 0);
  return testOf(between / ((n * (n * n - 1) - ties) / 12), n - 1, meanRanks);
}

function rankFew(row: Float64Array, ranks: Float64Array): Float64Array {
  for (let j = 0; j < row.length; j++) {
    let twice = 1;
    for (let other = 0; other < row.length; other++) twice += Number(row[other] < row[j]) + Number(row[other] <= row[j]);
    ranks[j] = twice / 2;
  }
  return ranks;
}

/** Friedman (1937), corrected for ties, on samples that line up. Some row must vary. */
export function friedman(samples: readonly Float64Array[]): GroupRankTest {
  const [k, n] = [samples.length, samples[0].length];
  const [row, spare, excess] = [new Float64Array(k), new Float64Array(k), new Float64Array(k)];
  const middle = (k + 1) / 2;
  let squares = 0;
  for (let i = 0; i < n; i++) {
    for (let j = 0; j < k; j++) row[j] = samples[j][i];
    const ranks = k <= FEW_SAMPLES ? rankFew(row, spare) : midRanks(row);
    for (let j = 0; j < k; j++) {
      excess[j] += ranks[j] - middle;
      squares += (ranks[j] - middle) * (ranks[j] - middle);
    }
  }
  const between = excess.reduce((total, each) => total + (each * each) / n, 0);
  return testOf(
    between / squares,
    n * (k - 1),
    Array.from(excess, (each) => middle + each / n),
  );
}
