// The resampling that no sharing among cells can shorten: each row is drawn in turn.
import type { Random } from "../random";
import { resampler } from "./replicates";
import { sumOfRanks } from "./sums";

const BATCH = 1024;
const rows = new Int32Array(BATCH);

/** Writes `count` uniform rows, the first below `bound` and each next one below `shrink` less (Lemire 2019). */
function drawRows(random: Random, into: Int32Array, count: number, bound: number, shrink: number): void {
  random.fill(into, count);
  for (let i = 0, below = bound; i < count; i++, below -= shrink) {
    const low = Math.imul(into[i], below) >>> 0;
    // These few words would favour some rows.
    const unfair = low < below && low < 2 ** 32 % below;
    into[i] = unfair ? random.below(below) : ((into[i] >>> 0) * below - low) / 2 ** 32 + 0.5;
  }
}

/** Moves `size` values, chosen at random and in random order, to the end (Fisher and Yates). */
function shuffleEnd(random: Random, values: Float64Array, size: number): void {
  for (let left = values.length; left > values.length - size;) {
    const count = Math.min(BATCH, left - values.length + size);
    drawRows(random, rows, count, left, 1);
    for (let i = 0; i < count; i++) {
      const value = values[rows[i]];
      values[rows[i]] = values[--left];
      values[left] = value;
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
  ({ x }) => 3 * x.length + 50,
  ({ x, y }, random, resamples) => {
    const shuffled = y.slice();
    return new Float64Array(resamples).map(() => {
      shuffleEnd(random, shuffled, shuffled.length);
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
  const sums = new Float64Array(2 * resamples);
  for (let at = 0; at < sums.length; at += 2) {
    if (!replace) shuffleEnd(random, values, size);
    let total = 0;
    let squares = 0;
    for (let done = 0; done < size; done += BATCH) {
      const count = Math.min(BATCH, size - done);
      if (replace) drawRows(random, rows, count, n, 0);
      for (let i = 0; i < count; i++) {
        const value = values[replace ? rows[i] : n - 1 - done - i];
        total += value;
        squares += value * value;
      }
    }
    sums[at] = total;
    sums[at + 1] = squares;
  }
  return sums;
}

export const sampledSums = resampler<SamplesJob>("sampled-sums", ({ size }) => 4 * size + 30, drawSamples);

interface WindowJob {
  ascending: Float64Array;
  /** Where each row stands among them. */
  ranks: Int32Array;
  /** Positions in the sorted resample, which need not be whole. */
  window: [from: number, to: number];
}

/** The mean of a window of each sorted resample. The same stream draws the same rows of any column. */
function drawWindowMeans({ ascending, ranks, window: [from, to] }: WindowJob, random: Random, resamples: number): Float64Array {
  const n = ranks.length;
  const counts = new Int32Array(n);
  return new Float64Array(resamples).map(() => {
    counts.fill(0);
    for (let done = 0; done < n; done += BATCH) {
      const count = Math.min(BATCH, n - done);
      drawRows(random, rows, count, n, 0);
      for (let i = 0; i < count; i++) counts[ranks[rows[i]]]++;
    }
    return sumOfRanks(ascending, counts, from, to) / (to - from);
  });
}

export const resampledWindowMeans = resampler<WindowJob>("resampled-window-means", ({ ranks }) => 4 * ranks.length + 50, drawWindowMeans);
