import type { Basis } from "./basis";
import { add, addMultiple, copyOf, divide, dot, entry, negate, type Pair, setEntry, type Vector, zeros } from "./double-double";
import { type Gram, gramOf } from "./gram";

/** A column with less than this share of its length left after the earlier ones is taken as redundant. */
const REDUNDANT = 1e-9;
/** With less than this share left, cross-products in plain doubles have lost half their digits. */
const DELICATE = 1e-4;

/** Column `redundant` is a sum of multiples of the columns `of`. */
export interface Collinearity {
  redundant: number;
  of: number[];
}

/**
 * G = L D Lᵀ for the first `size` columns of a Gram matrix, in the matrix's own precision. "Whitened" coordinates
 * are those along the orthonormal columns Q = X L⁻ᵀ D^−½, in which the coefficients have equal, independent errors.
 */
export class Factorization {
  readonly precise: boolean;
  /** How many columns come before the first redundant one. */
  readonly rank: number;
  /** The least share of a column's length that the earlier ones leave. */
  readonly leastShare: number = 1;
  private readonly lower: Vector[] = [];
  private readonly pivots: Pair[] = [];
  private inverse?: Float64Array[];

  constructor(
    readonly gram: Gram,
    readonly size: number = gram.length,
  ) {
    this.precise = gram[0].low !== undefined;
    for (let column = 0; column < size; column++) {
      const along = this.forward(gram[column], column);
      const row = this.overPivots(along, column);
      const pivot = add(entry(gram[column], column), negate(dot(along, row, column)));
      const share = Math.sqrt(pivot[0] / gram[column].high[column]) || 0;
      this.lower.push(row);
      this.leastShare = Math.min(this.leastShare, share);
      if (share <= REDUNDANT) break;
      this.pivots.push(pivot);
    }
    this.rank = this.pivots.length;
  }

  /** Whether plain doubles were too few for these columns. */
  get delicate(): boolean {
    return !this.precise && this.leastShare < DELICATE;
  }

  get logDeterminant(): number {
    return this.pivots.reduce((total, [pivot]) => total + Math.log(pivot), 0);
  }

  /** The length of a column. */
  lengthOf(column: number): number {
    return Math.sqrt(this.gram[column].high[column]);
  }

  /** L⁻¹ times a vector. */
  forward(vector: Vector, length: number = this.size): Vector {
    const result = copyOf(vector, this.precise);
    const skipped = result.high.findIndex((value) => value !== 0);
    for (let i = skipped < 0 ? length : skipped + 1; i < length; i++) {
      if (this.precise) setEntry(result, i, add(entry(result, i), negate(dot(result, this.lower[i], i))));
      else result.high[i] -= dot(result, this.lower[i], i)[0];
    }
    return result;
  }

  /** G⁻¹ times a vector. By default that is the Gram matrix's next row, which gives the least-squares coefficients. */
  solve(vector: Vector = this.gram[this.size]): Vector {
    return this.backward(this.overPivots(this.forward(vector), this.size));
  }

  whiten(vector: Vector = this.gram[this.size]): Float64Array {
    return this.overRoots(this.forward(vector));
  }

  /** Finishes the whitening of a vector that has been through `forward`. */
  overRoots({ high }: Vector): Float64Array {
    const result = new Float64Array(this.size);
    for (let i = 0; i < this.size; i++) result[i] = high[i] / Math.sqrt(this.pivots[i][0]);
    return result;
  }

  /** Coefficients in whitened coordinates: D^½ Lᵀ times them. */
  effectsOf(coefficients: Float64Array): Float64Array {
    const result = { high: coefficients.slice() };
    for (let i = 1; i < this.size; i++) addMultiple(result, this.lower[i], [coefficients[i], 0], i);
    return result.high.map((value, i) => value * Math.sqrt(this.pivots[i][0]));
  }

  /** For each orthonormal column, its weights on the columns up to its own. */
  get orthonormal(): Float64Array[] {
    return (this.inverse ??= this.pivots.map(([pivot], column) => this.remainderOf(column).map((weight) => weight / Math.sqrt(pivot))));
  }

  collinearityAt(redundant: number): Collinearity {
    const weights = this.remainderOf(redundant);
    const matters = (column: number): boolean => Math.abs(weights[column]) * this.lengthOf(column) > 1e-6 * this.lengthOf(redundant);
    return { redundant, of: [...Array(redundant).keys()].filter(matters) };
  }

  /** The weights that take out of a column its part along the earlier ones. */
  private remainderOf(column: number): Float64Array {
    const unit = zeros(column + 1, this.precise);
    unit.high[column] = 1;
    return this.backward(unit).high;
  }

  private overPivots(vector: Vector, length: number): Vector {
    const result = zeros(length, this.precise);
    for (let i = 0; i < length; i++) {
      if (this.precise) setEntry(result, i, divide(entry(vector, i), this.pivots[i]));
      else result.high[i] = vector.high[i] / this.pivots[i][0];
    }
    return result;
  }

  private backward(vector: Vector): Vector {
    for (let i = vector.high.length - 1; i > 0; i--) addMultiple(vector, this.lower[i], negate(entry(vector, i)), i);
    return vector;
  }
}

/** Factorizes all but the last column of a basis: in plain doubles, unless the result is delicate or not `goodEnough`. */
export function factorize(
  basis: Basis,
  roots?: Float64Array,
  goodEnough?: (plain: Factorization) => boolean,
  first: Factorization = new Factorization(gramOf(basis, false, roots), basis.size - 1),
): Factorization {
  return first.precise || (!first.delicate && (goodEnough?.(first) ?? true))
    ? first
    : new Factorization(gramOf(basis, true, roots), basis.size - 1);
}

/** The first column that the earlier ones give, exactly or to within the rounding of the data. */
export function collinearityOf(factorization: Factorization, { effects }: Basis): Collinearity | undefined {
  // A value far from zero has been rounded by more than its centred value shows.
  const rounding = Float64Array.from(
    effects.flatMap(({ factors, count }) => {
      const offset = factors.reduce((total, { centre, scale }) => total + Math.abs(centre) / scale, 0);
      return new Array<number>(count).fill(4 * Number.EPSILON * offset * factorization.lengthOf(0));
    }),
  );
  const { rank, size, orthonormal } = factorization;
  const blurred = orthonormal.findIndex((weights) => weights.reduce((total, weight, i) => total + Math.abs(weight) * rounding[i], 0) >= 1);
  return blurred < 0 && rank === size ? undefined : factorization.collinearityAt(blurred < 0 ? rank : blurred);
}
