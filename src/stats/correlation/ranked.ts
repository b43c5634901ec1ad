import type { Cores, Kernel } from "../../base/cores";
import { accumulate } from "../buckets";
import { filledRows } from "../describe";
import { sortedWithOrder } from "../order";
import { picked } from "../pilot";
import { type Coefficient, indexPairs, normalized } from "./coefficient";
import { pearsonMatrix } from "./pearson";

const SORTED_TOGETHER = 8;

/** A column sorted once, after which any pair that it is in can be ranked in linear time. */
interface Levels {
  /** For each row, how many different values lie below its own. −1 is missing. */
  codes: Int32Array;
  /** The rows that have a value, by ascending value. */
  order: Int32Array;
  count: number;
}

/** Writes each row's code, and gives the number of levels. */
function writeCodes(ascending: Float64Array, order: Int32Array, codes: Int32Array): number {
  let code = -1;
  for (let i = 0; i < order.length; i++) codes[order[i]] = code += Number(i === 0 || ascending[i] !== ascending[i - 1]);
  return code + 1;
}

function levelsOf(values: Float64Array): Levels {
  const rows = filledRows(values);
  const { ascending, order } = sortedWithOrder(rows ? picked(values, rows, new Float64Array(rows.length)) : values, rows);
  const codes = new Int32Array(values.length).fill(-1);
  return { codes, order, count: writeCodes(ascending, order, codes) };
}

/** How many of the pair's complete rows each level of `own` has. */
function levelSizes({ codes, order, count }: Levels, other: Levels): Int32Array {
  const sizes = new Int32Array(count);
  if (count === order.length && other.order.length === codes.length) return sizes.fill(1);
  for (let row = 0; row < codes.length; row++) if ((codes[row] | other.codes[row]) >= 0) sizes[codes[row]]++;
  return sizes;
}

/** Turns the sizes of levels into twice their mid-ranks, less twice the mean rank. Gives the total size. */
function centreRanks(sizes: Int32Array): number {
  const n = accumulate(sizes);
  for (let level = 0; level < sizes.length; level++) sizes[level] += (level + 1 < sizes.length ? sizes[level + 1] : n) - n;
  return n;
}

/** Each row's centred rank in a column with no gaps. */
function ranksOf(levels: Levels, cores: Cores): Float64Array {
  const { codes } = levels;
  const [ofLevel, ranks] = [levelSizes(levels, levels), cores.sharedNumbers(codes.length)];
  centreRanks(ofLevel);
  for (let row = 0; row < codes.length; row++) ranks[row] = ofLevel[codes[row]];
  return ranks;
}

function spearman(x: Levels, y: Levels): Coefficient {
  const [ranksX, ranksY] = [levelSizes(x, y), levelSizes(y, x)];
  const [n] = [ranksX, ranksY].map(centreRanks);
  let [products, squaresX, squaresY] = [0, 0, 0];
  for (let row = 0; row < x.codes.length; row++) {
    if ((x.codes[row] | y.codes[row]) < 0) continue;
    const a = ranksX[x.codes[row]];
    const b = ranksY[y.codes[row]];
    products += a * b;
    squaresX += a * a;
    squaresY += b * b;
  }
  return { n, estimate: normalized(products, squaresX, squaresY) };
}

/** How many pairs of codes stand in descending order. Each node of a binary tree counts the codes so far that went to its higher side. */
function inversions(codes: Int32Array, count: number): number {
  const depth = 32 - Math.clz32(count - 1);
  const higher = new Int32Array(1 << depth);
  let total = 0;
  for (let i = 0; i < codes.length; i++) {
    let above = 0;
    for (let node = codes[i] | (1 << depth); node > 1; node >>= 1) {
      const seen = higher[node >> 1];
      above += seen & ((node & 1) - 1);
      higher[node >> 1] = seen + (node & 1);
    }
    total += above;
  }
  return total;
}

/** How many ordered pairs of rows, and ordered triples, are not all of one level. Summed as positive terms, so heavy ties lose no digits. */
function untied(sizes: Int32Array, n: number): { pairs: number; triples: number } {
  let pairs = 0;
  let triples = 0;
  for (let level = 0; level < sizes.length; level++) {
    const size = sizes[level];
    pairs += size * (n - size);
    triples += size * (n - size) * (n + size - 3);
  }
  return { pairs, triples };
}

