import type { LeftOut } from "../../../base/left-out";
import { Problem } from "../../../base/problem";
import { count, quote, quoteList, suggest } from "../../../base/words";
import { labelCounts, rowsWhere } from "../../../table/column";
import { labelFor, levelsOf, sortNaturally } from "../../../table/labels";
import { leftOutRows } from "../../../table/prepare";
import type { Table } from "../../../table/table";
import type { Label } from "../options/common";

const MAX_GROUPS = 10_000;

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

/** Deals each row to its code's cursor, which moves on. A code whose cursor is negative gets none. */
function deal(codes: Int32Array, cursors: Int32Array, total: number): Int32Array {
  const rows = new Int32Array(total);
  for (let row = 0; row < codes.length; row++) {
    const code = codes[row];
    if (code >= 0 && cursors[code] >= 0) rows[cursors[code]++] = row;
  }
  return rows;
}

/** Divides the rows by a column: into the `chosen` levels, or all in natural order. Rows with no label are in no group. */
export function groupRows(table: Table, by: string, chosen?: readonly Label[]): Grouping {
  const column = table.labels(by);
  const { name, codes, labels } = column;
  const sizes = labelCounts(column);
  const present = sizes.reduce((levels, size) => levels + Number(size > 0), 0);
  if (present > MAX_GROUPS) {
    throw new Problem(
      "too-many-groups",
      `${quote(name)} has ${count(present)} different values, and the limit is ${count(MAX_GROUPS)} groups. It looks like an ID or a measurement: choose another column.`,
    );
  }
  const levels = sortNaturally(
    [...sizes.keys()].filter((code) => sizes[code] > 0),
    labels,
  );
  const used = chosen?.length ? chosen.map((label) => levelCode(table, by, label)) : levels;
  const twice = chosen?.length ? used.find((code, index) => used.indexOf(code) !== index) : undefined;
  if (twice !== undefined) throw new Problem("bad-option", `The group ${quote(labels[twice])} is listed twice. List each group once.`);

  const ends = new Int32Array(labels.length).fill(-1);
  const total = used.reduce((start, code) => (ends[code] = start) + sizes[code], 0);
  const rows = deal(codes, ends, total);
  const others = levels.filter((code) => ends[code] < 0).map((code) => labels[code]);
  const unused = others.length === 0 ? [] : rowsWhere(codes.length, (row) => codes[row] >= 0 && ends[codes[row]] < 0);
  return {
    groups: used.map((code) => ({ name: labels[code], rows: rows.subarray(ends[code] - sizes[code], ends[code]) })),
    others,
    leftOut: others.length === 0 ? [] : [leftOutRows(table, unused, `where ${quote(name)} is ${quoteList(others, "or")}`, "choice")],
  };
}

/** For each row, the index of its group times `step`, or −1 where it is in none. */
export function groupOfEachRow({ rowCount }: Table, groups: Grouping["groups"], step: number = 1): Int32Array {
  const indices = new Int32Array(rowCount).fill(-1);
  groups.forEach(({ rows }, group) => {
    for (let i = 0; i < rows.length; i++) indices[rows[i]] = group * step;
  });
  return indices;
}

/** Refuses an option that has no meaning without a column of groups. */
export function requireBy(by: string | undefined, { groups, pairBy }: { groups?: readonly Label[]; pairBy?: string }): void {
  if (by !== undefined || (pairBy ?? groups?.[0]) === undefined) return;
  throw new Problem("missing-option", `${quote(pairBy ? "pairBy" : "groups")} needs a column of groups. Choose one (by), or remove it.`);
}
