import { bisectRight } from "d3-array";
import { extent } from "./describe";

// The loops here go four at a time: see “Fast loops” in docs/architecture.md.

/** Few enough for the ends of all the buckets to stay in the processor's cache. */
export const MOST_BUCKETS = 2048;

/** Equal steps from `low`. */
export interface Ruler {
  low: number;
  perUnit: number;
}

function tally(values: Float64Array, start: number, end: number, { low, perUnit }: Ruler, sizes: Int32Array): void {
  let i = start;
  for (; i <= start + ((end - start - 1) % 4); i++) sizes[((values[i] - low) * perUnit) | 0]++;
  // prettier-ignore
  for (; i < end; i += 4) {
    const a = values[i], b = values[i + 1], c = values[i + 2], d = values[i + 3];
    sizes[((a - low) * perUnit) | 0]++; sizes[((b - low) * perUnit) | 0]++; sizes[((c - low) * perUnit) | 0]++; sizes[((d - low) * perUnit) | 0]++;
  }
}

/** Turns sizes into where each would start if they lay end to end from `first`, and gives where the last would end. */
export function accumulate(sizes: Int32Array, first: number = 0): number {
  let total = first;
  for (let i = 0; i < sizes.length; i++) {
    const size = sizes[i];
    sizes[i] = total;
    total += size;
  }
  return total;
}

/** Values, and if their order is wanted, the index that each came from. */
export interface Keyed {
  values: Float64Array;
  indices?: Int32Array;
}

/** Cuts the range of some values into a step for each of `starts`, if it can, and writes where each step starts in sorted order. */
export function divide(values: Float64Array, start: number, end: number, starts: Int32Array): Ruler | "constant" | "indivisible" {
  const [low, high] = extent(values, start, end);
  const ruler = { low, perUnit: (starts.length - 0.5) / (high - low) };
  if (!(ruler.perUnit > 0 && ruler.perUnit < Infinity)) return low === high ? "constant" : "indivisible";
  tally(values, start, end, ruler, starts.fill(0));
  accumulate(starts, start);
  return ruler;
}

/**
 * Deals the first `length` values to their buckets, in order. Each bucket's cursor moves from its start to its end.
 * Without indices of its own, a value's index is where it stands.
 */
export function deal({ values, indices }: Keyed, length: number, { low, perUnit }: Ruler, cursors: Int32Array, into: Keyed): void {
  const { values: dealt, indices: dealtIndices } = into;
  let i = 0;
  for (; i <= (length - 1) % 4; i++) {
    const at = cursors[((values[i] - low) * perUnit) | 0]++;
    dealt[at] = values[i];
    if (dealtIndices) dealtIndices[at] = indices ? indices[i] : i;
  }
  // prettier-ignore
  for (; i < length; i += 4) {
    const a = values[i], b = values[i + 1], c = values[i + 2], d = values[i + 3];
    const p = cursors[((a - low) * perUnit) | 0]++, q = cursors[((b - low) * perUnit) | 0]++;
    const r = cursors[((c - low) * perUnit) | 0]++, s = cursors[((d - low) * perUnit) | 0]++;
    dealt[p] = a; dealt[q] = b; dealt[r] = c; dealt[s] = d;
    if (!dealtIndices) continue;
    const w = indices ? indices[i] : i, x = indices ? indices[i + 1] : i + 1, y = indices ? indices[i + 2] : i + 2, z = indices ? indices[i + 3] : i + 3;
    dealtIndices[p] = w; dealtIndices[q] = x; dealtIndices[r] = y; dealtIndices[s] = z;
  }
}

function keepWanted(values: Float64Array, { low, perUnit }: Ruler, wanted: Uint8Array, into: Float64Array): void {
  for (let i = 0, kept = 0; i < values.length; i++) if (wanted[((values[i] - low) * perUnit) | 0] === 1) into[kept++] = values[i];
}

/** Only the values in the buckets that hold these ranks, and the ranks among them. Nothing where the values cannot be divided. */
export function around(values: Float64Array, ranks: readonly number[]): { values: Float64Array; ranks: number[] } | undefined {
  const starts = new Int32Array(Math.min(MOST_BUCKETS, values.length >> 3));
  const ruler = divide(values, 0, values.length, starts);
  if (typeof ruler === "string") return undefined;
  const buckets = ranks.map((rank) => bisectRight(starts, rank) - 1);
  const [wanted, firsts] = [new Uint8Array(starts.length), new Int32Array(starts.length)];
  for (const bucket of buckets) [wanted[bucket], firsts[bucket]] = [1, (starts[bucket + 1] ?? values.length) - starts[bucket]];
  const some = new Float64Array(accumulate(firsts));
  keepWanted(values, ruler, wanted, some);
  return { values: some, ranks: ranks.map((rank, index) => firsts[buckets[index]] + rank - starts[buckets[index]]) };
}
