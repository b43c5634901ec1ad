import type { LeftOut } from "../../../base/left-out";
import { Problem } from "../../../base/problem";
import { count, quote, quoteList, suggest } from "../../../base/words";
import { accumulate } from "../../../stats/buckets";
import { labelCounts, rowsWhere } from "../../../table/column";
import { labelFor, levelsOf, sortNaturally } from "../../../table/labels";
import { leftOutRows } from "../../../table/prepare";
import type { Table } from "../../../table/table";
import type { Label } from "../options/common";

const MAX_GROUPS = 10_000;

export interface Grouping {
  /** Each group's rows ascend, and are found only when they are asked for. */
  groups: { name: string; size: number; readonly rows: Int32Array }[];
  /** Each row's code, and for each code the index of its group, or −1 where it has none. */
  codes: Int32Array;
  groupOf: Int32Array;
  /** A column's values in each group. Every row must have a label. */
  split(values: Float64Array): Float64Array[];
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

/** Deals each row that has a label to its code's cursor, which moves on. */
function dealRows(codes: Int32Array, cursors: Int32Array): Int32Array {
  const rows = new Int32Array(codes.length);
  for (let row = 0; row < codes.length; row++) if (codes[row] >= 0) rows[cursors[codes[row]]++] = row;
  return rows;
}

// Four at a time: see “Fast loops” in docs/architecture.md.
function dealValues(values: Float64Array, codes: Int32Array, cursors: Int32Array, dealt: Float64Array): void {
  let row = 0;
  for (; row <= (codes.length - 1) % 4; row++) dealt[cursors[codes[row]]++] = values[row];
  // prettier-ignore
  for (; row < codes.length; row += 4) {
    const a = values[row], b = values[row + 1], c = values[row + 2], d = values[row + 3];
    const w = codes[row], x = codes[row + 1], y = codes[row + 2], z = codes[row + 3];
    const p = cursors[w]++, q = cursors[x]++, r = cursors[y]++, s = cursors[z]++;
    dealt[p] = a; dealt[q] = b; dealt[r] = c; dealt[s] = d;
  }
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

  const groupOf = new Int32Array(labels.length).fill(-1);
  used.forEach((code, group) => (groupOf[code] = group));
  const starts = sizes.slice();
  accumulate(starts);
  const others = levels.filter((code) => groupOf[code] < 0).map((code) => labels[code]);
  const unused = others.length === 0 ? [] : rowsWhere(codes.length, (row) => codes[row] >= 0 && groupOf[codes[row]] < 0);
  let rows: Int32Array | undefined;
  return {
    groups: used.map((code) => ({
      name: labels[code],
      size: sizes[code],
      get rows(): Int32Array {
        return (rows ??= dealRows(codes, starts.slice())).subarray(starts[code], starts[code] + sizes[code]);
      },
    })),
    codes,
    groupOf,
    split(values) {
      const dealt = new Float64Array(values.length);
      dealValues(values, codes, starts.slice(), dealt);
      return used.map((code) => dealt.subarray(starts[code], starts[code] + sizes[code]));
    },
    others,
    leftOut: others.length === 0 ? [] : [leftOutRows(table, unused, `where ${quote(name)} is ${quoteList(others, "or")}`, "choice")],
  };
}

/** All the rows as one group. Without rows there is none. */
export function oneGroup(table: Table, name: string): Grouping {
  return groupRows(table.with({ type: "category", name, codes: new Int32Array(table.rowCount), labels: [name] }), name);
}

/** Refuses an option that has no meaning without a column of groups. */
export function requireBy(by: string | undefined, { groups, pairBy }: { groups?: readonly Label[]; pairBy?: string }): void {
  if (by !== undefined || (pairBy ?? groups?.[0]) === undefined) return;
  throw new Problem("missing-option", `${quote(pairBy ? "pairBy" : "groups")} needs a column of groups. Choose one (by), or remove it.`);
}
