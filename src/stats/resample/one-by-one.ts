// The resampling that no sharing among cells can shorten: each row is drawn in turn.
import type { Random } from "../random";
import { resampler } from "./replicates";

/** Fills `rows` with uniform draws from 0 to `bound` − 1. One that is too large is written over, which needs no branch. */
function drawRows(random: Random, rows: Int32Array, words: Int32Array, bound: number): void {
  const reach = -1 >>> Math.clz32((bound - 1) | 1);
  for (let filled = 0; filled < rows.length;) {
    const tries = rows.length - filled;
    random.fill(words, tries);
    for (let i = 0; i < tries; i++) {
      const row = words[i] & reach;
      rows[filled] = row;
      filled += (row - bound) >>> 31;
    }
  }
}

export function sumOfProducts(x: Float64Array, y: Float64Array): number {
  let total = 0;
  for (let i = 0; i < x.length; i++) total += x[i] * y[i];
  return total;
}

/** Σxy, with y shuffled. */
export const shuffledProducts = resampler<{ x: Float64Array; y: Float64Array }>(
  "shuffled-products",
  ({ x }) => 4 * x.length + 50,
  ({ x, y }, random, resamples) => {
    const shuffled = y.slice();
    return new Float64Array(resamples).map(() => {
      random.shuffle(shuffled);
      return sumOfProducts(x, shuffled);
    });
  },
);

interface SamplesJob {
  population: Float64Array;
  size: number;
  replace: boolean;
}

/** Σx and Σx² of each sample. */
function drawSamples({ population, size, replace }: SamplesJob, random: Random, resamples: number): Float64Array {
  const n = population.length;
  const values = replace ? population : population.slice();
  const [rows, words] = [new Int32Array(size), new Int32Array(size)];
  const sums = new Float64Array(2 * resamples);
  for (let at = 0; at < sums.length; at += 2) {
    if (replace) drawRows(random, rows, words, n);
    else random.shuffle(values, size);
    let total = 0;
    let squares = 0;
    for (let i = 0; i < size; i++) {
      const value = values[replace ? rows[i] : n - 1 - i];
      total += value;
      squares += value * value;
    }
    sums[at] = total;
    sums[at + 1] = squares;
  }
  return sums;
}

export const sampledSums = resampler<SamplesJob>("sampled-sums", ({ size }) => 4 * size + 30, drawSamples);
