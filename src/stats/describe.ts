// The loops here leave nothing to do after them: see “Fast loops” in docs/architecture.md.

export type Interval = [low: number, high: number];

export interface Moments {
  n: number;
  mean: number;
  /** Over n − 1. NaN for fewer than two values. */
  sd: number;
}

/** Compensated (Knuth's two-sum), so the error does not grow with the length. */
export function sum(values: Float64Array): number {
  let total = 0;
  let lost = 0;
  let result = 0;
  for (let i = 0; i < values.length; i++) {
    const value = values[i];
    const next = total + value;
    const added = next - total;
    lost += total - (next - added) + (value - added);
    result = (total = next) + lost;
  }
  return result;
}

export function mean(values: Float64Array): number {
  return sum(values) / values.length;
}

function widen(range: Interval, values: Float64Array, start: number, end: number): void {
  let low = range[0];
  let high = range[1];
  // From both ends at once.
  for (let i = start, j = end - 1; i <= j; i++, j--) {
    const a = values[i];
    const b = values[j];
    if (a < low) low = a;
    if (a > high) high = a;
    if (b < low) low = b;
    if (b > high) high = b;
  }
  range[0] = low;
  range[1] = high;
}

export function extent(values: Float64Array, start: number = 0, end: number = values.length): Interval {
  const range: Interval = [Infinity, -Infinity];
  for (let at = start; at < end; at += 512) widen(range, values, at, Math.min(end, at + 512));
  return range;
}

/** A power of two near this size. Dividing by it is exact, and keeps squares of 1e±300 in range. */
export function powerOfTwo(size: number): number {
  return size > 0 && size < Infinity ? 2 ** Math.max(-1000, Math.floor(Math.log2(size))) : 1;
}

/** A power of two near the largest deviation. */
export function spreadScale(values: Float64Array, centre: number): number {
  const [low, high] = extent(values);
  return powerOfTwo(Math.max(high - centre, centre - low));
}

/** n − 1 times the variance of (value − `centre`) × `shrink`. */
function squaresAbout(values: Float64Array, centre: number, shrink: number): number {
  let drift = 0;
  let squares = 0;
  let result = 0;
  for (let i = 0; i < values.length; result = squares - (drift * drift) / values.length) {
    for (const end = Math.min(values.length, i + 512); i < end; i++) {
      const deviation = (values[i] - centre) * shrink;
      drift += deviation;
      squares += deviation * deviation;
    }
  }
  return result;
}

/** The corrected two-pass formula (Chan, Golub and LeVeque 1983). */
export function moments(values: Float64Array): Moments {
  const n = values.length;
  const centre = mean(values);
  const plain = squaresAbout(values, centre, 1);
  // Only squares that come near overflow or underflow need scaling.
  const shrink = plain > 1e-200 && plain < 1e200 ? 1 : 1 / spreadScale(values, centre);
  const squares = shrink === 1 ? plain : squaresAbout(values, centre, shrink);
  return { n, mean: centre, sd: n < 2 ? NaN : Math.sqrt(Math.max(0, squares) / (n - 1)) / shrink };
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

/** The least power of ten that turns all these values into whole numbers, whose sums and differences are exact. None unless all are short decimals. */
export function decimalScale(...lists: Float64Array[]): number | undefined {
  let scale = 1;
  let size = 0;
  for (const values of lists) {
    for (let i = 0; i < values.length; i++) {
      if (Math.abs(values[i]) > size) size = Math.abs(values[i]);
      while (Math.floor(values[i] * scale + 0.5) / scale !== values[i]) if ((scale *= 10) > 1e22) return undefined;
      if (size * scale > 1e15) return undefined;
    }
  }
  return scale;
}

/** Each value times a `decimalScale`. Without one, the values themselves. */
export function wholeNumbers(values: Float64Array, scale: number | undefined): Float64Array {
  if (scale === undefined) return values;
  const result = new Float64Array(values.length);
  for (let i = 0; i < values.length; i++) result[i] = Math.floor(values[i] * scale + 0.5);
  return result;
}

/** a − b, row by row or less one number. Differences that are equal as decimals come out equal: 1.4 − 1.1 and 4.4 − 4.1. */
export function differences(a: Float64Array, b: Float64Array | number): Float64Array {
  if (b === 0) return a;
  const [taken, step] = typeof b === "number" ? [Float64Array.of(b), 0] : [b, 1];
  const scale = decimalScale(a, taken);
  const result = new Float64Array(a.length);
  for (let i = 0; i < a.length; i++) {
    const other = taken[i * step];
    result[i] = scale === undefined ? a[i] - other : (Math.floor(a[i] * scale + 0.5) - Math.floor(other * scale + 0.5)) / scale;
  }
  return result;
}

/** `differences` for ranking. Those of computed numbers, such as means of three, also tie where only rounding parts them. */
export function tiedDifferences(a: Float64Array, b: Float64Array): Float64Array {
  const result = differences(a, b);
  if (decimalScale(a, b) !== undefined) return result;
  const scale = 10 ** Math.floor(13 - Math.log10(Math.max(...extent(a).map(Math.abs))));
  for (let i = 0; i < result.length; i++) {
    const rounded = Math.floor(result[i] * scale + 0.5) / scale;
    if (Math.abs(result[i]) <= 4 * Number.EPSILON * Math.abs(a[i])) result[i] = 0;
    else if (Math.abs(rounded - result[i]) < 1e-9 * Math.abs(result[i])) result[i] = rounded;
  }
  return result;
}

export function generate(length: number, item: (index: number) => number): Float64Array {
  const values = new Float64Array(length);
  for (let i = 0; i < length; i++) values[i] = item(i);
  return values;
}

/** The lists end to end. */
export function concatenated(lists: readonly Float64Array[]): Float64Array {
  const result = new Float64Array(lists.reduce((length, list) => length + list.length, 0));
  lists.reduce((offset, list) => (result.set(list, offset), offset + list.length), 0);
  return result;
}

/** The indices of the values that are not NaN, or nothing if none is. */
export function filledRows(values: Float64Array): Int32Array | undefined {
  if (!values.includes(NaN)) return undefined;
  const rows = new Int32Array(values.length);
  let kept = 0;
  for (let row = 0; row < values.length; row++) if (!Number.isNaN(values[row])) rows[kept++] = row;
  return rows.subarray(0, kept);
}
