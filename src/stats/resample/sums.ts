import { binomialVariate } from "../binomial-variate";
import type { Random } from "../random";
import { BLOCK, block, type Width } from "./block";
import { type Cell, costOf } from "./cells";
import { resampler } from "./replicates";
import { sumOfRanks, tallyDraws } from "./tally";

export interface SumsJob {
  x: Float64Array;
  y?: Float64Array;
  cells: Cell[];
  width: Width;
  /** The draws in a resample. */
  size: number;
  /** How many draws to leave out at each end, of rows that ascend. Only for a width of 1. */
  trimmed: number;
}

const tally = new Int32Array(BLOCK);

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
    else {
      // Trimming cuts through this block, so the order of its draws matters.
      tallyDraws(random, count, tally, 0, size);
      sums[resample] += sumOfRanks(block.x, tally, from, to);
    }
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
    block.load(job.x, job.y, cell.start, cell.tied ? 1 : cell.size, job.width);
    drawCell(job, cell, random, drawn, sums);
  }
  return sums;
}

export const resampledSums = resampler<SumsJob>(
  "resampled-sums",
  ({ x, cells, width, size, trimmed }) => costOf(cells, 40, ((0.45 + width / 6) * size) / x.length) + (trimmed > 0 ? 4000 : 0),
  drawSums,
  32,
);
