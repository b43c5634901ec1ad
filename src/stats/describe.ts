export type Interval = [low: number, high: number];

export interface Moments {
  n: number;
  mean: number;
  /** Over n − 1. NaN for fewer than two values. */
  sd: number;
}

/** Compensated (Neumaier 1974), so the error does not grow with the length. */
export function sum(values: Float64Array): number {
  let total = 0;
  let lost = 0;
  for (let i = 0; i < values.length; i++) {
    const next = total + values[i];
    lost += Math.abs(total) >= Math.abs(values[i]) ? total - next + values[i] : values[i] - next + total;
    total = next;
  }
  return total + lost;
}

export function mean(values: Float64Array): number {
  return sum(values) / values.length;
}

export function extent(values: Float64Array): Interval {
  let low = Infinity;
  let high = -Infinity;
  for (let i = 0; i < values.length; i++) {
    if (values[i] < low) low = values[i];
    if (values[i] > high) high = values[i];
  }
  return [low, high];
}

/** A power of two near the largest deviation. Dividing by it is exact, and keeps squares of 1e±300 in range. */
export function spreadScale(values: Float64Array, centre: number): number {
  const [low, high] = extent(values);
  const reach = Math.max(high - centre, centre - low);
  return reach > 0 && reach < Infinity ? 2 ** Math.max(-1000, Math.floor(Math.log2(reach))) : 1;
}

/** The corrected two-pass formula (Chan, Golub and LeVeque 1983). */
export function moments(values: Float64Array): Moments {
  const n = values.length;
  const centre = mean(values);
  const shrink = 1 / spreadScale(values, centre);
  let drift = 0;
  let squares = 0;
  for (let i = 0; i < n; i++) {
    const deviation = (values[i] - centre) * shrink;
    drift += deviation;
    squares += deviation * deviation;
  }
  return { n, mean: centre, sd: n < 2 ? NaN : Math.sqrt(Math.max(0, squares - (drift * drift) / n) / (n - 1)) / shrink };
}

/** Whether the spread is no more than the rounding of numbers of this size. */
export function isConstant({ mean: centre, sd }: Moments, size: number = Math.abs(centre)): boolean {
  return !(sd > 4 * Number.EPSILON * size);
}

/** The third standardized moment, g₁. */
export function skewness(values: Float64Array, { n, mean: centre, sd }: Moments = moments(values)): number {
  let cubes = 0;
  for (let i = 0; i < n; i++) {
    const z = (values[i] - centre) / sd;
    cubes += z * z * z;
  }
  return cubes / n / ((n - 1) / n) ** 1.5;
}

/** a − b, row by row. Differences that are equal as decimals come out equal: 1.4 − 1.1 and 4.4 − 4.1. */
export function differences(a: Float64Array, b: Float64Array): Float64Array {
  const size = Math.max(...extent(a).map(Math.abs), ...extent(b).map(Math.abs));
  const places = Math.floor(14 - Math.log10(size));
  const scale = 10 ** places;
  const onGrid = (values: Float64Array): boolean => values.every((value) => Math.round(value * scale) / scale === value);
  const decimal = places >= 0 && places <= 22 && onGrid(a) && onGrid(b);
  const result = new Float64Array(a.length);
  for (let i = 0; i < a.length; i++) result[i] = decimal ? (Math.round(a[i] * scale) - Math.round(b[i] * scale)) / scale : a[i] - b[i];
  return result;
}
