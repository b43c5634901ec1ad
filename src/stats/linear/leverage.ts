import type { Block } from "./block";
import { addMultiple } from "./double-double";
import type { Factorization } from "./factorization";
import { inThrees } from "./tile";

type AddLeverages = (into: Float64Array) => void;

function addSquares(into: Float64Array, values: Float64Array, length: number): void {
  for (let i = 0; i < length; i++) into[i] += values[i] * values[i];
}

/** Each row's squared length in the orthonormal columns. */
function byColumns(block: Block, { orthonormal, size }: Factorization): AddLeverages {
  const part = { high: new Float64Array(block.capacity) };
  // A category's weights must reach its last column.
  const lengths = orthonormal.map((_, column) => block.strips.find(({ first }) => first > column)?.first ?? size);
  const weights = orthonormal.map((known, column) => ({ high: Float64Array.from({ length: lengths[column] }, (_, i) => known[i] ?? 0) }));
  return (into) => {
    for (const each of weights) {
      block.combine(each, part);
      addSquares(into, part.high, block.length);
    }
  };
}

/**
 * Adds three mixtures of three columns to their sums, which start from 0 if these are the `first` columns.
 * If they are the last, adds the squares of the sums to `squares` instead.
 */
function mixTile(
  sums: Float64Array[],
  columns: Float64Array[],
  weights: Float64Array,
  length: number,
  first: boolean,
  squares?: Float64Array,
): void {
  const [[p, q, r], [a, b = a, c = a]] = [sums, columns];
  // prettier-ignore
  const pa = weights[0], pb = weights[1], pc = weights[2], qa = weights[3], qb = weights[4], qc = weights[5], ra = weights[6], rb = weights[7], rc = weights[8];
  // prettier-ignore
  for (let i = 0; i < length; i++) {
    const ai = a[i], bi = b[i], ci = c[i];
    let pi = pa * ai + pb * bi + pc * ci, qi = qa * ai + qb * bi + qc * ci, ri = ra * ai + rb * bi + rc * ci;
    if (!first) { pi += p[i]; qi += q[i]; ri += r[i]; }
    if (squares) squares[i] += pi * pi + qi * qi + ri * ri;
    else { p[i] = pi; q[i] = qi; r[i] = ri; }
  }
}

/** The same, three columns at a time, for a model whose every effect is one column. */
function byTiles(block: Block, { orthonormal, size }: Factorization): AddLeverages {
  const threes = inThrees(block.strips.slice(0, size).map(({ high }) => high));
  const sums = [0, 1, 2].map(() => new Float64Array(block.capacity));
  const tiles = threes.map((_, later) =>
    Array.from({ length: later + 1 }, (_, earlier) =>
      Float64Array.from({ length: 9 }, (_, at) => orthonormal[3 * later + Math.floor(at / 3)]?.[3 * earlier + (at % 3)] ?? 0),
    ),
  );
  return (into) => {
    for (const row of tiles) {
      row.forEach((weights, earlier) =>
        mixTile(sums, threes[earlier], weights, block.length, earlier === 0, earlier === row.length - 1 ? into : undefined),
      );
    }
  };
}

/** xᵀG⁻¹x from the few entries that a row's indicators pick, which is quicker with many levels. */
function byEntries(block: Block, { orthonormal, size }: Factorization): AddLeverages {
  const inverse = orthonormal.map((_, row) => ({ high: new Float64Array(row + 1) }));
  for (const high of orthonormal) high.forEach((weight, row) => addMultiple(inverse[row], { high }, [weight, 0], row + 1));
  const strips = block.strips.filter(({ first }) => first < size);
  return (into) =>
    strips.forEach((a, index) => {
      for (const b of strips.slice(0, index + 1)) {
        for (let i = 0; i < block.length; i++) {
          const weight = inverse[a.columns ? a.columns[i] : a.first].high[b.columns ? b.columns[i] : b.first];
          into[i] += (a === b ? 1 : 2) * weight * a.high[i] * b.high[i];
        }
      }
    });
}

/** A function that adds the leverages of the block's current rows to a list. */
export function leverageWriter(block: Block, factorization: Factorization): AddLeverages {
  const sparse = factorization.size > 3 * block.strips.length && factorization.leastShare > 1e-3;
  if (block.strips.every(({ columns }) => !columns)) return byTiles(block, factorization);
  return (sparse ? byEntries : byColumns)(block, factorization);
}
