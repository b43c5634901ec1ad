import { bucketSort, emptyKeyed, sortedCopy, valuesAtRanks } from "./sort";

function ascends(values: Float64Array): boolean {
  for (let i = 1; i < values.length; i++) if (values[i] < values[i - 1]) return false;
  return true;
}

/** Read only: values that already ascend are not copied. There must be no NaN. The result may lie in `room`. */
export function sorted(values: Float64Array, room?: Float64Array): Float64Array {
  return ascends(values) ? values : sortedCopy(values, room);
}

/** The values in ascending order, and the index that each came from, or the one of `tags` at that index. Ties keep their order. There must be no NaN. */
export function sortedWithOrder(values: Float64Array, tags?: Int32Array): { ascending: Float64Array; order: Int32Array } {
  const { values: ascending, indices } = bucketSort({ values, indices: tags }, emptyKeyed(values.length, true));
  return { ascending, order: indices as Int32Array };
}

export function sortOrder(values: Float64Array): Int32Array {
  return sortedWithOrder(values).order;
}

export function distinctOfSorted(ascending: Float64Array): number {
  let distinct = 0;
  for (let i = 0, last = NaN; i < ascending.length; last = ascending[i++]) distinct += +(ascending[i] !== last);
  return distinct;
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

/** Type 7 quantiles in linear time. There must be no NaN. */
export function quantiles(values: Float64Array, probabilities: readonly number[]): number[] {
  const positions = probabilities.map((probability) => quantilePosition(values.length, probability));
  const ranks = positions.flatMap(({ index }) => [index, Math.min(index + 1, values.length - 1)]);
  const found = valuesAtRanks(values, ranks);
  return positions.map(({ weight }, at) => interpolate(found[2 * at], found[2 * at + 1], weight));
}

export function median(values: Float64Array): number {
  return quantiles(values, [0.5])[0];
}
