// Quantiles and trimmed means of two columns whose rows are resampled together.
import type { Cores } from "../../base/cores";
import { binomialVariate } from "../binomial-variate";
import { sorted, sortOrder } from "../order";
import type { Random } from "../random";
import { blocks, type Cell } from "./cells";
import { type Draws, resampler } from "./replicates";
import { sumOfRanks, tallyDraws } from "./tally";

/** Positions in a sorted sample, which need not be whole. A quantile or a trimmed mean is the mean of such a window. */
export type Window = [from: number, to: number];

/** Some rows in the order of one column. From the `first` on, none is skipped, and these are their values. */
interface Run {
  rows: Int32Array;
  values: Float64Array;
  first: number;
}

/**
 * The rows are in five groups. Those of the first lie near the window in either column. Of the rest it nearly
 * always matters only how many are drawn from below it: in both columns, the first, the second, or neither.
 */
interface WindowsJob {
  groups: Cell[][];
  columns: { near: Run; all: Run }[];
  window: Window;
}

const sizeOf = (cells: readonly Cell[]): number => cells.reduce((total, { size }) => total + size, 0);

function tallyGroup(random: Random, cells: readonly Cell[], count: number, tally: Int32Array): void {
  for (let index = 0, left = count, rows = sizeOf(cells); index < cells.length; rows -= cells[index++].size) {
    const { start, size } = cells[index];
    const share = binomialVariate(random, left, size / rows);
    tallyDraws(random, share, tally, start, size);
    left -= share;
  }
}

/** The mean of the window, where `below` more draws lie under the run. NaN if the window reaches beyond the run. */
function windowMean({ rows, values, first }: Run, tally: Int32Array, below: number, window: Window, counts: Int32Array): number {
  let under = below;
  let within = 0;
  for (let i = 0; i < first; i++) under += tally[rows[i]];
  for (let i = 0; i < values.length; i++) within += counts[i] = tally[rows[first + i]];
  if (under > window[0] || under + within < window[1]) return NaN;
  return sumOfRanks(values, counts, window[0] - under, window[1] - under) / (window[1] - window[0]);
}

/** The two columns' means in each resample, side by side. */
function drawWindowMeans({ groups, columns, window }: WindowsJob, random: Random, resamples: number): Float64Array {
  const sizes = groups.map(sizeOf);
  const n = columns[0].all.rows.length;
  const [tally, counts, shares] = [new Int32Array(n), new Int32Array(n), new Int32Array(groups.length)];
  const means = new Float64Array(2 * resamples);
  for (let at = 0; at < means.length; at += 2) {
    for (let group = 0, rows = n, left = n; rows > 0; rows -= sizes[group], left -= shares[group++])
      shares[group] = binomialVariate(random, left, sizes[group] / rows);
    tallyGroup(random, groups[0], shares[0], tally);
    for (let side = 0; side < 2; side++)
      means[at + side] = windowMean(columns[side].near, tally, shares[1] + shares[2 + side], window, counts);
    if (!Number.isNaN(means[at] + means[at + 1])) continue;
    // The rare resample that strays is finished in full, so the shortcut changes no chance.
    for (let group = 1; group < groups.length; group++) tallyGroup(random, groups[group], shares[group], tally);
    for (let side = 0; side < 2; side++) means[at + side] = windowMean(columns[side].all, tally, 0, window, counts);
  }
  return means;
}

export const resampledWindowMeans = resampler<WindowsJob>(
  "resampled-window-means",
  ({ groups }) => 4 * sizeOf(groups[0]) + 1000,
  drawWindowMeans,
  4,
);

/** The mean of a window of each column, side by side for each resample of their rows. */
export function pairedWindowMeans(pair: readonly Float64Array[], window: Window, draws: Draws, cores: Cores): Promise<Float64Array> {
  const n = pair[0].length;
  // A position in a resample strays from the same rank of the data by a binomial's SD.
  const stray = (position: number): number => 3 * Math.sqrt((position * (n - position)) / n);
  const [low, high] = [Math.max(0, Math.floor(window[0] - stray(window[0]))), Math.min(n, Math.ceil(window[1] + stray(window[1])))];
  const orders = pair.map((values) => sortOrder(values));

  const groupOf = new Uint8Array(n).fill(1);
  orders.forEach((order, side) => order.subarray(high).forEach((row) => (groupOf[row] += 2 - side)));
  for (const order of orders) order.subarray(low, high).forEach((row) => (groupOf[row] = 0));
  const places = new Int32Array(n);
  let placed = 0;
  const groups = [0, 1, 2, 3, 4].map((group) => {
    const start = placed;
    for (let row = 0; row < n; row++) if (groupOf[row] === group) places[row] = placed++;
    return blocks(start, placed);
  });

  const nearRows = sizeOf(groups[0]);
  const columns = orders.map((order, side) => {
    const all = { rows: order.map((row) => places[row]), values: sorted(pair[side]), first: 0 };
    const rows = all.rows.subarray(0, high).filter((row) => row < nearRows);
    return { all, near: { rows, values: all.values.slice(low, high), first: rows.length - (high - low) } };
  });
  return resampledWindowMeans.run({ groups, columns, window }, draws, cores);
}
