import { binomialVariate } from "../binomial-variate";
import { hypergeometricVariate } from "../hypergeometric-variate";
import type { Random } from "../random";
import { type Cell, costOf } from "./cells";
import { resampler } from "./replicates";

/** Larger blocks need fewer corrections to their masks, and smaller ones keep their tables in the cache. */
export const MASKED_BLOCK = 4096;

interface SubsetJob {
  values: Float64Array;
  cells: Cell[];
  /** How many values a subset holds. Without it, each value is in by the toss of a coin. */
  size?: number;
}

/** A bit for each row of a block, set for those in the subset. */
const mask = new Int32Array(MASKED_BLOCK / 32);
const fresh = new Int32Array(MASKED_BLOCK / 32);
/** For each four rows, the sums of their sixteen subsets. */
const tables = new Float64Array(MASKED_BLOCK * 4);

function tabulate(values: Float64Array, { start, size }: Cell): void {
  for (let row = 0; row < Math.max(size, 32); row++) {
    const table = (row >> 2) << 4;
    const bit = 1 << (row & 3);
    for (let without = table; without < table + bit; without++)
      tables[without + bit] = tables[without] + (row < size ? values[start + row] : 0);
  }
}

function maskedSum(bits: Int32Array, words: number, sums: Float64Array): number {
  let total = 0;
  for (let i = 0; i < words; i++) {
    const word = bits[i];
    const at = i << 7;
    const low = sums[at | (word & 15)] + sums[at | 16 | ((word >> 4) & 15)];
    const lower = sums[at | 32 | ((word >> 8) & 15)] + sums[at | 48 | ((word >> 12) & 15)];
    const higher = sums[at | 64 | ((word >> 16) & 15)] + sums[at | 80 | ((word >> 20) & 15)];
    const high = sums[at | 96 | ((word >> 24) & 15)] + sums[at | 112 | ((word >> 28) & 15)];
    total += low + lower + (higher + high);
  }
  return total;
}

function countBits(bits: Int32Array, words: number): number {
  let count = 0;
  for (let i = 0; i < words; i++) {
    const twos = (bits[i] - ((bits[i] >>> 1) & 0x55555555)) | 0;
    const fours = (twos & 0x33333333) + ((twos >>> 2) & 0x33333333);
    count += Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
  }
  return count;
}

/** Sets each bit with a chance of `density` in 32, by joining fair bits along the binary digits of that chance. */
function tossBits(random: Random, words: number, density: number): void {
  if (density === 0) return void mask.fill(0, 0, words);
  random.fill(mask, words);
  for (let digit = (density & -density) << 1; digit < 32; digit <<= 1) {
    random.fill(fresh, words);
    for (let i = 0; i < words; i++) mask[i] = density & digit ? mask[i] | fresh[i] : mask[i] & fresh[i];
  }
}

/** Sets `change` more bits, or clears as many, each chosen at random from those that can be. */
function correctBits(random: Random, size: number, change: number): void {
  const unwanted = change > 0 ? 1 : 0;
  for (let left = Math.abs(change); left > 0;) {
    const tries = Math.min(left, fresh.length);
    random.fill(fresh, tries);
    for (let i = 0; i < tries; i++) {
      const row = fresh[i] & (size - 1);
      const flips = ((mask[row >> 5] >> row) & 1) ^ unwanted;
      mask[row >> 5] ^= flips << row;
      left -= flips;
    }
  }
}

/** Coins give a subset that is uniform given its size, and it stays so while its size is put right at random. */
function chooseBits(random: Random, size: number, words: number, count: number): void {
  // Rounding down when few are wanted means setting bits, which is then quicker than finding some to clear.
  tossBits(random, words, Math.min(31, Math.floor((33 * count) / size)));
  if (size < 32) mask[0] &= ~(-1 << size);
  correctBits(random, size, count - countBits(mask, words));
}

/** Gives one cell its share of each subset. `taken` counts the members that earlier cells gave. */
function drawCell(job: SubsetJob, { start, size, tied }: Cell, random: Random, taken: Int32Array, sums: Float64Array): void {
  const words = Math.ceil(size / 32);
  for (let resample = 0; resample < sums.length; resample++) {
    let count = 0;
    if (job.size !== undefined) {
      count = hypergeometricVariate(random, size, job.values.length - start - size, job.size - taken[resample]);
      taken[resample] += count;
      if (!tied) chooseBits(random, size, words, count);
    } else if (tied) count = binomialVariate(random, size, 0.5);
    else random.fill(mask, words);
    sums[resample] += tied ? count * job.values[start] : maskedSum(mask, words, tables);
  }
}

/** The sum of each random subset: a shuffled group, or the differences whose signs are flipped. */
function drawSubsetSums(job: SubsetJob, random: Random, resamples: number): Float64Array {
  const sums = new Float64Array(resamples);
  const taken = new Int32Array(resamples);
  for (const cell of job.cells) {
    if (!cell.tied) tabulate(job.values, cell);
    drawCell(job, cell, random, taken, sums);
  }
  return sums;
}

export const subsetSums = resampler<SubsetJob>(
  "subset-sums",
  ({ cells, size }) => (size === undefined ? costOf(cells, 20, 0.11) : costOf(cells, 300, 0.17)),
  drawSubsetSums,
  96,
);
