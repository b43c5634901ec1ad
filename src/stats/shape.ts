import { tickStep } from "d3-array";
import { decimalScale, extent, type Interval } from "./describe";
import { standardNormal } from "./distributions/normal";
import { quantileOfSorted, quantiles } from "./order";

export interface Bin {
  low: number;
  high: number;
  count: number;
}

export interface Box {
  q1: number;
  median: number;
  q3: number;
  /** The furthest values within 1.5 interquartile ranges of the box (Tukey 1977). */
  whiskers: Interval;
}

function binOf(value: number, start: number, width: number): number {
  return ((value - start) / width + 1e-9) | 0;
}

function countBins(values: Float64Array, start: number, width: number, counts: Int32Array): void {
  for (let i = 0; i < values.length; i++) counts[binOf(values[i], start, width)]++;
}

/** Bins of a round width near the Freedman-Diaconis one. Whole numbers get bins centred on them. */
export function histogram(values: Float64Array, mostBins: number = 60): Bin[] {
  const [min, max] = extent(values);
  if (!(max - min > 1e-13 * Math.abs(max) + 1e-305)) {
    const half = Math.abs(min) / 100 || 0.5;
    return values.length === 0 ? [] : [{ low: min - half, high: max + half, count: values.length }];
  }
  const [q1, q3] = quantiles(values, [0.25, 0.75]);
  const wanted = (max - min) / ((2 * (q3 - q1)) / Math.cbrt(values.length));
  const step = tickStep(min, max, Math.min(mostBins, Math.max(wanted, Math.log2(values.length) + 2)));
  const unitBins = step <= 1 && max - min >= 1 && decimalScale(values) === 1;
  const width = unitBins ? 1 : step;
  const start = unitBins ? min - 0.5 : Math.floor(min / width) * width;
  const counts = new Int32Array(binOf(max, start, width) + 1);
  countBins(values, start, width, counts);
  return Array.from(counts, (count, index) => ({ low: start + index * width, high: start + (index + 1) * width, count }));
}

/** The rows that lie in the chosen bins of their `histogram`. */
export function rowsInBins(values: Float64Array, [{ low, high }]: readonly Bin[], chosen: readonly boolean[]): number[] {
  const rows: number[] = [];
  for (let row = 0; row < values.length; row++) if (chosen[binOf(values[row], low, high - low)]) rows.push(row);
  return rows;
}

export function box(values: Float64Array): Box {
  const [q1, median, q3] = quantiles(values, [0.25, 0.5, 0.75]);
  const reach = 1.5 * (q3 - q1);
  let [low, high] = [q1, q3];
  for (let i = 0; i < values.length; i++) {
    if (values[i] < low && values[i] >= q1 - reach) low = values[i];
    if (values[i] > high && values[i] <= q3 + reach) high = values[i];
  }
  return { q1, median, q3, whiskers: [low, high] };
}

/** Up to about `most` ranks from 0 to n − 1, evenly spread, with the first and last few all kept. */
export function spreadRanks(n: number, most: number): number[] {
  if (n <= most) return [...Array(n).keys()];
  const tail = Math.floor(most / 10);
  const middle = Array.from(
    { length: most - 2 * tail },
    (_, index) => tail + Math.round((index * (n - 2 * tail - 1)) / (most - 2 * tail - 1)),
  );
  return [...Array(tail).keys(), ...middle, ...Array.from({ length: tail }, (_, index) => n - tail + index)];
}

/** The corners of the empirical distribution function, to be joined by steps. */
export function ecdf(ascending: Float64Array, most: number = 300): { x: number; y: number }[] {
  const n = ascending.length;
  return [{ x: ascending[0], y: 0 }, ...spreadRanks(n, most).map((rank) => ({ x: ascending[rank], y: (rank + 1) / n }))];
}

/** Sorted values against normal quantiles, and the line through their quartiles, as R draws them. */
export function normalQq(
  ascending: Float64Array,
  most: number = 400,
): {
  points: { x: number; y: number; rank: number }[];
  line(z: number): number;
  band(z: number, confidence: number): { low: number; high: number };
} {
  const n = ascending.length;
  const offset = n <= 10 ? 3 / 8 : 1 / 2;
  const points = spreadRanks(n, most).map((rank) => ({
    x: standardNormal.quantile((rank + 1 - offset) / (n + 1 - 2 * offset)),
    y: ascending[rank],
    rank,
  }));
  const [q1, q3] = [quantileOfSorted(ascending, 0.25), quantileOfSorted(ascending, 0.75)];
  const slope = (q3 - q1) / (2 * standardNormal.quantile(0.75));
  const line = (z: number): number => (q1 + q3) / 2 + z * slope;
  // The large-sample standard error of a quantile.
  const band = (z: number, confidence: number): { low: number; high: number } => {
    const error = (slope * Math.sqrt((standardNormal.below(z) * standardNormal.above(z)) / n)) / standardNormal.density(z);
    const reach = error * standardNormal.upperQuantile((1 - confidence) / 2);
    return { low: line(z) - reach, high: line(z) + reach };
  };
  return { points, line, band };
}

/** `count` evenly spaced values, both ends included. */
export function grid([low, high]: Interval, count: number): number[] {
  return Array.from({ length: count }, (_, index) => low + ((high - low) * index) / (count - 1));
}

/** A Gaussian kernel density at `count` even steps across `span`, on any scale. Binning first keeps it linear in the values. */
export function densityHeights(values: Float64Array, [low, high]: Interval, bandwidth: number, count: number): number[] {
  const perUnit = (count - 1) / (high - low);
  const bins = new Float64Array(count);
  for (let i = 0; i < values.length; i++) bins[Math.floor((values[i] - low) * perUnit + 0.5)]++;
  const steps = Math.max(1, bandwidth * perUnit);
  const kernel = Array.from(bins, (_, distance) => Math.exp(-((distance / steps) ** 2) / 2));
  return Array.from(bins, (_, at) => bins.reduce((height, times, from) => height + times * kernel[Math.abs(at - from)], 0));
}
