import type { Basis } from "./basis";
import { Block, type Strip } from "./block";
import { add, addProduct, dot, entry, setEntry, type Vector, zeros } from "./double-double";
import { dotTile, inThrees, ownTile } from "./tile";

/** The cross-products of some columns. Only the entries on and below the diagonal are kept up. */
export type Gram = Vector[];

/** Where a row starts in a lower triangle that is stored row after row. */
function startOf(row: number): number {
  return (row * (row + 1)) >> 1;
}

/** Adds the products of two strips to a triangle, in the rows of `later` and the columns of `earlier`. */
function addProducts(triangle: Vector, later: Strip, earlier: Strip, length: number): void {
  const { high, low } = triangle;
  const { high: a, low: aLow, columns: rows } = later;
  const { high: b, low: bLow, columns, first } = earlier;
  const start = startOf(later.first);
  if (!rows && !columns) {
    setEntry(triangle, start + first, add(entry(triangle, start + first), dot(later, earlier, length)));
  } else if (low && aLow && bLow) {
    for (let i = 0; i < length; i++)
      addProduct(high, low, (rows ? startOf(rows[i]) : start) + (columns ? columns[i] : first), a[i], aLow[i], b[i], bLow[i]);
  } else if (rows && columns) {
    for (let i = 0; i < length; i++) high[startOf(rows[i]) + columns[i]] += a[i] * b[i];
  } else if (rows) {
    for (let i = 0; i < length; i++) high[startOf(rows[i]) + first] += a[i] * b[i];
  } else if (columns) {
    for (let i = 0; i < length; i++) high[start + columns[i]] += a[i] * b[i];
  }
}

/** One pass through the rows. A category costs the same however many levels it has. */
export function gramOf(basis: Basis, precise: boolean, roots?: Float64Array): Gram {
  const triangle = zeros(startOf(basis.size), precise);
  const gram = Array.from({ length: basis.size }, (_, row): Vector => {
    const [start, end] = [startOf(row), startOf(row + 1)];
    return { high: triangle.high.subarray(start, end), low: triangle.low?.subarray(start, end) };
  });
  const block = new Block(basis, precise, roots);
  const { strips } = block;
  const plain = precise ? [] : strips.filter(({ columns }) => !columns);
  // A tile for one column would be two-thirds waste.
  if (plain.length % 3 === 1) plain.pop();
  const threes = inThrees(plain);
  const lists = inThrees(plain.map(({ high }) => high));
  const others = strips.filter((strip) => !plain.includes(strip));
  while (block.next()) {
    for (let later = 0; later < threes.length; later++) {
      for (let earlier = 0; earlier <= later; earlier++) {
        const [left, right] = [threes[later], threes[earlier]];
        const tile = earlier === later ? ownTile(lists[later], block.length) : dotTile(lists[later], lists[earlier], block.length);
        for (let i = 0; i < left.length; i++) {
          for (let j = 0; j < (earlier === later ? i + 1 : 3); j++) gram[left[i].first].high[right[j].first] += tile[3 * i + j];
        }
      }
    }
    for (const strip of others) {
      for (const other of strips) {
        if (other.first <= strip.first) addProducts(triangle, strip, other, block.length);
        else if (plain.includes(other)) addProducts(triangle, other, strip, block.length);
      }
    }
  }
  return gram;
}

/** The products of the last column with every column, itself included. */
export function lastRowOf(basis: Basis, precise: boolean, roots?: Float64Array): Vector {
  const row = zeros(basis.size, precise);
  const block = new Block(basis, precise, roots);
  const last = { ...block.strips[block.strips.length - 1], first: 0 };
  while (block.next()) for (const strip of block.strips) addProducts(row, last, strip, block.length);
  return row;
}

export function gramEntry(gram: Gram, a: number, b: number): [number, number] {
  return entry(gram[Math.max(a, b)], Math.min(a, b));
}

/** The cross-products of just these columns. */
export function subGram(gram: Gram, columns: readonly number[]): Gram {
  return columns.map((row, index) => {
    const part = zeros(index + 1, gram[0].low !== undefined);
    for (let at = 0; at <= index; at++) setEntry(part, at, gramEntry(gram, row, columns[at]));
    return part;
  });
}
