import type { LeftOut } from "../../base/left-out";
import { Problem } from "../../base/problem";
import { count, quote } from "../../base/words";
import { type NumberColumn, rowsWhere } from "../../table/column";
import { leftOutRows } from "../../table/prepare";
import type { Table } from "../../table/table";
import { completeRows, strayCells } from "../shared/select/complete-rows";
import { unitAverager } from "../shared/select/units";
import type { Options } from "./declaration";

/** A matrix of this many has half a million pairs. */
const MOST_COLUMNS = 1000;

/** Columns that line up by row, or by unit. Those of a matrix may have gaps. One pair is x and then y. */
export interface Aligned {
  columns: NumberColumn[];
  places: Int32Array;
  unit?: string;
  leftOut: LeftOut[];
}

function namesOf({ x, y, columns }: Options): string[] {
  if (columns && (x ?? y) !== undefined) {
    throw new Problem("bad-option", "Give two columns (x and y), or a list of them for a matrix (columns), but not both.", {
      remedies: [
        { label: "Keep the matrix", set: { x: null, y: null } },
        { label: "Keep x and y", set: { columns: null } },
      ],
    });
  }
  const names = columns ?? [x, y].flatMap((name) => name ?? []);
  if (names.length < 2)
    throw new Problem(
      "missing-option",
      `A correlation needs two columns. Choose ${columns ? "at least two (columns)" : "both (x and y), or a list for a matrix (columns)"}.`,
    );
  if (names.length > MOST_COLUMNS)
    throw new Problem(
      "bad-option",
      `A matrix takes at most ${count(MOST_COLUMNS)} columns, but ${count(names.length)} are listed. Choose fewer.`,
    );
  return names;
}

/** The rows with fewer than two values, which are in no pair. */
function unpairedRows(columns: readonly NumberColumn[]): Int32Array {
  const filled = new Uint8Array(columns[0].values.length);
  let short = filled.length;
  for (const { values } of columns) {
    for (let row = 0; short > 0 && row < values.length; row++)
      if (filled[row] < 2 && !Number.isNaN(values[row]) && ++filled[row] === 2) short--;
  }
  return rowsWhere(short > 0 ? filled.length : 0, (row) => filled[row] < 2);
}

/** Each column's mean in each unit, over the values that it has there. */
function byUnit(table: Table, columns: readonly NumberColumn[], unit: string): Pick<Aligned, "columns" | "places"> {
  const { codes, labels } = table.labels(unit);
  const slots = new Int32Array(labels.length).fill(-1);
  const places: number[] = [];
  for (let row = 0; row < codes.length; row++) if (slots[codes[row]] < 0) slots[codes[row]] = places.push(table.places[row]) - 1;
  const average = unitAverager(table, unit);
  const averaged = columns.map((column) => {
    const own = average(
      column.values,
      rowsWhere(codes.length, (row) => !Number.isNaN(column.values[row])),
    );
    const values = new Float64Array(places.length).fill(NaN);
    own.rows?.forEach((row, index) => (values[slots[codes[row]]] = own.values[index]));
    return { ...column, values };
  });
  return { columns: averaged, places: Int32Array.from(places) };
}

export function alignedColumns(all: Table, options: Options): Aligned {
  const given = namesOf(options).map((name) => all.numbers(name));
  const twice = given.find((column, index) => given.indexOf(column) !== index);
  if (twice) throw new Problem("bad-option", `The column ${quote(twice.name)} is chosen twice. Choose different columns.`);
  const unit = options.unit && all.column(options.unit).name;
  const onePair = given.length === 2;
  const { table, leftOut } = completeRows(all, [...(onePair ? given : []), ...(unit ? [all.labels(unit)] : [])]);
  const columns = given.map(({ name }) => table.numbers(name));
  if (!onePair) leftOut.push(...columns.flatMap((column) => strayCells(table, column)).map((cells) => ({ ...cells, cellsOnly: true })));
  if (unit) return { ...byUnit(table, columns, unit), unit, leftOut };
  const unpaired = onePair ? [] : unpairedRows(columns);
  if (unpaired.length > 0) leftOut.push(leftOutRows(table, unpaired, "with a value in fewer than two of the columns", "missing"));
  return { columns, places: table.places, leftOut };
}
