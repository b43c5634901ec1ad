import type { Random } from "../random";

/** A block fits the fastest cache, and one random word holds three indices into it. */
export const BLOCK = 1024;

/** How many of Σx, Σx², Σy, Σxy and Σy² are kept, in that order. */
export type Width = 1 | 2 | 4 | 5;

/** The rows that are being drawn from. `sums` holds `width` totals for each resample, and this one's start `at`. */
interface Block {
  x: Float64Array;
  /** Takes `size` rows, which must be a power of two, and repeats them until the block is full. */
  load(xs: Float64Array, ys: Float64Array | undefined, start: number, size: number, width: Width): void;
  addRow(row: number, times: number, sums: Float64Array, at: number, width: Width): void;
  addDraws(random: Random, count: number, sums: Float64Array, at: number, width: Width): void;
}

function fill(buffer: Float64Array, values: Float64Array, start: number, size: number): void {
  buffer.set(values.subarray(start, start + size));
  for (let filled = size; filled < BLOCK; filled *= 2) buffer.copyWithin(filled, 0, filled);
}

function save(state: Int32Array, a: number, b: number, c: number, counter: number): void {
  state[0] = a;
  state[1] = b;
  state[2] = c;
  state[3] = counter;
}

// As constants of a closure, the buffers have a fixed place and length, so V8 drops their bounds checks.
// It cannot do that for a module's variables once they are bundled.
function makeBlock(): Block {
  const [x, xx, y, xy, yy] = [0, 1, 2, 3, 4].map(() => new Float64Array(BLOCK));

  function load(xs: Float64Array, ys: Float64Array | undefined, start: number, size: number, width: Width): void {
    fill(x, xs, start, size);
    if (width > 1) for (let row = 0; row < BLOCK; row++) xx[row] = x[row] * x[row];
    if (!ys) return;
    fill(y, ys, start, size);
    for (let row = 0; row < BLOCK; row++) {
      xy[row] = x[row] * y[row];
      yy[row] = y[row] * y[row];
    }
  }

  function addRow(row: number, times: number, sums: Float64Array, at: number, width: Width): void {
    sums[at] += times * x[row];
    if (width > 1) sums[at + 1] += times * xx[row];
    if (width > 2) sums[at + 2] += times * y[row];
    if (width > 2) sums[at + 3] += times * xy[row];
    if (width > 4) sums[at + 4] += times * yy[row];
  }

  // The next three loops are nearly all of a bootstrap, and differ only in what they add: one loop that asked
  // would take a third longer. Each steps `Random`'s generator itself, so that drawing and adding overlap.
  function addValues(state: Int32Array, triples: number, sums: Float64Array, at: number): void {
    let a = state[0];
    let b = state[1];
    let c = state[2];
    let counter = state[3];
    let sumX = 0;
    for (const end = (counter + triples) | 0; counter !== end; counter = (counter + 1) | 0) {
      const word = (((a + b) | 0) + counter) | 0;
      a = b ^ (b >>> 9);
      b = (c + (c << 3)) | 0;
      c = (((c << 21) | (c >>> 11)) + word) | 0;
      const i = word & 1023;
      const j = (word >>> 10) & 1023;
      const k = word >>> 22;
      sumX += x[i] + x[j] + x[k];
    }
    save(state, a, b, c, counter);
    sums[at] += sumX;
  }

  function addSquares(state: Int32Array, triples: number, sums: Float64Array, at: number): void {
    let a = state[0];
    let b = state[1];
    let c = state[2];
    let counter = state[3];
    let sumX = 0;
    let sumXX = 0;
    for (const end = (counter + triples) | 0; counter !== end; counter = (counter + 1) | 0) {
      const word = (((a + b) | 0) + counter) | 0;
      a = b ^ (b >>> 9);
      b = (c + (c << 3)) | 0;
      c = (((c << 21) | (c >>> 11)) + word) | 0;
      const i = word & 1023;
      const j = (word >>> 10) & 1023;
      const k = word >>> 22;
      sumX += x[i] + x[j] + x[k];
      sumXX += xx[i] + xx[j] + xx[k];
    }
    save(state, a, b, c, counter);
    sums[at] += sumX;
    sums[at + 1] += sumXX;
  }

  function addProducts(state: Int32Array, triples: number, sums: Float64Array, at: number, fifth: boolean): void {
    let a = state[0];
    let b = state[1];
    let c = state[2];
    let counter = state[3];
    let sumX = 0;
    let sumXX = 0;
    let sumY = 0;
    let sumXY = 0;
    let sumYY = 0;
    for (const end = (counter + triples) | 0; counter !== end; counter = (counter + 1) | 0) {
      const word = (((a + b) | 0) + counter) | 0;
      a = b ^ (b >>> 9);
      b = (c + (c << 3)) | 0;
      c = (((c << 21) | (c >>> 11)) + word) | 0;
      const i = word & 1023;
      const j = (word >>> 10) & 1023;
      const k = word >>> 22;
      sumX += x[i] + x[j] + x[k];
      sumXX += xx[i] + xx[j] + xx[k];
      sumY += y[i] + y[j] + y[k];
      sumXY += xy[i] + xy[j] + xy[k];
      if (fifth) sumYY += yy[i] + yy[j] + yy[k];
    }
    save(state, a, b, c, counter);
    sums[at] += sumX;
    sums[at + 1] += sumXX;
    sums[at + 2] += sumY;
    sums[at + 3] += sumXY;
    if (fifth) sums[at + 4] += sumYY;
  }

  function addDraws(random: Random, count: number, sums: Float64Array, at: number, width: Width): void {
    const triples = (count / 3) | 0;
    if (width === 1) addValues(random.state, triples, sums, at);
    else if (width === 2) addSquares(random.state, triples, sums, at);
    else addProducts(random.state, triples, sums, at, width === 5);
    const rest = count - 3 * triples;
    const word = random.word();
    addRow(word & 1023, (rest + 1) >> 1, sums, at, width);
    addRow(word >>> 22, rest >> 1, sums, at, width);
  }

  return { x, load, addRow, addDraws };
}

export const block = makeBlock();
