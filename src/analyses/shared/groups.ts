import type { LeftOut } from "../../base/left-out";
import { Problem } from "../../base/problem";
import { count, quote, quoteList, suggest } from "../../base/words";
import { rowsWhere } from "../../table/column";
import { labelFor, levelsOf } from "../../table/labels";
import { leftOutRows } from "../../table/prepare";
import type { Table } from "../../table/table";
import type { Label } from "./options";

export const MAX_GROUPS = 10_000;

export interface Grouping {
  /** Each group's rows ascend. */
  groups: { name: string; rows: Int32Array }[];
  /** The levels that were not chosen. */
  others: string[];
  leftOut: LeftOut[];
}

/** The code of a level that the user named. */
export function levelCode(table: Table, column: string, wanted: Label): number {
  const { name, labels } = table.labels(column);
  const label = labelFor(table.column(column), wanted);
  const exact = labels.indexOf(label);
  const code = exact < 0 && typeof wanted === "boolean" ? labels.findIndex((other) => other.toLowerCase() === label) : exact;
  if (code >= 0) return code;
  const present = levelsOf(table.labels(column)).map((level) => labels[level]);
  throw new Problem("unknown-group", `No row in use has ${quote(label)} in ${quote(name)}. ${suggest(label, present)}`);
}

/** Divides the rows by a column: into the `chosen` levels, or all in natural order. Rows with no label are in no group. */
export function groupRows(table: Table, by: string, chosen?: readonly Label[]): Grouping {
  const column = table.labels(by);
  const { name, codes, labels } = column;
  const sizes = new Int32Array(labels.length);
  let present = 0;
  for (let row = 0; row < codes.length; row++) if (codes[row] >= 0 && sizes[codes[row]]++ === 0) present++;
  if (present > MAX_GROUPS) {
    throw new Problem(
      "too-many-groups",
      `${quote(name)} has ${count(present)} different values, and the limit is ${count(MAX_GROUPS)} groups. It looks like an ID or a measurement: choose another column.`,
    );
  }
  const levels = levelsOf(column);
  const used = chosen?.length ? chosen.map((label) => levelCode(table, by, label)) : levels;
  const twice = chosen?.length ? used.find((code, index) => used.indexOf(code) !== index) : undefined;
  if (twice !== undefined) throw new Problem("bad-option", `The group ${quote(labels[twice])} is listed twice. List each group once.`);

  const rowsByCode: (Int32Array | undefined)[] = labels.map(() => undefined);
  for (const code of used) rowsByCode[code] = new Int32Array(sizes[code]);
  const filled = new Int32Array(labels.length);
  for (let row = 0; row < codes.length; row++) {
    const rows = codes[row] < 0 ? undefined : rowsByCode[codes[row]];
    if (rows) rows[filled[codes[row]]++] = row;
  }
  const others = levels.filter((code) => !rowsByCode[code]).map((code) => labels[code]);
  const unused = others.length === 0 ? [] : rowsWhere(codes.length, (row) => codes[row] >= 0 && !rowsByCode[codes[row]]);
  return {
    groups: used.map((code) => ({ name: labels[code], rows: rowsByCode[code] ?? new Int32Array(0) })),
    others,
    leftOut: others.length === 0 ? [] : [leftOutRows(table, unused, `where ${quote(name)} is ${quoteList(others, "or")}`, "choice")],
  };
}
