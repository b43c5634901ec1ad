import type { Cores } from "../../base/cores";
import { generate, mean, moments, sum } from "../describe";
import { interpolate, quantileOfSorted, quantilePosition, sorted } from "../order";
import type { Width } from "./block";
import { blocks, cellsOf, centred, gatherTies } from "./cells";
import { sumOfProducts } from "./one-by-one";
import { resampledQuantiles } from "./order-statistics";
import { pairedWindowMeans, type Window } from "./paired-windows";
import type { Draws } from "./replicates";
import { resampledSums } from "./sums";

/** A statistic of one sample, with the fastest exact way to resample it. */
export interface Resampleable {
  estimate: number;
  /** For a statistic of the sorted values: they, and the window of them that it is the mean of. */
  ordered?: { values: Float64Array; window: Window };
  /** With `byRow`, the same `draws` take the same rows of any sample of this length. Not for one that is `ordered`. */
  replicates(draws: Draws, cores: Cores, byRow?: boolean): Promise<Float64Array>;
  /** The statistic with each row left out in turn. Linear in n. */
  jackknife(): Float64Array;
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
  return resampledSums.run({ x, cells: byRow ? blocks(0, x.length) : cellsOf(x, blocks), width, size, trimmed: 0 }, draws, cores);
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

export function quantileOf(values: Float64Array, probability: number): Resampleable {
  const n = values.length;
  const ascending = sorted(values);
  const { index, weight } = quantilePosition(n, probability);
  return {
    estimate: quantileOfSorted(ascending, probability),
    ordered: { values, window: [index + weight, Math.min(n, index + weight + 1)] },
    replicates: (draws, cores) => resampledQuantiles.run({ ascending, probability }, draws, cores),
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
    ordered: { values, window: [trimmed, n - trimmed] },
    async replicates(draws, cores) {
      const { deviations: x, centre, scale } = centred(ascending);
      const sums = await resampledSums.run({ x, cells: cellsOf(x, blocks), width: 1, size: n, trimmed }, draws, cores);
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

/** The replicates of one statistic on each sample. Samples that are `paired` take the same rows, and others draw apart. */
export async function replicatesOf(
  parts: readonly Resampleable[],
  paired: boolean,
  { resamples, seed }: Omit<Draws, "stream">,
  cores: Cores,
): Promise<Float64Array[]> {
  const ordered = parts.flatMap((part) => part.ordered ?? []);
  if (!paired || ordered.length === 0)
    return Promise.all(parts.map((part, index) => part.replicates({ resamples, seed, stream: paired ? 0 : index }, cores, paired)));
  const columns = ordered.map(({ values }) => values);
  const means = await pairedWindowMeans(columns, ordered[0].window, { resamples, seed, stream: 0 }, cores);
  return [0, 1].map((side) => generate(resamples, (resample) => means[2 * resample + side]));
}
