import type { Bin } from "../shape";

const BINS = 50;

/**
 * A histogram of ascending replicates. Those of rounded data lie on a lattice, so each
 * bin spans a whole number of its steps: otherwise some bins would hold one more step than others, or none.
 */
export function latticeBins(ascending: ArrayLike<number>, weightOf: (index: number) => number = () => 1): Bin[] {
  const [least, range] = [ascending[0], ascending[ascending.length - 1] - ascending[0]];
  let step = range || Math.abs(least) || 1;
  for (let i = 1; i < ascending.length; i++) {
    const gap = ascending[i] - ascending[i - 1];
    if (gap > 1e-6 * range && gap < step) step = gap;
  }
  const width = step * Math.max(1, Math.ceil(range / BINS / step));
  const binOf = (value: number): number => Math.floor((value - least + step / 2) / width);
  const edge = (bin: number): number => least - step / 2 + bin * width;
  const bins = Array.from({ length: binOf(least + range) + 1 }, (_, bin) => ({ low: edge(bin), high: edge(bin + 1), count: 0 }));
  for (let i = 0; i < ascending.length; i++) bins[Math.min(bins.length - 1, binOf(ascending[i]))].count += weightOf(i);
  return bins;
}
