import type { Cores } from "../../base/cores";
import { concatenated, differences, generate, mean, sum } from "../describe";
import { binomial } from "../distributions/binomial";
import type { Discrete } from "../distributions/discrete";
import { hypergeometric } from "../distributions/hypergeometric";
import { interpolate, median, sorted } from "../order";
import { MOST_ARRANGEMENTS, orderCount, overOrders, overSubsets, subsetCount } from "./arrangements";
import { cellsOf, centred, evenCells, gatherTies, middleValue } from "./cells";
import { MASKED_BLOCK } from "./mask";
import type { NullDistribution } from "./null-test";
import { shuffledProducts, sumOfProducts } from "./one-by-one";
import { flippedMedians, shuffledMedianGaps } from "./order-statistics";
import type { Draws } from "./replicates";
import { subsetSums } from "./subsets";

type Centre = "mean" | "median";
type Null = Promise<NullDistribution>;

const CENTRES = { mean, median };

/** The median of `n` ascending values that are read by their rank. */
function middle(n: number, at: (rank: number) => number): number {
  return interpolate(at((n - 1) >> 1), at(n >> 1), 0.5);
}

/** The null of a statistic that depends only on a count, as far out as a probability can be held. */
function overCounts({ mode, density }: Discrete, observed: number, statistic: (count: number) => number): NullDistribution {
  const [counts, chances]: number[][] = [[], []];
  for (const step of [1, -1]) {
    for (let count = step > 0 ? mode : mode - 1, chance; (chance = density(count)) > 0; count += step) {
      counts.push(count);
      chances.push(chance);
    }
  }
  return { observed, values: Float64Array.from(counts, statistic), chances: Float64Array.from(chances), exact: true };
}

/** How many values are `wanted`, or NaN if any is neither that nor 0. */
function countAmongZeros(values: Float64Array, wanted: number): number {
  let count = 0;
  for (let i = 0; i < values.length && count >= 0; i++) count += values[i] === wanted ? 1 : values[i] === 0 ? 0 : NaN;
  return count;
}

/** The mean or median of `n` values that are 0 but for some that are −1 and some that are 1. */
function centreOfSigns(statistic: Centre, n: number, down: number, up: number): number {
  return statistic === "mean" ? (up - down) / n : middle(n, (rank) => (rank < down ? -1 : rank < n - up ? 0 : 1));
}

/** The first sample's mean or median less the second's, with the values dealt out to the two afresh. */
export async function shuffleGroups(a: Float64Array, b: Float64Array, statistic: Centre, draws: Draws, cores: Cores): Null {
  const given = concatenated([a, b]);
  const n = given.length;
  // Less a common value, as decimals, so that a large offset costs no digits and breaks no ties.
  const all = differences(given, middleValue(given));
  const observed = CENTRES[statistic](all.subarray(0, a.length)) - CENTRES[statistic](all.subarray(a.length));
  // Choosing the smaller group settles the other.
  const size = Math.min(a.length, b.length);
  const sign = size === a.length ? 1 : -1;

  const ones = countAmongZeros(given, 1);
  if (ones >= 0) {
    const gap = (own: number): number => centreOfSigns(statistic, a.length, 0, own) - centreOfSigns(statistic, b.length, 0, ones - own);
    return overCounts(hypergeometric(ones, n - ones, a.length), gap(sum(a)), gap);
  }
  const exact = subsetCount(n, size) <= MOST_ARRANGEMENTS;
  if (statistic === "median") {
    const ascending = sorted(all);
    const gap = (rows: Int32Array): number =>
      middle(size, (rank) => ascending[rows[rank]]) -
      middle(n - size, (rank) => ascending[rows.reduce((place, row) => (row <= place ? place + 1 : place), rank)]);
    const values = exact
      ? overSubsets(n, size, (rows) => sign * gap(rows))
      : await shuffledMedianGaps.run({ ascending, size: a.length }, draws, cores);
    return { observed, values, exact };
  }
  const values = gatherTies(all);
  const total = sum(values);
  const sums = exact
    ? overSubsets(n, size, (rows) => rows.reduce((own, row) => own + values[row], 0))
    : await subsetSums.run({ values, cells: cellsOf(values, evenCells(MASKED_BLOCK)), size }, draws, cores);
  return { observed, values: generate(sums.length, (i) => sign * (sums[i] / size - (total - sums[i]) / (n - size))), exact };
}

/** The mean or median of ascending magnitudes, with those negative whose bit is set. */
function centreWithSigns(statistic: Centre, magnitudes: Float64Array, bits: number, signed: Float64Array): number {
  // Filling from both ends, largest first, leaves them sorted.
  for (let row = signed.length - 1, low = 0, high = row; row >= 0; row--) {
    if ((bits >> row) & 1) signed[low++] = -magnitudes[row];
    else signed[high--] = magnitudes[row];
  }
  return statistic === "mean" ? mean(signed) : middle(signed.length, (rank) => signed[rank]);
}

/** The mean or median of paired differences, with each one's sign tossed afresh. */
export async function flipSigns(changes: Float64Array, statistic: Centre, draws: Draws, cores: Cores): Null {
  const n = changes.length;
  const observed = CENTRES[statistic](changes);
  const magnitudes = generate(n, (row) => Math.abs(changes[row]));
  const changed = countAmongZeros(magnitudes, 1);
  if (changed >= 0) return overCounts(binomial(changed, 0.5), observed, (up) => centreOfSigns(statistic, n, changed - up, up));
  if (2 ** n <= MOST_ARRANGEMENTS) {
    const [ascending, signed] = [sorted(magnitudes), new Float64Array(n)];
    return { observed, values: generate(2 ** n, (bits) => centreWithSigns(statistic, ascending, bits, signed)), exact: true };
  }
  if (statistic === "median") return { observed, values: await flippedMedians.run(sorted(magnitudes), draws, cores), exact: false };
  const values = gatherTies(magnitudes);
  const total = sum(values);
  const sums = await subsetSums.run({ values, cells: cellsOf(values, evenCells(MASKED_BLOCK)) }, draws, cores);
  return { observed, values: generate(sums.length, (i) => (total - 2 * sums[i]) / n), exact: false };
}

/** Deviations from the mean, with a sum of squares of 1. */
function unitLength(values: Float64Array): Float64Array {
  const { deviations } = centred(differences(values, middleValue(values)));
  const centre = mean(deviations);
  const about = generate(values.length, (row) => deviations[row] - centre);
  const length = Math.sqrt(sumOfProducts(about, about));
  return generate(values.length, (row) => about[row] / length);
}

/** Pearson's correlation, with the y values dealt out to the rows afresh. Both columns must vary. */
export async function shufflePairs(xValues: Float64Array, yValues: Float64Array, draws: Draws, cores: Cores): Null {
  const [x, y] = [unitLength(xValues), unitLength(yValues)];
  const exact = orderCount(x.length) <= MOST_ARRANGEMENTS;
  const values = exact ? overOrders(y, (order) => sumOfProducts(x, order)) : await shuffledProducts.run({ x, y }, draws, cores);
  return { observed: Math.max(-1, Math.min(1, sumOfProducts(x, y))), values, exact };
}
