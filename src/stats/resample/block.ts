import type { Random } from "../random";

/** A block fits the fastest cache, and one random word holds three indices into it. */
export const BLOCK = 1024;

/** How many of Σx, Σx², Σy, Σxy and Σy² are kept, in that order. */
export type Width = 1 | 2 | 4 | 5;

/** The rows that are being drawn from. `sums` holds `width` totals for each resample, and this one's start `at`. */
interface Block {
  x: Float64Array;
  y: Float64Array;
  addRow(row: number, times: number, sums: Float64Array, at: number, width: Width): void;
  addDraws(random: Random, count: number, sums: Float64Array, at: number, width: Width): void;
}

// As constants of a closure, the buffers have a fixed place and length, so V8 drops their bounds checks.
// It cannot do that for a module's variables once they are bundled.
function makeBlock(): Block {
  const x = new Float64Array(BLOCK);
  const y = new Float64Array(BLOCK);

  function addRow(row: number, times: number, sums: Float64Array, at: number, width: Width): void {
    sums[at] += times * x[row];
    if (width > 1) sums[at + 1] += times * x[row] * x[row];
    if (width > 2) sums[at + 2] += times * y[row];
    if (width > 2) sums[at + 3] += times * x[row] * y[row];
    if (width > 4) sums[at + 4] += times * y[row] * y[row];
  }

  // The next two loops are nearly all of a bootstrap. Each steps `Random`'s generator itself, so that drawing and
  // adding overlap, and ends on the generator's counter. A mean has its own, which is a third quicker for having no branch.
  function addValues(state: Int32Array, triples: number, sums: Float64Array, at: number): void {
    let a = state[0];
    let b = state[1];
    let c = state[2];
    let counter = state[3];
    let sum = 0;
    for (const end = (counter + triples) | 0; counter !== end; counter = (counter + 1) | 0) {
      const word = (((a + b) | 0) + counter) | 0;
      a = b ^ (b >>> 9);
      b = (c + (c << 3)) | 0;
      c = (((c << 21) | (c >>> 11)) + word) | 0;
      sum += x[word & 1023] + x[(word >>> 10) & 1023] + x[word >>> 22];
    }
    state[0] = a;
    state[1] = b;
    state[2] = c;
    state[3] = counter;
    sums[at] += sum;
  }

  function addProducts(state: Int32Array, triples: number, sums: Float64Array, at: number, width: Width): void {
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
      sumXX += x[i] * x[i] + x[j] * x[j] + x[k] * x[k];
      if (width === 2) continue;
      sumY += y[i] + y[j] + y[k];
      sumXY += x[i] * y[i] + x[j] * y[j] + x[k] * y[k];
      if (width === 5) sumYY += y[i] * y[i] + y[j] * y[j] + y[k] * y[k];
    }
    state[0] = a;
    state[1] = b;
    state[2] = c;
    state[3] = counter;
    sums[at] += sumX;
    sums[at + 1] += sumXX;
    if (width > 2) sums[at + 2] += sumY;
    if (width > 2) sums[at + 3] += sumXY;
    if (width > 4) sums[at + 4] += sumYY;
  }

  function addDraws(random: Random, count: number, sums: Float64Array, at: number, width: Width): void {
    const rest = count % 3;
    if (width === 1) addValues(random.state, (count / 3) | 0, sums, at);
    else addProducts(random.state, (count / 3) | 0, sums, at, width);
    const word = random.word();
    addRow(word & 1023, (rest + 1) >> 1, sums, at, width);
    addRow(word >>> 22, rest >> 1, sums, at, width);
  }

  return { x, y, addRow, addDraws };
}

export const block = makeBlock();

/** Fills a buffer with `size` values, which must be a power of two, repeated as often as it takes. */
export function load(buffer: Float64Array, values: Float64Array, start: number, size: number): void {
  buffer.set(values.subarray(start, start + size));
  for (let filled = size; filled < BLOCK; filled *= 2) buffer.copyWithin(filled, 0, filled);
}
