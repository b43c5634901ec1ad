import type { Block } from "./block";
import { addMultiple } from "./double-double";
import type { Factorization } from "./factorization";

type AddLeverages = (into: Float64Array) => void;

function addSquares(into: Float64Array, start: number, values: Float64Array, length: number): void {
  for (let i = 0; i < length; i++) into[start + i] += values[i] * values[i];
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
      addSquares(into, block.start, part.high, block.length);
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
          into[block.start + i] += (a === b ? 1 : 2) * weight * a.high[i] * b.high[i];
        }
      }
    });
}

/** A function that writes the leverages of the block's current rows. */
export function leverageWriter(block: Block, factorization: Factorization): AddLeverages {
  const sparse = factorization.size > 3 * block.strips.length && factorization.leastShare > 1e-3;
  return (sparse ? byEntries : byColumns)(block, factorization);
}
