import { describeMatch, type Exclusion, type Match } from "../base/exclusion";
import { Problem } from "../base/problem";
import { holdsNumbers, rowsWhere } from "./column";
import { labelFor } from "./labels";
import type { Table } from "./table";

function cellTest(table: Table, name: string, wanted: Match[string]): (row: number) => boolean {
  const column = table.column(name);
  const label = labelFor(column, wanted);
  if (column.type === "number" && label !== "" && Number.isFinite(Number(label))) return (row) => column.values[row] === Number(label);
  const { codes, labels } = table.labels(name);
  const matches = labels.map((other) => other === label || (typeof wanted === "boolean" && other.toLowerCase() === label));
  return (row) => (codes[row] < 0 ? label === "" : matches[codes[row]]);
}

/** The rows that hold every value of `match`. */
export function matchingRows(table: Table, match: Match): Int32Array {
  const tests = Object.entries(match).map(([name, wanted]) => cellTest(table, name, wanted));
  return rowsWhere(table.rowCount, (row) => tests.every((test) => test(row)));
}

export function excludedRows(table: Table, { match }: Exclusion): Int32Array {
  const rows = Object.keys(match).length > 0 ? matchingRows(table, match) : new Int32Array(0);
  if (rows.length === 0) {
    throw new Problem(
      "unmatched-exclusion",
      `The exclusion of rows where ${describeMatch(match)} matches no row. Correct it or remove it.`,
    );
  }
  return rows;
}

/**
 * The fewest cells that tell a row from every other, or all of them where it has a twin.
 * Labels and whole numbers come first: a measurement is the cell likeliest to be corrected later.
 */
export function keyOf(table: Table, row: number): { match: Match; rows: number } {
  const cells = table.names.slice(0, 200).map((name) => {
    const column = table.column(name);
    const number = column.type === "number" && !Number.isNaN(column.values[row]) ? column.values[row] : undefined;
    const value = number ?? table.labels(name).labels[table.labels(name).codes[row]] ?? "";
    const measured = holdsNumbers(column) && column.type === "number" && column.values.some((item) => item % 1 > 0 || item % 1 < 0);
    return { name, value, measured, rows: matchingRows(table, { [name]: value }), test: cellTest(table, name, value) };
  });
  type Cell = (typeof cells)[number];
  const rowsFor = (chosen: Cell[]): number =>
    chosen[0].rows.reduce((sum, other) => sum + Number(chosen.every(({ test }) => test(other))), 0);
  const search = (from: Cell[], size: number, chosen: Cell[] = []): Cell[] | undefined => {
    if (chosen.length === size) return rowsFor(chosen) === 1 ? chosen : undefined;
    for (const [index, cell] of from.entries()) {
      const found = search(from.slice(index + 1), size, [...chosen, cell]);
      if (found) return found;
    }
    return undefined;
  };
  const keyFrom = (chosen: Cell[]): Match => Object.fromEntries(chosen.map(({ name, value }) => [name, value]));
  for (const pool of [cells.filter(({ measured }) => !measured), cells]) {
    if (pool.length === 0 || rowsFor(pool) > 1) continue;
    const rarestFirst = pool.toSorted((a, b) => a.rows.length - b.rows.length);
    const found = search(pool, 1) ?? search(rarestFirst.slice(0, 20), 2) ?? search(rarestFirst.slice(0, 10), 3);
    // Past three cells, drop each one that is not needed.
    const key =
      found ??
      rarestFirst.reduceRight((kept, cell) => {
        const fewer = kept.filter((other) => other !== cell);
        return fewer.length > 0 && rowsFor(fewer) === 1 ? fewer : kept;
      }, rarestFirst);
    return { match: keyFrom(cells.filter((cell) => key.includes(cell))), rows: 1 };
  }
  return { match: keyFrom(cells), rows: rowsFor(cells) };
}
