import { bisectLeft } from "d3-array";
import type { Cores } from "../../base/cores";
import { mean, moments, sum } from "../describe";
import { interpolate, quantileOfSorted, quantilePosition, sorted } from "../order";
import { BLOCK, type Width } from "./block";
import { blocks, cellsOf, centred, gatherTies } from "./cells";
import { resampledWindowMeans, sumOfProducts } from "./one-by-one";
import { resampledQuantiles } from "./order-statistics";
import type { Draws } from "./replicates";
import { resampledSums } from "./sums";

/** A statistic of one sample, with the fastest exact way to resample it. */
export interface Resampleable {
  estimate: number;
  /** With `byRow`, the same `draws` take the same rows of any sample of this length, which keeps pairs together. */
  replicates(draws: Draws, cores: Cores, byRow?: boolean): Promise<Float64Array>;
  /** The statistic with each row left out in turn. Linear in n. */
  jackknife(): Float64Array;
}

export function generate(length: number, item: (index: number) => number): Float64Array {
  const values = new Float64Array(length);
  for (let i = 0; i < length; i++) values[i] = item(i);
  return values;
}

/** The sum of squares about the mean, from plain sums. What is only their rounding is 0. */
export function squaresAbout(n: number, total: number, squares: number): number {
  const about = squares - (total * total) / n;
  return about > 1e-13 * squares ? about : 0;
}

/** Σx, or Σx and Σx², of resamples of `size` values. */
export function sumsOf(
  values: Float64Array,
  width: Width,
  size: number,
  draws: Draws,
  cores: Cores,
  byRow?: boolean,
): Promise<Float64Array> {
  const x = byRow ? values : gatherTies(values);
  return resampledSums.run({ x, cells: byRow ? blocks(0, x.length, BLOCK) : cellsOf(x, BLOCK), width, size, trimmed: 0 }, draws, cores);
}

export function meanOf(values: Float64Array): Resampleable {
  const n = values.length;
  const estimate = mean(values);
  return {
    estimate,
    async replicates(draws, cores, byRow) {
      const { deviations, centre, scale } = centred(values);
      const sums = await sumsOf(deviations, 1, n, draws, cores, byRow);
      return generate(sums.length, (resample) => centre + scale * (sums[resample] / n));
    },
    jackknife: () => generate(n, (row) => estimate - (values[row] - estimate) / (n - 1)),
  };
}

export function sdOf(values: Float64Array): Resampleable {
  const n = values.length;
  const { deviations, scale } = centred(values);
  const sd = (count: number, total: number, squares: number): number =>
    scale * Math.sqrt(squaresAbout(count, total, squares) / (count - 1));
  return {
    estimate: moments(values).sd,
    async replicates(draws, cores, byRow) {
      const sums = await sumsOf(deviations, 2, n, draws, cores, byRow);
      return generate(draws.resamples, (resample) => sd(n, sums[2 * resample], sums[2 * resample + 1]));
    },
    jackknife() {
      const [total, squares] = [sum(deviations), sumOfProducts(deviations, deviations)];
      return generate(n, (row) => sd(n - 1, total - deviations[row], squares - deviations[row] * deviations[row]));
    },
  };
}

function transformed(inner: Resampleable, transform: (value: number) => number): Resampleable {
  const each = (values: Float64Array): Float64Array => generate(values.length, (index) => transform(values[index]));
  return {
    estimate: transform(inner.estimate),
    replicates: async (...request) => each(await inner.replicates(...request)),
    jackknife: () => each(inner.jackknife()),
  };
}

export function varianceOf(values: Float64Array): Resampleable {
  return transformed(sdOf(values), (sd) => sd * sd);
}

/** The values must be positive. */
export function geometricMeanOf(values: Float64Array): Resampleable {
  return transformed(meanOf(generate(values.length, (row) => Math.log(values[row]))), Math.exp);
}

function windowMeans(
  values: Float64Array,
  ascending: Float64Array,
  window: [number, number],
  draws: Draws,
  cores: Cores,
): Promise<Float64Array> {
  const ranks = Int32Array.from(values, (value) => bisectLeft(ascending, value));
  return resampledWindowMeans.run({ ascending, ranks, window }, draws, cores);
}

export function quantileOf(values: Float64Array, probability: number): Resampleable {
  const n = values.length;
  const ascending = sorted(values);
  return {
    estimate: quantileOfSorted(ascending, probability),
    replicates(draws, cores, byRow) {
      if (!byRow) return resampledQuantiles.run({ ascending, probability }, draws, cores);
      const { index, weight } = quantilePosition(n, probability);
      return windowMeans(values, ascending, [index + weight, Math.min(n, index + weight + 1)], draws, cores);
    },
    jackknife() {
      const { index, weight } = quantilePosition(n - 1, probability);
      const without = (value: number, rank: number): number => ascending[value <= ascending[rank] ? rank + 1 : rank];
      return generate(n, (row) => interpolate(without(values[row], index), without(values[row], index + 1), weight));
    },
  };
}

/** Leaves out the share `trim` of the values at each end, rounded down as in R. It must be under a half. */
export function trimmedMeanOf(values: Float64Array, trim: number): Resampleable {
  const n = values.length;
  const ascending = sorted(values);
  const trimmed = Math.floor(n * trim);
  return {
    estimate: mean(ascending.subarray(trimmed, n - trimmed)),
    async replicates(draws, cores, byRow) {
      if (byRow) return windowMeans(values, ascending, [trimmed, n - trimmed], draws, cores);
      const { deviations: x, centre, scale } = centred(ascending);
      const sums = await resampledSums.run({ x, cells: cellsOf(x, BLOCK), width: 1, size: n, trimmed }, draws, cores);
      return generate(sums.length, (resample) => centre + scale * (sums[resample] / (n - 2 * trimmed)));
    },
    jackknife() {
      // Leaving out a value beyond the kept ones takes away the nearest of those instead.
      const cut = Math.floor((n - 1) * trim);
      const kept = ascending.subarray(cut, n - cut);
      const [centre, low, high] = [mean(kept), kept[0], kept[kept.length - 1]];
      return generate(n, (row) => centre - (Math.max(low, Math.min(high, values[row])) - centre) / (kept.length - 1));
    },
  };
}
