import { bisectRight } from "d3-array";
import { extent } from "./describe";

/** Few enough for the ends of all the buckets to stay in the processor's cache. */
const MOST_BUCKETS = 2048;
/** No more values than this are sorted by insertion. */
const FEW = 24;
/** Values that are still together after this many rounds span dozens of powers of ten, and get a comparison sort. */
const MOST_ROUNDS = 8;

/** The built-in sort is quicker on fewer values. */
const BUCKETS_FROM = 4096;

/** Values, and if their order is wanted, the index that each came from. */
interface Keyed {
  values: Float64Array;
  indices?: Int32Array;
}

/** Finding each value's bucket in a loop of its own lets the processor run ahead, here and in the loops that use them. */
function writeHomes(values: Float64Array, low: number, perUnit: number, homes: Uint16Array): void {
  for (let i = 0; i < values.length; i++) homes[i] = (values[i] - low) * perUnit;
}

function tally(homes: Uint16Array, length: number, sizes: Int32Array): void {
  for (let i = 0; i < length; i++) sizes[homes[i]]++;
}

/** Cuts the range of the values into equal steps, if it can. Writes each value's bucket, and where each bucket starts in sorted order. */
function divide(values: Float64Array, homes: Uint16Array, starts: Int32Array): "divided" | "constant" | "indivisible" {
  const range = extent(values);
  const perUnit = (starts.length - 0.5) / (range[1] - range[0]);
  if (!(perUnit > 0 && perUnit < Infinity)) return range[0] === range[1] ? "constant" : "indivisible";
  writeHomes(values, range[0], perUnit, homes);
  tally(homes, values.length, starts.fill(0));
  accumulate(starts);
  return "divided";
}

/** Turns sizes into where each would start if they lay end to end, and gives their total. */
export function accumulate(sizes: Int32Array): number {
  let total = 0;
  for (let i = 0; i < sizes.length; i++) {
    const size = sizes[i];
    sizes[i] = total;
    total += size;
  }
  return total;
}

/** Each bucket's cursor moves from its start to its end. */
function deal({ values, indices }: Keyed, homes: Uint16Array, cursors: Int32Array, into: Keyed): void {
  const { values: dealt, indices: dealtIndices } = into;
  for (let i = 0; i < values.length; i++) {
    const at = cursors[homes[i]]++;
    dealt[at] = values[i];
    if (dealtIndices) dealtIndices[at] = indices ? indices[i] : i;
  }
}

function insertionSort({ values, indices }: Keyed, start: number, end: number): void {
  for (let i = start + 1; i < end; i++) {
    const value = values[i];
    if (values[i - 1] <= value) continue;
    const index = indices ? indices[i] : 0;
    let at = i;
    for (; at > start && values[at - 1] > value; at--) {
      values[at] = values[at - 1];
      if (indices) indices[at] = indices[at - 1];
    }
    values[at] = value;
    if (indices) indices[at] = index;
  }
}

function copy({ values, indices }: Keyed, into: Keyed): void {
  into.values.set(values);
  into.indices?.set(indices ?? into.indices.map((_, index) => index));
}

function comparisonSort({ values, indices }: Keyed): void {
  indices?.set(
    indices
      .map((_, at) => at)
      .sort((a, b) => values[a] - values[b] || a - b)
      .map((at) => indices[at]),
  );
  values.sort();
}

function part({ values, indices }: Keyed, start: number, end: number): Keyed {
  return { values: values.subarray(start, end), indices: indices?.subarray(start, end) };
}

function emptyKeyed(length: number, indexed: boolean): Keyed {
  return { values: new Float64Array(length), indices: indexed ? new Int32Array(length) : undefined };
}

/** The cursors of each round, kept because most buckets take less time to sort than a new list takes to make. */
const cursorsOfRound: Int32Array[] = [];

/** A stable sort that deals the values into buckets, and each crowded bucket again. There must be no NaN. */
export function bucketSort(values: Float64Array, indexed: boolean): Keyed {
  const into = emptyKeyed(values.length, indexed);
  const homes = new Uint16Array(values.length);
  let spare = emptyKeyed(0, false);
  function sort(source: Keyed, target: Keyed, round: number): void {
    const { length } = source.values;
    const cursors = (cursorsOfRound[round] ??= new Int32Array(MOST_BUCKETS)).subarray(0, Math.min(2 * length, MOST_BUCKETS));
    const outcome = round < MOST_ROUNDS ? divide(source.values, homes, cursors) : "indivisible";
    if (outcome !== "divided") {
      if (source !== target) copy(source, target);
      if (outcome === "indivisible") comparisonSort(target);
      return;
    }
    if (source === target) {
      if (spare.values.length < length) spare = emptyKeyed(Math.min(2 * length, values.length), indexed);
      copy(target, (source = part(spare, 0, length)));
    }
    deal(source, homes, cursors, target);
    finish(target, cursors, round + 1);
  }
  function finish(dealt: Keyed, ends: Int32Array, round: number): void {
    let settled = 0;
    for (let bucket = crowdedFrom(ends, 0); bucket < ends.length; bucket = crowdedFrom(ends, bucket + 1)) {
      const start = bucket === 0 ? 0 : ends[bucket - 1];
      insertionSort(dealt, settled, start);
      const crowd = part(dealt, start, (settled = ends[bucket]));
      sort(crowd, crowd, round);
    }
    insertionSort(dealt, settled, dealt.values.length);
  }
  sort({ values, indices: undefined }, into, 0);
  return into;
}

export function sortedCopy(values: Float64Array): Float64Array {
  return values.length < BUCKETS_FROM ? values.slice().sort() : bucketSort(values, false).values;
}

/** The next bucket with more than a few values. */
function crowdedFrom(ends: Int32Array, first: number): number {
  let bucket = first;
  for (let start = first === 0 ? 0 : ends[first - 1]; bucket < ends.length && ends[bucket] - start <= FEW;) start = ends[bucket++];
  return bucket;
}

/** Deals only to the buckets whose cursors are not negative. */
function dealSome(values: Float64Array, homes: Uint16Array, cursors: Int32Array, into: Float64Array): void {
  for (let i = 0; i < values.length; i++) if (cursors[homes[i]] >= 0) into[cursors[homes[i]]++] = values[i];
}

/** The values that would stand at these ranks, from 0, once sorted. Only the buckets that hold them are copied. */
export function valuesAtRanks(values: Float64Array, ranks: readonly number[]): number[] {
  const [homes, starts] = [new Uint16Array(values.length), new Int32Array(Math.min(MOST_BUCKETS, values.length >> 3))];
  const outcome = values.length > 4 * FEW ? divide(values, homes, starts) : "indivisible";
  if (outcome !== "divided") {
    const ascending = outcome === "constant" ? values : sortedCopy(values);
    return ranks.map((rank) => ascending[rank]);
  }
  const wanted = ranks.map((rank) => bisectRight(starts, rank) - 1);
  const cursors = new Int32Array(starts.length).fill(-1);
  let kept = 0;
  for (const bucket of new Set(wanted.toSorted((a, b) => a - b))) {
    cursors[bucket] = kept;
    kept += (starts[bucket + 1] ?? values.length) - starts[bucket];
  }
  const places = ranks.map((rank, index) => cursors[wanted[index]] + rank - starts[wanted[index]]);
  const some = new Float64Array(kept);
  dealSome(values, homes, cursors, some);
  const ascending = sortedCopy(some);
  return places.map((place) => ascending[place]);
}
