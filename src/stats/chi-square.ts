import { binomialVariate } from "./binomial-variate";
import { hypergeometricVariate } from "./hypergeometric-variate";
import type { Random } from "./random";

/** Rows of counts, all of one length. */
export type Counts = number[][];

export const totalOf = (counts: readonly number[]): number => counts.reduce((total, count) => total + count, 0);

export function marginsOf(counts: Counts): { rows: number[]; columns: number[]; n: number } {
  const rows = counts.map(totalOf);
  return { rows, columns: counts[0].map((_, j) => counts.reduce((total, row) => total + row[j], 0)), n: totalOf(rows) };
}

/** What each cell would hold if every row had the same shares. */
export function expectedCounts(counts: Counts): Counts {
  const { rows, columns, n } = marginsOf(counts);
  return rows.map((row) => columns.map((column) => (row * column) / n));
}

/** Pearson's χ², with no continuity correction. */
export function pearson(observed: Counts, expected: Counts): number {
  let total = 0;
  for (let i = 0; i < observed.length; i++)
    for (let j = 0; j < observed[i].length; j++) total += (observed[i][j] - expected[i][j]) ** 2 / expected[i][j];
  return total;
}

/** Each cell's departure in standard errors (Haberman 1973). A single row is taken against fixed shares. */
export function adjustedResiduals(observed: Counts, expected: Counts): Counts {
  const { rows, columns, n } = marginsOf(expected);
  const rest = (row: number): number => (rows.length === 1 ? 1 : 1 - rows[row] / n);
  return observed.map((row, i) =>
    row.map((count, j) => (count - expected[i][j]) / Math.sqrt(expected[i][j] * rest(i) * (1 - columns[j] / n))),
  );
}

/** Whether χ² is a poor guide: an expected count under 1, or over a fifth of them under 5 (Cochran 1954). */
export function isSparse(expected: Counts): boolean {
  const cells = expected.flat();
  return cells.some((count) => count < 1) || cells.filter((count) => count < 5).length > cells.length / 5;
}

/** Draws tables under the null hypothesis, each into the same array: with the same margins, or for a single row with the expected shares. */
export function tableDrawer(observed: Counts, expected: Counts, random: Random): () => Counts {
  const { rows, columns, n } = marginsOf(observed);
  const drawn = observed.map((row) => [...row]);
  const single = rows.length === 1;
  return () => {
    const urn = single ? expected[0] : [...columns];
    let inUrn = n;
    rows.forEach((size, i) => {
      for (let j = 0, wanted = size, later = inUrn; j < urn.length; j++) {
        later -= urn[j];
        const last = j === urn.length - 1 || wanted === 0;
        wanted -= drawn[i][j] = last
          ? wanted
          : single
            ? binomialVariate(random, wanted, urn[j] / (urn[j] + Math.max(0, later)))
            : i === rows.length - 1
              ? urn[j]
              : hypergeometricVariate(random, urn[j], later, wanted);
        if (!single) urn[j] -= drawn[i][j];
      }
      inUrn -= size;
    });
    return drawn;
  };
}
