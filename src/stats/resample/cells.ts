import { spreadScale } from "../describe";
import { BLOCK } from "./block";

/**
 * A stretch of rows. Every fast way of resampling here first shares a resample's draws among the cells, by the
 * exact distribution, and then draws within one cell at a time. A tied cell holds one value, so needs no draws.
 */
export interface Cell {
  start: number;
  size: number;
  tied: boolean;
}

/** A cell's share costs about as much as drawing this many values. */
const WORTH_A_CELL = 128;

/** About `most` values, evenly spaced. */
function probe(values: Float64Array, most: number): Float64Array {
  const some = new Float64Array(Math.min(values.length, Math.ceil(most)));
  for (let i = 0; i < some.length; i++) some[i] = values[Math.floor((i * values.length) / some.length)];
  return some;
}

/** A value from the middle of the data, which no outlier can move. */
export function middleValue(values: Float64Array): number {
  const some = probe(values, 101).sort();
  return some[some.length >> 1];
}

/** Sums of these keep their digits when the values share a large offset, and their squares stay in range. */
export interface Centred {
  /** Each value is `centre` + `scale` × its deviation. */
  deviations: Float64Array;
  centre: number;
  scale: number;
}

export function centred(values: Float64Array): Centred {
  const centre = middleValue(values);
  const scale = spreadScale(values, centre);
  const deviations = new Float64Array(values.length);
  for (let i = 0; i < values.length; i++) deviations[i] = (values[i] - centre) / scale;
  return { deviations, centre, scale };
}

/** The values, with the copies of each common one side by side. Missing one costs only time. */
export function gatherTies(values: Float64Array): Float64Array {
  const some = probe(values, values.length / (WORTH_A_CELL / 4)).sort();
  const slots = new Map<number, number>();
  for (let i = 3; i < some.length; i++) if (some[i] === some[i - 3] && !slots.has(some[i])) slots.set(some[i], slots.size);
  if (slots.size === 0) return values;

  const gathered = new Float64Array(values.length);
  const copies = new Int32Array(slots.size);
  let filled = 0;
  for (let i = 0; i < values.length; i++) {
    const slot = slots.get(values[i]);
    if (slot === undefined) gathered[filled++] = values[i];
    else copies[slot]++;
  }
  for (const [value, slot] of slots) gathered.fill(value, filled, (filled += copies[slot]));
  return gathered;
}

/** A way to cut the rows from one up to another into cells. */
export type Cut = (from: number, to: number) => Cell[];

/** Cells of `most` rows, and one of what is left. */
export function evenCells(most: number): Cut {
  return (from, to) =>
    Array.from({ length: Math.ceil((to - from) / most) }, (_, index) => {
      const start = from + index * most;
      return { start, size: Math.min(most, to - start), tied: false };
    });
}

/** Cells of a block each, and what is left in ever smaller powers of two, so that random bits index them without bias. */
export function blocks(from: number, to: number): Cell[] {
  const cells: Cell[] = [];
  for (let start = from, size = BLOCK; start < to; start += size) {
    while (size > to - start) size >>= 1;
    cells.push({ start, size, tied: false });
  }
  return cells;
}

/** Each long run of one value is a tied cell, and the rows between are `cut`. */
export function cellsOf(values: Float64Array, cut: Cut): Cell[] {
  const parts: Cell[][] = [];
  let done = 0;
  // A long run cannot fall between two of these stops.
  for (let stop = 0; stop < values.length; stop += WORTH_A_CELL) {
    let [start, end] = [stop, stop + 1];
    if (stop < done) continue;
    while (start > done && values[start - 1] === values[stop]) start--;
    while (end < values.length && values[end] === values[stop]) end++;
    if (end - start < WORTH_A_CELL) continue;
    parts.push(cut(done, start), [{ start, size: end - start, tied: true }]);
    done = end;
  }
  return [...parts.flat(), ...cut(done, values.length)];
}

/** Rough nanoseconds for one resample: `perCell` for each share, and `perValue` for each value that is not in a tied cell. */
export function costOf(cells: readonly Cell[], perCell: number, perValue: number): number {
  return cells.reduce((cost, { size, tied }) => cost + perCell + (tied ? 0 : size * perValue), 0);
}
