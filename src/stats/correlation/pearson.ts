import type { Cores, Kernel } from "../../base/cores";
import { extent, isConstant, moments, powerOfTwo } from "../describe";
import { addMultiple } from "../linear/double-double";
import { dotTile, inThrees, ownTile } from "../linear/tile";
import { picked, pilotRows } from "../pilot";
import { type Coefficient, indexPairs, normalized } from "./coefficient";

/** Rows taken at a time, so that a stretch of every column stays in cache. */
const BLOCK = 512;
const PILOT_ROWS = 1000;
/** A pair that keeps less than this share of a column's squares has lost digits by subtraction, and is done again alone. */
const LEAST_KEPT = 1e-3;

/** Pearson's r of two lists with no gaps. */
export function pearson(x: Float64Array, y: Float64Array): number {
  const [ofX, ofY] = [moments(x), moments(y)];
  if (isConstant(ofX) || isConstant(ofY)) return NaN;
  let [sumX, sumY, squaresX, squaresY, products] = [0, 0, 0, 0, 0];
  for (let i = 0; i < x.length; i++) {
    const a = (x[i] - ofX.mean) / ofX.sd;
    const b = (y[i] - ofY.mean) / ofY.sd;
    sumX += a;
    sumY += b;
    squaresX += a * a;
    squaresY += b * b;
    products += a * b;
  }
  const n = x.length;
  return normalized(products - (sumX * sumY) / n, squaresX - sumX ** 2 / n, squaresY - sumY ** 2 / n);
}

function completePairs(x: Float64Array, y: Float64Array): [Float64Array, Float64Array] {
  const both = (_: number, row: number): boolean => !Number.isNaN(x[row]) && !Number.isNaN(y[row]);
  return [x.filter(both), y.filter(both)];
}

/** A column as it is read: less a centre, and scaled to about 1. */
interface Centred {
  values: Float64Array;
  centre: number;
  /** 0 for a constant. */
  shrink: number;
}

function shrinkOf(values: Float64Array): number {
  const [low, high] = extent(values);
  return high - low > 8 * Number.EPSILON * Math.abs(high) ? 1 / powerOfTwo(high / 2 - low / 2) : 0;
}

/** A few rows will do: the sums are corrected afterwards, and a pair that overflows or loses digits is done again. */
function centred(values: Float64Array): Centred {
  const rows = pilotRows(values.length, Math.min(values.length, PILOT_ROWS));
  const pilot = picked(values, rows, new Float64Array(rows.length)).filter((value) => !Number.isNaN(value));
  const shrink = shrinkOf(pilot) || shrinkOf(values);
  const origin = pilot[0] ?? extent(values)[0];
  const shift = pilot.reduce((total, value) => total + (value * shrink - origin * shrink) / pilot.length, 0);
  return { values, centre: shrink === 0 ? 0 : origin + shift / shrink, shrink };
}

/** A block of a column's rows, with 0 in its gaps. */
interface Strip {
  block: Float64Array;
  gaps: Uint8Array;
}

/** Gives the sum, which is NaN if there are gaps. */
function read({ values, centre, shrink }: Centred, start: number, length: number, block: Float64Array): number {
  let sum = 0;
  for (let i = 0; i < length; i++) sum += block[i] = (values[start + i] - centre) * shrink;
  return sum;
}

/** Marks the gaps and zeroes them. Gives their rows, and the sum of the rest. */
function closeGaps({ block, gaps }: Strip, length: number): { rows: number[]; sum: number } {
  const rows: number[] = [];
  let sum = 0;
  for (let i = 0; i < length; i++) {
    if (!Number.isNaN(block[i])) sum += block[i];
    else {
      rows.push(i);
      block[i] = 0;
      gaps[i] = 1;
    }
  }
  return { rows, sum };
}

/** Adds, from `at` on, how many values the strip has on these rows, their sum, and their squares. */
function addLosses({ block, gaps }: Strip, rows: readonly number[], lost: Float64Array, at: number): void {
  let count = 0;
  let sum = 0;
  let squares = 0;
  for (let i = 0; i < rows.length; i++) {
    const value = block[rows[i]];
    count += 1 - gaps[rows[i]];
    sum += value;
    squares += value * value;
  }
  lost[at] += count;
  lost[at + 1] += sum;
  lost[at + 2] += squares;
}

