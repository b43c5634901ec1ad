import { binomialVariate } from "../binomial-variate";
import type { Random } from "../random";
import { resampler } from "./replicates";

/** A block fits the fastest cache, and one random word holds three indices into it. */
const BLOCK = 1024;
const block = new Float64Array(BLOCK);

/**
 * The sum of each resample. How many of a resample's draws fall in each block is multinomial, and
 * within a block they are uniform, so this is the plain bootstrap taken in a cache-friendly order.
 */
function drawSums(values: Float64Array, random: Random, resamples: number): Float64Array {
  const n = values.length;
  const sums = new Float64Array(resamples);
  const drawsLeft = new Int32Array(resamples).fill(n);

  for (let start = 0, size = BLOCK; start < n; start += size) {
    // The last values go in ever smaller powers of two, repeated to fill the block.
    while (size > n - start) size /= 2;
    for (let at = 0; at < BLOCK; at++) block[at] = values[start + (at & (size - 1))];
    for (let resample = 0; resample < resamples; resample++) {
      const count = binomialVariate(random, drawsLeft[resample], size / (n - start));
      sums[resample] += random.sumOfDraws(block, count);
      drawsLeft[resample] -= count;
    }
  }
  return sums;
}

export const resampledSums = resampler<Float64Array>("resampled-sums", (values) => values.length / 2 + 300, drawSums);
