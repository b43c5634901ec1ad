// Arithmetic to about 32 digits on unevaluated sums of two doubles (Dekker 1971).

export type Pair = [high: number, low: number];

/** A vector without `low` is in plain doubles, and so is the arithmetic on it. */
export interface Vector {
  high: Float64Array;
  low?: Float64Array;
}

const SPLITTER = 2 ** 27 + 1;

/** What rounding took from `sum`, which is a + b. */
export function sumError(a: number, b: number, sum: number): number {
  const part = sum - a;
  return a - (sum - part) + (b - part);
}

/** What rounding took from `product`, which is a × b. */
export function productError(a: number, b: number, product: number): number {
  const aHigh = SPLITTER * a - (SPLITTER * a - a);
  const bHigh = SPLITTER * b - (SPLITTER * b - b);
  return aHigh * bHigh - product + aHigh * (b - bHigh) + (a - aHigh) * bHigh + (a - aHigh) * (b - bHigh);
}

function pair(high: number, low: number): Pair {
  return [high + low, sumError(high, low, high + low)];
}

export function add(a: Pair, b: Pair): Pair {
  return pair(a[0] + b[0], sumError(a[0], b[0], a[0] + b[0]) + a[1] + b[1]);
}

export function negate(a: Pair): Pair {
  return [-a[0], -a[1]];
}

export function multiply(a: Pair, b: Pair): Pair {
  return pair(a[0] * b[0], productError(a[0], b[0], a[0] * b[0]) + a[0] * b[1] + a[1] * b[0]);
}

export function divide(a: Pair, b: Pair): Pair {
  const first = a[0] / b[0];
  return pair(first, add(a, multiply(b, [-first, 0]))[0] / b[0]);
}

export function zeros(length: number, precise: boolean): Vector {
  return { high: new Float64Array(length), low: precise ? new Float64Array(length) : undefined };
}

export function copyOf({ high, low }: Vector, precise: boolean): Vector {
  return { high: high.slice(), low: precise ? (low?.slice() ?? new Float64Array(high.length)) : undefined };
}

export function entry({ high, low }: Vector, index: number): Pair {
  return [high[index], low ? low[index] : 0];
}

export function setEntry({ high, low }: Vector, index: number, value: Pair): void {
  high[index] = value[0];
  if (low) low[index] = value[1];
}

/** Adds a × b to one entry of a precise vector. */
export function addProduct(high: Float64Array, low: Float64Array, at: number, a: number, aLow: number, b: number, bLow: number): void {
  const product = a * b;
  const sum = high[at] + product;
  const lost = sumError(high[at], product, sum) + productError(a, b, product) + a * bLow + aLow * b + low[at];
  high[at] = sum + lost;
  low[at] = sumError(sum, lost, high[at]);
}

export function plainDot(a: Float64Array, b: Float64Array, length: number = a.length): number {
  let total = length % 2 === 1 ? a[0] * b[0] : 0;
  // The odd term comes first: see “Fast loops” in docs/architecture.md.
  for (let i = length % 2; i < length; i += 2) total += a[i] * b[i] + a[i + 1] * b[i + 1];
  return total;
}

export function dot({ high: a, low: aLow }: Vector, { high: b, low: bLow }: Vector, length: number): Pair {
  if (!aLow || !bLow) return [plainDot(a, b, length), 0];
  let total = 0;
  let lost = 0;
  for (let i = 0; i < length; i++) {
    const product = a[i] * b[i];
    const sum = total + product;
    lost += sumError(total, product, sum) + productError(a[i], b[i], product) + a[i] * bLow[i] + aLow[i] * b[i];
    total = sum;
  }
  return pair(total, lost);
}

export function addMultiple({ high, low }: Vector, source: Vector, [factor, factorLow]: Pair, length: number): void {
  const { high: from, low: fromLow } = source;
  if (low && fromLow) for (let i = 0; i < length; i++) addProduct(high, low, i, from[i], fromLow[i], factor, factorLow);
  else for (let i = 0; i < length; i++) high[i] += factor * from[i];
}

/** The Euclidean length, even where the squares would overflow or vanish. */
export function norm(values: Float64Array): number {
  const squares = plainDot(values, values);
  return squares > 1e-280 && squares < Infinity ? Math.sqrt(squares) : values.reduce((length, value) => Math.hypot(length, value), 0);
}
