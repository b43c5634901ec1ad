import { bucketSort } from "./buckets";

/** The built-in sort is quicker on fewer values. */
const BUCKETS_FROM = 4096;

function ascends(values: Float64Array): boolean {
  for (let i = 1; i < values.length; i++) if (values[i] < values[i - 1]) return false;
  return true;
}

/** Read only: values that already ascend are not copied. There must be no NaN. */
export function sorted(values: Float64Array): Float64Array {
  if (ascends(values)) return values;
  return values.length < BUCKETS_FROM ? values.slice().sort() : bucketSort(values, false).values;
}

/** The values in ascending order, and the index that each came from. Ties keep their order. There must be no NaN. */
export function sortedWithOrder(values: Float64Array): { ascending: Float64Array; order: Int32Array } {
  const { values: ascending, indices } = bucketSort(values, true);
  return { ascending, order: indices as Int32Array };
}

export function sortOrder(values: Float64Array): Int32Array {
  return sortedWithOrder(values).order;
}

/** Where a type 7 quantile (Hyndman and Fan 1996) lies: `weight` of the way from this index to the next. */
export function quantilePosition(n: number, probability: number): { index: number; weight: number } {
  const position = (n - 1) * probability;
  const index = Math.floor(position + 4 * Number.EPSILON * position);
  return { index, weight: Math.max(0, position - index) };
}

export function interpolate(low: number, high: number, weight: number): number {
  return weight === 0 || low === high ? low : (1 - weight) * low + weight * high;
}

export function quantileOfSorted(ascending: Float64Array, probability: number): number {
  const { index, weight } = quantilePosition(ascending.length, probability);
  return interpolate(ascending[index], ascending[index + 1], weight);
}

/** Moves the value that belongs at `k` there, with none larger before it and none smaller after (Floyd and Rivest 1975). */
function selectInPlace(values: Float64Array, k: number, from: number, to: number): void {
  for (let left = from, right = to; left < right;) {
    const n = right - left + 1;
    if (n > 600) {
      // The same selection in a stretch around k gives a pivot just past it, toward the middle, so that little is left to search.
      const [size, share] = [n ** (2 / 3) / 2, (k - left) / n];
      const start = k - share * size + (Math.sign(share - 0.5) * Math.sqrt(size * Math.log(n))) / 2;
      selectInPlace(values, k, Math.max(left, Math.min(k, Math.floor(start))), Math.min(right, Math.max(k, Math.floor(start + size))));
    }
    const pivot = values[k];
    let i = left;
    let j = right;
    while (i <= j) {
      while (values[i] < pivot) i++;
      while (values[j] > pivot) j--;
      if (i > j) break;
      const held = values[i];
      values[i++] = values[j];
      values[j--] = held;
    }
    if (j < k) left = i;
    if (k < i) right = j;
  }
}

function leastFrom(values: Float64Array, start: number): number {
  let least = values[start];
  for (let i = start + 1; i < values.length; i++) if (values[i] < least) least = values[i];
  return least;
}

/** Type 7 quantiles in linear time. The probabilities must ascend. */
export function quantiles(values: Float64Array, probabilities: readonly number[]): number[] {
  const work = values.slice();
  let settled = 0;
  const select = (index: number): number => {
    if (index >= settled && index < work.length) {
      selectInPlace(work, index, settled, work.length - 1);
      settled = index + 1;
    }
    return work[index];
  };
  return probabilities.map((probability) => {
    const { index, weight } = quantilePosition(work.length, probability);
    return interpolate(select(index), weight === 0 ? NaN : leastFrom(work, index + 1), weight);
  });
}

export function median(values: Float64Array): number {
  return quantiles(values, [0.5])[0];
}
