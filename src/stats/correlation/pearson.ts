import type { Cores } from "../../base/cores";
import { extent, isConstant, moments } from "../describe";
import { dotTile, inThrees } from "../linear/tile";
import { type Coefficient, indexPairs, normalized } from "./coefficient";

/** Rows taken at a time, so that a stretch of every column stays in cache. */
const BLOCK = 512;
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

/** A column as it is read block by block: less a centre, scaled to about 1, and 0 in its gaps. */
class Strip {
  readonly block = new Float64Array(BLOCK);
  readonly gaps = new Uint8Array(BLOCK);
  present = 0;
  sum = 0;
  /** Over this column's gaps, for each other column: how many values it has there, their sum, and their squares. */
  readonly lost: Float64Array;
  readonly constant: boolean;
  private readonly centre: number;
  private readonly shrink: number;

  constructor(
    private readonly values: Float64Array,
    columns: number,
  ) {
    const [low, high] = extent(values);
    this.constant = !(high - low > 8 * Number.EPSILON * Math.abs(high));
    this.shrink = this.constant ? 0 : 2 ** -Math.max(-1000, Math.floor(Math.log2(high / 2 - low / 2)));
    // Any centre near the mean will do, since the sums are corrected afterwards.
    let [total, taken] = [0, 0];
    for (let i = 0, step = Math.ceil(values.length / 1000); i < values.length; i += step) {
      if (Number.isNaN(values[i])) continue;
      total += values[i] * this.shrink - low * this.shrink;
      taken++;
    }
    this.centre = this.constant ? 0 : low + total / (taken || 1) / this.shrink;
    this.lost = new Float64Array(3 * columns);
  }

  /** Gives the number of gaps. */
  read(start: number, length: number): number {
    const { values, block, gaps, centre, shrink } = this;
    let [sum, missing] = [0, 0];
    gaps.fill(0);
    for (let i = 0; i < length; i++) {
      const value = (values[start + i] - centre) * shrink;
      if (Number.isNaN(value)) {
        block[i] = 0;
        missing += gaps[i] = 1;
      } else sum += block[i] = value;
    }
    this.sum += sum;
    this.present += length - missing;
    return missing;
  }

  noteLosses(strips: readonly Strip[]): void {
    const { gaps, lost } = this;
    const rows: number[] = [];
    for (let row = 0; row < BLOCK; row++) if (gaps[row] === 1) rows.push(row);
    strips.forEach(({ block, gaps: otherGaps }, other) => {
      let [count, sum, squares] = [0, 0, 0];
      for (let i = 0; i < rows.length; i++) {
        const value = block[rows[i]];
        count += 1 - otherGaps[rows[i]];
        sum += value;
        squares += value * value;
      }
      lost[3 * other] += count;
      lost[3 * other + 1] += sum;
      lost[3 * other + 2] += squares;
    });
  }
}

/** The cross-products of the strips over all rows: that of a and b, with a ≤ b, at a × columns + b. */
async function crossProducts(strips: readonly Strip[], rows: number, cores: Cores): Promise<Float64Array> {
  const products = new Float64Array(strips.length ** 2);
  const threes = inThrees(strips.map(({ block }) => block));
  for (let start = 0; start < rows; start += BLOCK) {
    const length = Math.min(BLOCK, rows - start);
    for (const strip of strips.filter((each) => each.read(start, length) > 0)) strip.noteLosses(strips);
    for (let a = 0; a < threes.length; a++) {
      for (let b = a; b < threes.length; b++) {
        const tile = dotTile(threes[a], threes[b], length);
        for (let i = 0; i < threes[a].length; i++) {
          for (let j = 0; j < threes[b].length; j++) products[(3 * a + i) * strips.length + 3 * b + j] += tile[3 * i + j];
        }
      }
    }
    await cores.breathe();
  }
  return products;
}

/**
 * Pearson's r for each of the `indexPairs`, on that pair's complete rows. NaN is missing. One pass serves all pairs:
 * a pair's sums are each column's own, less what lies in the other's gaps.
 */
export async function pearsonMatrix(columns: readonly Float64Array[], cores: Cores): Promise<Coefficient[]> {
  const size = columns.length;
  const strips = columns.map((values) => new Strip(values, size));
  const products = await crossProducts(strips, columns[0].length, cores);
  const beside = (own: number, other: number): { n: number; sum: number; squares: number; reliable: boolean } => {
    const { lost } = strips[other];
    const [n, sum, all] = [strips[own].present - lost[3 * own], strips[own].sum - lost[3 * own + 1], products[own * size + own]];
    const squares = all - lost[3 * own + 2] - sum ** 2 / n;
    return { n, sum, squares, reliable: squares > LEAST_KEPT * all };
  };
  const coefficients: Coefficient[] = [];
  for (const [a, b] of indexPairs(size)) {
    const [x, y] = [beside(a, b), beside(b, a)];
    const { n } = x;
    if (n < 2 || strips[a].constant || strips[b].constant) coefficients.push({ n, estimate: NaN });
    else if (x.reliable && y.reliable)
      coefficients.push({ n, estimate: normalized(products[a * size + b] - (x.sum * y.sum) / n, x.squares, y.squares) });
    else {
      coefficients.push({ n, estimate: pearson(...completePairs(columns[a], columns[b])) });
      await cores.breathe();
    }
  }
  return coefficients;
}
