import type { LeftOut } from "../../../base/left-out";
import { quote } from "../../../base/words";
import { type Column, hasGaps, holdsNumbers, type NumberColumn, rowsWhere } from "../../../table/column";
import { leftOutRows } from "../../../table/prepare";
import type { Table } from "../../../table/table";

/** The stray cells of a column among the rows that `counts` accepts. */
export function strayCells(table: Table, { name, type, strays }: NumberColumn, counts: (row: number) => boolean = () => true): LeftOut[] {
  const rows = strays.rows.filter(counts);
  if (rows.length === 0) return [];
  const example = quote(strays.texts[strays.rows.indexOf(rows[0])]);
  return [leftOutRows(table, rows, `where ${quote(name)} is not a ${type} (${rows.length > 1 ? "such as " : ""}${example})`, "unreadable")];
}

/** The table on the rows that have a value in each of these columns, and an account of the others. */
export function completeRows(table: Table, columns: readonly Column[]): { table: Table; leftOut: LeftOut[] } {
  const gone = new Uint8Array(table.rowCount);
  const leftOut: LeftOut[] = [];
  for (const column of columns) {
    if (!hasGaps(column)) continue;
    if (holdsNumbers(column)) {
      leftOut.push(...strayCells(table, column, (row) => gone[row] === 0));
      for (const row of column.strays.rows) gone[row] = 1;
    }
    const [values, codes] = holdsNumbers(column) ? [column.values] : [undefined, column.codes];
    const missing: LeftOut = { reason: `missing ${quote(column.name)}`, count: 0, places: [], cause: "missing" };
    for (let row = 0; row < gone.length; row++) {
      if ((values ? !Number.isNaN(values[row]) : codes[row] >= 0) || gone[row] === 1) continue;
      gone[row] = 1;
      missing.count = missing.places.push(table.places[row]);
    }
    if (missing.count > 0) leftOut.push(missing);
  }
  return { table: leftOut.length === 0 ? table : table.take(rowsWhere(gone.length, (row) => gone[row] === 0)), leftOut };
}
