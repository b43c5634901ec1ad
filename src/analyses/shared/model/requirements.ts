import type { LeftOut } from "../../../base/left-out";
import { Problem } from "../../../base/problem";
import { plural, quote } from "../../../base/words";
import type { NumberColumn } from "../../../table/column";
import type { Table } from "../../../table/table";
import { completeRows } from "../select/complete-rows";
import { rangeOf } from "./predictors";

export function requireRows(rows: number, parameters: number, advice: string): void {
  if (rows > parameters) return;
  throw new Problem(
    "too-few-rows",
    `This model has ${plural(parameters, "parameter")} and only ${plural(rows, "complete row")}, and it needs more rows than parameters. ${advice}`,
  );
}

/** Whether some value differs from the first by more than rounding. */
function varies(values: Float64Array): boolean {
  const rounding = 8 * Number.EPSILON * Math.abs(values[0]);
  for (let row = 1; row < values.length; row++) if (Math.abs(values[row] - values[0]) > rounding) return true;
  return false;
}

export function requireVarying({ name, values }: NumberColumn): void {
  if (!varies(values))
    throw new Problem(
      "constant",
      `${quote(name)} is the same in every row used, so it is related to nothing. Choose a column that varies.`,
    );
}

/** The first row that has no logarithm, if any. */
export function firstNotPositive(column: NumberColumn): number | undefined {
  return rangeOf(column)[0] > 0 ? undefined : column.values.findIndex((value) => value <= 0);
}

export interface Pairs {
  table: Table;
  x: NumberColumn;
  y: NumberColumn;
  leftOut: LeftOut[];
}

/** Two numeric columns that vary, on the three or more rows that have both. */
export function selectPairs(all: Table, names: { x: string; y: string }): Pairs {
  const columns = [all.numbers(names.y), all.numbers(names.x)];
  if (columns[0] === columns[1])
    throw new Problem("bad-option", `${quote(columns[0].name)} is given as both x and y. Choose two different columns.`);
  const { table, leftOut } = completeRows(all, columns);
  if (table.rowCount < 3) {
    throw new Problem(
      "too-few-rows",
      `At least 3 rows must have both ${quote(columns[1].name)} and ${quote(columns[0].name)}, and ${table.rowCount} ${table.rowCount === 1 ? "has" : "have"}. Add rows, or loosen the filters.`,
    );
  }
  const [x, y] = [table.numbers(names.x), table.numbers(names.y)];
  [x, y].forEach(requireVarying);
  return { table, x, y, leftOut };
}
