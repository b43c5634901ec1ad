import { quickselect } from "d3-array";
import { radixOrder, radixSort } from "./radix";

const RADIX_FROM = 4096;

function ascends(values: Float64Array): boolean {
  for (let i = 1; i < values.length; i++) if (values[i] < values[i - 1]) return false;
  return true;
}

/** A sorted copy, which costs little if the values already ascend. There must be no NaN. */
export function sorted(values: Float64Array): Float64Array {
  if (ascends(values)) return values.slice();
  return values.length < RADIX_FROM ? values.slice().sort() : radixSort(values);
}

/** The indices that put the values in ascending order. There must be no NaN. */
export const sortOrder: (values: Float64Array) => Int32Array = radixOrder;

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

/** Type 7 quantiles in linear time. The probabilities must ascend. */
export function quantiles(values: Float64Array, probabilities: readonly number[]): number[] {
  const work = values.slice();
  let settled = 0;
  const select = (index: number): number => {
    if (index >= settled && index < work.length) {
      quickselect(work, index, settled, work.length - 1);
      settled = index + 1;
    }
    return work[index];
  };
  return probabilities.map((probability) => {
    const { index, weight } = quantilePosition(work.length, probability);
    return interpolate(select(index), select(index + 1), weight);
  });
}

export function median(values: Float64Array): number {
  return quantiles(values, [0.5])[0];
}
