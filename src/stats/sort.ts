import { around, deal, divide, type Keyed, MOST_BUCKETS } from "./buckets";

/** No more values than this are sorted by insertion. */
const FEW = 24;
/** Values that are still together after this many rounds span dozens of powers of ten, and get a comparison sort. */
const MOST_ROUNDS = 8;
/** The built-in sort is quicker on fewer values. */
const BUCKETS_FROM = 4096;

function insertionSort({ values, indices }: Keyed, start: number, end: number): void {
  let last = start < end ? values[start] : 0;
  for (let i = start + 1; i < end; i++) {
    const value = values[i];
    if (last <= value) {
      last = value;
      continue;
    }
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

export function emptyKeyed(length: number, indexed: boolean): Keyed {
  return { values: new Float64Array(length), indices: indexed ? new Int32Array(length) : undefined };
}

function copy({ values, indices }: Keyed, into: Keyed): void {
  into.values.set(values);
  into.indices?.set(indices ?? into.indices.map((_, index) => index));
}

/** The next bucket with more than a few values, given where the one before `first` ends. */
function crowdedFrom(ends: Int32Array, first: number, from: number): number {
  let bucket = first;
  for (let start = from; bucket < ends.length && ends[bucket] - start <= FEW;) start = ends[bucket++];
  return bucket;
}

/** The cursors of each round, kept because most buckets take less time to sort than a new list takes to make. */
const cursorsOfRound: Int32Array[] = [];

function cursorsFor(round: number, values: number): Int32Array {
  return (cursorsOfRound[round] ??= new Int32Array(MOST_BUCKETS)).subarray(0, Math.min(values + 1, MOST_BUCKETS));
}

/** A stable sort that deals the values into buckets, and each crowded bucket again. There must be no NaN. */
export function bucketSort(given: Keyed, result: Keyed): Keyed {
  const { values } = given;
  const indexed = result.indices !== undefined;
  let spare = emptyKeyed(0, indexed);
  /** Sorts a stretch of the result. In the first round its values are still to be fetched. */
  function sort(start: number, end: number, round: number): void {
    const cursors = cursorsFor(round, end - start);
    const ruler = round < MOST_ROUNDS ? divide(round === 0 ? values : result.values, start, end, cursors) : "indivisible";
    if (typeof ruler === "string") {
      if (round === 0) copy(given, result);
      if (ruler === "indivisible") comparisonSort(part(result, start, end));
      return;
    }
    if (round > 0) {
      if (spare.values.length < end - start) spare = emptyKeyed(Math.ceil(1.25 * (end - start)), indexed);
      copy(part(result, start, end), spare);
    }
    deal(round === 0 ? given : spare, end - start, ruler, cursors, result);
    let settled = start;
    for (let bucket = crowdedFrom(cursors, 0, start); bucket < cursors.length; bucket = crowdedFrom(cursors, bucket + 1, settled)) {
      const first = bucket === 0 ? start : cursors[bucket - 1];
      insertionSort(result, settled, first);
      sort(first, (settled = cursors[bucket]), round + 1);
    }
    insertionSort(result, settled, end);
  }
  sort(0, values.length, 0);
  return result;
}

/** A long list is sorted into `room`, if there is any. */
export function sortedCopy(values: Float64Array, room?: Float64Array): Float64Array {
  if (values.length < BUCKETS_FROM) return values.slice().sort();
  const into = room?.subarray(0, values.length) ?? new Float64Array(values.length);
  return bucketSort({ values, indices: undefined }, { values: into, indices: undefined }).values;
}

/** The values that would stand at these ranks, from 0, once sorted. Only the buckets that hold them are sorted. */
export function valuesAtRanks(values: Float64Array, ranks: readonly number[]): number[] {
  const some = (values.length > 4 * FEW && around(values, ranks)) || { values, ranks };
  const ascending = sortedCopy(some.values);
  return some.ranks.map((rank) => ascending[rank]);
}
