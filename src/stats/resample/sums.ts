import { binomialVariate } from "../binomial-variate";
import type { Random } from "../random";
import { BLOCK, block, load, type Width } from "./block";
import { type Cell, costOf } from "./cells";
import { resampler } from "./replicates";

export interface SumsJob {
  x: Float64Array;
  y?: Float64Array;
  cells: Cell[];
  width: Width;
  /** The draws in a resample. */
  size: number;
  /** How many draws to leave out at each end, of rows that ascend. */
  trimmed: number;
}

const words = new Int32Array(BLOCK);
const tally = new Int32Array(BLOCK);

/** Adds those of a block's `count` draws that come from `from` up to `to` in the order of the rows. */
function addSome(random: Random, size: number, count: number, from: number, to: number, sums: Float64Array, at: number): void {
  tally.fill(0, 0, size);
  for (let left = count; left > 0; left -= BLOCK) {
    const batch = Math.min(left, BLOCK);
    random.fill(words, batch);
    for (let i = 0; i < batch; i++) tally[words[i] & (size - 1)]++;
  }
  sums[at] += sumOfRanks(block.x, tally, from, to);
}

/** With `counts` copies of each value laid end to end, the sum of those from position `from` up to `to`. */
export function sumOfRanks(values: Float64Array, counts: Int32Array, from: number, to: number): number {
  let total = 0;
  for (let row = 0, passed = 0; passed < to; passed += counts[row++]) {
    const end = passed + counts[row];
    if (end > from) total += values[row] * ((end < to ? end : to) - (passed > from ? passed : from));
  }
  return total;
}

/** Gives one cell its share of each resample. `drawn` counts the draws that earlier cells took. */
function drawCell(job: SumsJob, { start, size, tied }: Cell, random: Random, drawn: Int32Array, sums: Float64Array): void {
  const { width, trimmed } = job;
  const chance = size / (job.x.length - start);
  for (let resample = 0; resample < drawn.length; resample++) {
    const count = binomialVariate(random, job.size - drawn[resample], chance);
    const from = Math.max(0, trimmed - drawn[resample]);
    const to = Math.min(count, job.size - trimmed - drawn[resample]);
    drawn[resample] += count;
    if (from >= to) continue;
    if (tied) block.addRow(0, to - from, sums, resample * width, width);
    else if (to - from === count) block.addDraws(random, count, sums, resample * width, width);
    else addSome(random, size, count, from, to, sums, resample * width);
  }
}

/**
 * The sums of each resample. How many of a resample's draws fall in each cell is multinomial, and within
 * a cell they are uniform, so this is the plain bootstrap taken in a cache-friendly order.
 */
function drawSums(job: SumsJob, random: Random, resamples: number): Float64Array {
  const sums = new Float64Array(resamples * job.width);
  const drawn = new Int32Array(resamples);
  for (const cell of job.cells) {
    load(block.x, job.x, cell.start, cell.tied ? 1 : cell.size);
    if (job.y) load(block.y, job.y, cell.start, cell.tied ? 1 : cell.size);
    drawCell(job, cell, random, drawn, sums);
  }
  return sums;
}

export const resampledSums = resampler<SumsJob>(
  "resampled-sums",
  ({ x, cells, width, size, trimmed }) => costOf(cells, 40, ((0.25 + width / 10) * size) / x.length) + (trimmed > 0 ? 4000 : 0),
  drawSums,
  16,
);