/** The codes of y on the complete rows, sorted by x and then y. Each level's cursor moves from its start to its end. */
function codesInOrder({ codes: ofX }: Levels, { codes, order }: Levels, cursors: Int32Array, n: number): Int32Array {
  const [sequence, levels] = [new Int32Array(n), picked(ofX, order, new Int32Array(order.length))];
  const own = picked(codes, order, new Int32Array(order.length));
  for (let i = 0; i < levels.length; i++) if (levels[i] >= 0) sequence[cursors[levels[i]]++] = own[i];
  return sequence;
}

/** The pairs of equal codes within each stretch of `sequence`. */
function tiedWithin(sequence: Int32Array, ends: Int32Array): number {
  let tied = 0;
  for (let level = 0, i = 0; level < ends.length; level++) {
    for (let run = 0; i < ends[level]; i++) {
      run = run > 0 && sequence[i] === sequence[i - 1] ? run + 1 : 1;
      tied += run - 1;
    }
  }
  return tied;
}

/** τ-b. With the rows sorted by x and then y, the discordant pairs are the inversions of y (Knight 1966). */
function kendall(x: Levels, y: Levels): Coefficient {
  const [sizesX, sizesY] = [levelSizes(x, y), levelSizes(y, x)];
  const cursors = sizesX.slice();
  const n = accumulate(cursors);
  const sequence = codesInOrder(x, y, cursors, n);
  const tiedOnBoth = tiedWithin(sequence, cursors);
  const [a, b, ordered] = [untied(sizesX, n), untied(sizesY, n), n * (n - 1)];
  if (a.pairs === 0 || b.pairs === 0) return { n, estimate: NaN };
  const score = (a.pairs + b.pairs - ordered) / 2 + tiedOnBoth - 2 * inversions(sequence, y.count);
  // Kendall's variance of the score under ties, factorised.
  const variance = (a.triples * b.triples) / (9 * ordered * (n - 2)) + (a.pairs * b.pairs) / (2 * ordered);
  return { n, estimate: normalized(2 * score, a.pairs, b.pairs), nullVariance: (4 * variance) / (a.pairs * b.pairs) };
}

interface Job {
  method: "spearman" | "kendall";
  levels: Levels[];
  /** The two columns of each chunk, end to end. */
  pairs: Int32Array;
}

export const rankedPairs: Kernel<Job, Coefficient> = {
  name: "ranked-pairs",
  run({ method, levels, pairs }, chunk) {
    const [a, b] = [levels[pairs[2 * chunk]], levels[pairs[2 * chunk + 1]]];
    // The column with fewer levels makes the shallower tree.
    return method === "spearman" ? spearman(a, b) : a.count < b.count ? kendall(b, a) : kendall(a, b);
  },
};

export const sortedColumns: Kernel<readonly Float64Array[], Levels> = {
  name: "sorted-columns",
  run: (columns, chunk) => levelsOf(columns[chunk]),
};

/** A few columns at a time, since those that other threads sort are copied. */
async function fromLevels<Result>(columns: readonly Float64Array[], keep: (levels: Levels) => Result, cores: Cores): Promise<Result[]> {
  const results: Result[] = [];
  for (let start = 0; start < columns.length; start += SORTED_TOGETHER) {
    const some = columns.slice(start, start + SORTED_TOGETHER);
    const plan = { chunks: some.length, milliseconds: some.length * some[0].length * 1e-4 };
    results.push(...(await cores.map(sortedColumns, some, plan)).map(keep));
  }
  return results;
}

/** Spearman's ρ or Kendall's τ-b for each of the `indexPairs`, ranked within that pair's complete rows. NaN is missing. */
export async function rankMatrix(columns: readonly Float64Array[], method: Job["method"], cores: Cores): Promise<Coefficient[]> {
  // Without gaps a column has the same ranks in every pair.
  if (method === "spearman" && columns.length > 2 && !columns.some((values) => values.includes(NaN)))
    return pearsonMatrix(await fromLevels(columns, (levels) => ranksOf(levels, cores), cores), cores);
  const levels = await fromLevels(columns, (each) => each, cores);
  const pairs = Int32Array.from(indexPairs(columns.length).flat());
  const chunks = pairs.length / 2;
  const milliseconds = chunks * columns[0].length * (method === "kendall" ? 8e-5 : 2e-5);
  return cores.map(rankedPairs, { method, levels, pairs }, { chunks, milliseconds });
}