/** Sums over some rows. `products` and `lost` have a place for the columns a and b at a × columns + b. */
interface Sums {
  present: Float64Array;
  totals: Float64Array;
  /** Only where a ≤ b. */
  products: Float64Array;
  /** Three numbers in each place: the `addLosses` of b over the gaps of a. */
  lost: Float64Array;
}

function noSums(size: number): Sums {
  const [present, totals, products, lost] = [size, size, size * size, 3 * size * size].map((length) => new Float64Array(length));
  return { present, totals, products, lost };
}

function addProducts(threes: readonly Float64Array[][], length: number, products: Float64Array, size: number): void {
  for (let a = 0; a < threes.length; a++) {
    for (let b = a; b < threes.length; b++) {
      const tile = a === b ? ownTile(threes[a], length) : dotTile(threes[a], threes[b], length);
      for (let i = 0; i < threes[a].length; i++) {
        for (let j = 0; j < threes[b].length; j++) products[(3 * a + i) * size + 3 * b + j] += tile[3 * i + j];
      }
    }
  }
}

export const crossProducts: Kernel<{ columns: Centred[]; chunkRows: number }, Sums> = {
  name: "cross-products",
  run({ columns, chunkRows }, chunk) {
    const size = columns.length;
    const sums = noSums(size);
    const strips = columns.map((): Strip => ({ block: new Float64Array(BLOCK), gaps: new Uint8Array(BLOCK) }));
    const threes = inThrees(strips.map(({ block }) => block));
    const end = Math.min(columns[0].values.length, (chunk + 1) * chunkRows);
    for (let start = chunk * chunkRows; start < end; start += BLOCK) {
      const length = Math.min(BLOCK, end - start);
      const gapRows = strips.map((strip, a) => {
        const sum = read(columns[a], start, length, strip.block);
        const closed = Number.isNaN(sum) ? closeGaps(strip, length) : undefined;
        sums.totals[a] += closed ? closed.sum : sum;
        sums.present[a] += length - (closed ? closed.rows.length : 0);
        return closed?.rows;
      });
      gapRows.forEach((rows, a) => rows && strips.forEach((other, b) => addLosses(other, rows, sums.lost, 3 * (a * size + b))));
      gapRows.forEach((rows, a) => rows && strips[a].gaps.fill(0));
      addProducts(threes, length, sums.products, size);
    }
    return sums;
  },
};

async function sumsOf(columns: Centred[], cores: Cores): Promise<Sums> {
  const [size, rows] = [columns.length, columns[0].values.length];
  // Long enough for a chunk's sums to take far less memory than its rows.
  const chunkRows = Math.max(32 * BLOCK, 32 * size);
  const plan = { chunks: Math.ceil(rows / chunkRows), milliseconds: rows * size * (size + 8) * 3e-7 };
  const all = noSums(size);
  for (const part of await cores.map(crossProducts, { columns, chunkRows }, plan)) {
    for (const key of ["present", "totals", "products", "lost"] as const)
      addMultiple({ high: all[key] }, { high: part[key] }, [1, 0], all[key].length);
  }
  return all;
}

/**
 * Pearson's r for each of the `indexPairs`, on that pair's complete rows. NaN is missing. One pass serves all pairs:
 * a pair's sums are each column's own, less what lies in the other's gaps.
 */
export async function pearsonMatrix(columns: readonly Float64Array[], cores: Cores): Promise<Coefficient[]> {
  const size = columns.length;
  const scaled = columns.map(centred);
  const { present, totals, products, lost } = await sumsOf(scaled, cores);
  const beside = (own: number, other: number): { n: number; sum: number; squares: number; reliable: boolean } => {
    const at = 3 * (other * size + own);
    const [n, sum, all] = [present[own] - lost[at], totals[own] - lost[at + 1], products[own * size + own]];
    const squares = all - lost[at + 2] - sum ** 2 / n;
    return { n, sum, squares, reliable: squares > LEAST_KEPT * all && all < 1e100 };
  };
  const coefficients: Coefficient[] = [];
  for (const [a, b] of indexPairs(size)) {
    const [x, y] = [beside(a, b), beside(b, a)];
    const { n } = x;
    if (n < 2 || scaled[a].shrink === 0 || scaled[b].shrink === 0) coefficients.push({ n, estimate: NaN });
    else if (x.reliable && y.reliable)
      coefficients.push({ n, estimate: normalized(products[a * size + b] - (x.sum * y.sum) / n, x.squares, y.squares) });
    else {
      coefficients.push({ n, estimate: pearson(...completePairs(columns[a], columns[b])) });
      await cores.breathe();
    }
  }
  return coefficients;
}
