import { extent } from "./describe";

/** Few enough for the ends of all the buckets to stay in the processor's cache. */
const MOST_BUCKETS = 4096;
/** No more values than this are sorted by insertion. */
const FEW = 24;
/** Values that are still together after this many rounds span dozens of powers of ten, and get a comparison sort. */
const MOST_ROUNDS = 8;

/** Values, and if their order is wanted, the index that each came from. */
interface Keyed {
  values: Float64Array;
  indices?: Int32Array;
}

/** Equal steps of value. A value's bucket is the whole part of (value − `low`) × `perUnit`, which rounding keeps in order. */
interface Buckets {
  low: number;
  /** Infinite if the values are all the same, and otherwise not positive if they cannot be divided. */
  perUnit: number;
}

function bucketsOf(values: Float64Array, count: number): Buckets {
  const [low, high] = extent(values);
  const perUnit = (count - 0.5) / (high - low);
  return { low, perUnit: low === high ? Infinity : perUnit < Infinity ? perUnit : 0 };
}

function tally(values: Float64Array, { low, perUnit }: Buckets, sizes: Int32Array): void {
  for (let i = 0; i < values.length; i++) sizes[((values[i] - low) * perUnit) | 0]++;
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
function deal({ values, indices }: Keyed, { low, perUnit }: Buckets, cursors: Int32Array, into: Keyed): void {
  const { values: dealt, indices: dealtIndices } = into;
  for (let i = 0; i < values.length; i++) {
    const at = cursors[((values[i] - low) * perUnit) | 0]++;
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
  let spare = emptyKeyed(0, false);
  function sort(source: Keyed, target: Keyed, round: number): void {
    const { length } = source.values;
    const count = Math.min(MOST_BUCKETS, 2 * length);
    const buckets = bucketsOf(source.values, count);
    if (buckets.perUnit === Infinity || !(buckets.perUnit > 0) || round === MOST_ROUNDS) {
      if (source !== target) copy(source, target);
      if (buckets.perUnit !== Infinity) comparisonSort(target);
      return;
    }
    if (source === target) {
      if (spare.values.length < length) spare = emptyKeyed(Math.min(2 * length, values.length), indexed);
      copy(target, (source = part(spare, 0, length)));
    }
    const cursors = (cursorsOfRound[round] ??= new Int32Array(MOST_BUCKETS)).subarray(0, count).fill(0);
    tally(source.values, buckets, cursors);
    accumulate(cursors);
    deal(source, buckets, cursors, target);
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

/** The next bucket with more than a few values. */
function crowdedFrom(ends: Int32Array, first: number): number {
  let bucket = first;
  for (let start = first === 0 ? 0 : ends[first - 1]; bucket < ends.length && ends[bucket] - start <= FEW;) start = ends[bucket++];
  return bucket;
}
