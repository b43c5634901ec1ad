import { binomialVariate } from "../binomial-variate";
import { hypergeometricVariate } from "../hypergeometric-variate";
import type { Random } from "../random";
import { type Cell, costOf } from "./cells";
import { mask } from "./mask";
import { resampler } from "./replicates";

interface SubsetJob {
  values: Float64Array;
  cells: Cell[];
  /** How many values a subset holds. Without it, each value is in by the toss of a coin. */
  size?: number;
}

/** Gives one cell its share of each subset. `taken` counts the members that earlier cells gave. */
function drawCell(job: SubsetJob, { start, size, tied }: Cell, random: Random, taken: Int32Array, sums: Float64Array): void {
  const wanted = job.size;
  const after = job.values.length - start - size;
  const value = job.values[start];
  for (let resample = 0; resample < sums.length; resample++) {
    let count = 0;
    if (wanted !== undefined) {
      count = hypergeometricVariate(random, size, after, wanted - taken[resample]);
      taken[resample] += count;
      if (!tied) mask.choose(random, size, count);
    } else if (tied) count = binomialVariate(random, size, 0.5);
    else mask.toss(random, size);
    if (tied) sums[resample] += count * value;
    else mask.addTaken(size, sums, resample);
  }
}

/** The sum of each random subset: a shuffled group, or the differences whose signs are flipped. */
function drawSubsetSums(job: SubsetJob, random: Random, resamples: number): Float64Array {
  const sums = new Float64Array(resamples);
  const taken = new Int32Array(resamples);
  for (const cell of job.cells) {
    if (!cell.tied) mask.load(job.values.subarray(cell.start, cell.start + cell.size));
    drawCell(job, cell, random, taken, sums);
  }
  return sums;
}

export const subsetSums = resampler<SubsetJob>(
  "subset-sums",
  ({ cells, size }) => (size === undefined ? costOf(cells, 20, 0.15) : costOf(cells, 300, 0.23)),
  drawSubsetSums,
  96,
);
