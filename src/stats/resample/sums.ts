import { binomialVariate } from "../binomial-variate";
import type { Random } from "../random";
import { resampler } from "./replicates";

/** A block fits the fastest cache, and one random word holds three indices into it. */
const BLOCK = 1024;

/** The sum of `count` values drawn from a block whose size, `mask` + 1, is a power of two. */
function sumOfDraws(block: Float64Array, mask: number, words: Int32Array, count: number): number {
  const whole = Math.floor(count / 3);
  let first = 0;
  let second = 0;
  let third = 0;
  for (let i = 0; i < whole; i++) {
    const word = words[i];
    first += block[word & mask];
    second += block[(word >>> 10) & mask];
    third += block[(word >>> 20) & mask];
  }
  for (let extra = 0; extra < count - 3 * whole; extra++) first += block[(words[whole] >>> (10 * extra)) & mask];
  return first + second + third;
}

/**
 * The sum of each resample. How many of a resample's draws fall in each block is multinomial, and
 * within a block they are uniform, so this is the plain bootstrap taken in a cache-friendly order.
 */
function drawSums(values: Float64Array, random: Random, resamples: number): Float64Array {
  const n = values.length;
  const sums = new Float64Array(resamples);
  const drawsLeft = new Int32Array(resamples).fill(n);
  let words = new Int32Array(BLOCK);
  for (let start = 0, size = BLOCK; start < n; start += size) {
    while (size > n - start) size /= 2;
    const block = values.subarray(start, start + size);
    for (let resample = 0; resample < resamples; resample++) {
      const count = binomialVariate(random, drawsLeft[resample], size / (n - start));
      const wordCount = Math.floor(count / 3) + 1;
      if (wordCount > words.length) words = new Int32Array(wordCount);
      random.fill(words, wordCount);
      sums[resample] += sumOfDraws(block, size - 1, words, count);
      drawsLeft[resample] -= count;
    }
  }
  return sums;
}

export const resampledSums = resampler<Float64Array>("resampled-sums", (values) => values.length + 500, drawSums);
