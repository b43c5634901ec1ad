import type { Basis } from "./basis";
import { addMultiple, addProduct, entry, productError, sumError, type Vector, zeros } from "./double-double";

/** Few enough for a block of every column to stay in the processor's cache. */
const BLOCK_ROWS = 512;

/** An effect's values on a block of rows. With `columns`, each row's value belongs to the column named there. */
export interface Strip extends Vector {
  first: number;
  columns?: Int32Array;
}

// Four at a time: see “Fast loops” in docs/architecture.md.
function setTo(to: Float64Array, from: Float64Array, start: number, length: number, centre: number, shrink: number): void {
  let i = 0;
  for (; i <= (length - 1) % 4; i++) to[i] = (from[start + i] - centre) * shrink;
  // prettier-ignore
  for (; i < length; i += 4) {
    const a = from[start + i], b = from[start + i + 1], c = from[start + i + 2], d = from[start + i + 3];
    to[i] = (a - centre) * shrink; to[i + 1] = (b - centre) * shrink; to[i + 2] = (c - centre) * shrink; to[i + 3] = (d - centre) * shrink;
  }
}

function multiplyBy(to: Float64Array, from: Float64Array, start: number, length: number, centre: number, shrink: number): void {
  let i = 0;
  for (; i <= (length - 1) % 4; i++) to[i] *= (from[start + i] - centre) * shrink;
  // prettier-ignore
  for (; i < length; i += 4) {
    const a = to[i] * ((from[start + i] - centre) * shrink), b = to[i + 1] * ((from[start + i + 1] - centre) * shrink);
    const c = to[i + 2] * ((from[start + i + 2] - centre) * shrink), d = to[i + 3] * ((from[start + i + 3] - centre) * shrink);
    to[i] = a; to[i + 1] = b; to[i + 2] = c; to[i + 3] = d;
  }
}

function multiplyPrecisely({ high, low }: Required<Vector>, from: Float64Array, length: number, centre: number, shrink: number): void {
  for (let i = 0; i < length; i++) {
    const deviation = from[i] - centre;
    const factor = deviation * shrink;
    const product = high[i] * factor;
    low[i] = productError(high[i], factor, product) + high[i] * sumError(from[i], -centre, deviation) * shrink + low[i] * factor;
    high[i] = product;
  }
}

// A slot of −1 becomes a zero in the effect's first column, with no branch to mispredict.
function zeroAbsent(values: Float64Array, slots: Int32Array, start: number, length: number): void {
  for (let i = 0; i < length; i++) values[i] *= 1 + (slots[start + i] >> 31);
}

function setColumns(columns: Int32Array, slots: Int32Array, start: number, length: number, first: number): void {
  for (let i = 0; i < length; i++) columns[i] = first + (slots[start + i] & ~(slots[start + i] >> 31));
}

function addThree(to: Float64Array, length: number, strips: Float64Array[], factors: number[]): void {
  const [a, b = a, c = a] = strips;
  const [timesA, timesB = 0, timesC = 0] = factors;
  for (let i = 0; i < length; i++) to[i] += timesA * a[i] + timesB * b[i] + timesC * c[i];
}

/** Walks through a basis a block of rows at a time. Each row is multiplied by its `roots`, the square root of its weight. */
export class Block {
  readonly strips: Strip[];
  readonly capacity: number;
  start = 0;
  length = 0;

  constructor(
    private readonly basis: Basis,
    precise: boolean,
    private readonly roots?: Float64Array,
  ) {
    this.capacity = Math.min(BLOCK_ROWS, basis.rows);
    this.strips = basis.effects.map(({ first, slots, count }) => {
      const { high, low } = zeros(this.capacity, precise);
      return { high, low, first, columns: slots && count > 1 ? new Int32Array(this.capacity) : undefined };
    });
  }

  /** Moves to the next block, and says whether there was one. */
  next(): boolean {
    const start = (this.start += this.length);
    const length = (this.length = Math.min(this.capacity, this.basis.rows - start));
    if (length === 0) return false;
    const roots = this.roots?.subarray(start, start + length);
    for (let index = 0; index < this.strips.length; index++) {
      const { high, low, columns, first } = this.strips[index];
      const { factors, slots } = this.basis.effects[index];
      const fresh = !low && !roots && factors.length > 0;
      if (roots) high.set(roots);
      else if (!fresh) high.fill(1);
      low?.fill(0);
      for (let at = 0; at < factors.length; at++) {
        const { values, centre, scale } = factors[at];
        if (low) multiplyPrecisely({ high, low }, values.subarray(start), length, centre, 1 / scale);
        else if (fresh && at === 0) setTo(high, values, start, length, centre, 1 / scale);
        else multiplyBy(high, values, start, length, centre, 1 / scale);
      }
      if (!slots) continue;
      zeroAbsent(high, slots, start, length);
      if (low) zeroAbsent(low, slots, start, length);
      if (columns) setColumns(columns, slots, start, length, first);
    }
    return true;
  }

  /** Writes each row's sum of its columns times these weights. Columns beyond the weights count for nothing. */
  combine(weights: Vector, into: Vector): void {
    const { length } = this;
    const { high: out, low: outLow } = into;
    out.fill(0);
    outLow?.fill(0);
    let [waiting, factors]: [Float64Array[], number[]] = [[], []];
    for (const strip of this.strips) {
      const { high, low, columns, first } = strip;
      if (first >= weights.high.length) break;
      if (!columns) {
        if (outLow) addMultiple(into, strip, entry(weights, first), length);
        else if (weights.high[first] !== 0 && factors.push(weights.high[first]) && waiting.push(high) === 3) {
          addThree(out, length, waiting, factors);
          [waiting, factors] = [[], []];
        }
      } else if (outLow && low && weights.low) {
        for (let i = 0; i < length; i++) addProduct(out, outLow, i, high[i], low[i], weights.high[columns[i]], weights.low[columns[i]]);
      } else {
        for (let i = 0; i < length; i++) out[i] += high[i] * weights.high[columns[i]];
      }
    }
    if (waiting.length > 0) addThree(out, length, waiting, factors);
  }
}

/** The basis times some weights, for every row. */
export function combineRows(basis: Basis, weights: Vector, into: Float64Array = new Float64Array(basis.rows)): Float64Array {
  const precise = weights.low !== undefined;
  const block = new Block(basis, precise);
  const part = zeros(block.capacity, precise);
  while (block.next()) {
    block.combine(weights, part);
    into.set(part.high.subarray(0, block.length), block.start);
  }
  return into;
}
