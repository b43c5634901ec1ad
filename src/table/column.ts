import type { Failure } from "../base/problem";

/** Cells of a number or date column that could not be read. Their values are NaN. */
export interface Strays {
  rows: number[];
  texts: string[];
}

export interface NumberColumn {
  type: "number" | "date";
  name: string;
  /** NaN is missing. A date is days since 1970-01-01, with the time of day as its fraction. */
  values: Float64Array;
  unit?: string;
  /** The unit is written in the cells, so it is part of their labels: "10 mg". */
  unitInCells?: boolean;
  strays: Strays;
}

export interface LabelColumn {
  /** `text` is a category with too many different labels to be one. */
  type: "category" | "text";
  name: string;
  /** Indices into `labels`; −1 is missing. */
  codes: Int32Array;
  /** In no particular order. After a filter, some may be unused. */
  labels: string[];
  /** Why these cells, which look like numbers or dates, were not read as such. */
  doubt?: Failure;
}

export type Column = NumberColumn | LabelColumn;
export type ColumnType = Column["type"];

export const NO_STRAYS: Strays = { rows: [], texts: [] };

export function holdsNumbers(column: Column): column is NumberColumn {
  return column.type === "number" || column.type === "date";
}

export function labelType(distinct: number, rows: number): LabelColumn["type"] {
  return distinct > 50 && distinct > rows / 2 ? "text" : "category";
}

/** Gives each different label a code, in order of first appearance. */
export class Dictionary {
  readonly labels: string[] = [];
  private readonly codes = new Map<string, number>();

  codeOf(label: string): number {
    let code = this.codes.get(label);
    if (code === undefined) this.codes.set(label, (code = this.labels.push(label) - 1));
    return code;
  }
}

// Four at a time: see “Fast loops” in docs/architecture.md.
function pick(values: Float64Array | Int32Array, rows: Int32Array, into: Float64Array | Int32Array): void {
  let i = 0;
  for (; i <= (rows.length - 1) % 4; i++) into[i] = values[rows[i]];
  // prettier-ignore
  for (; i < rows.length; i += 4) {
    const a = values[rows[i]], b = values[rows[i + 1]], c = values[rows[i + 2]], d = values[rows[i + 3]];
    into[i] = a; into[i + 1] = b; into[i + 2] = c; into[i + 3] = d;
  }
}

export function gather<Values extends Float64Array | Int32Array>(values: Values, rows: Int32Array): Values {
  const taken = values instanceof Float64Array ? new Float64Array(rows.length) : new Int32Array(rows.length);
  pick(values, rows, taken);
  return taken as Values;
}

/** The indices below `length` that pass `test`. */
export function rowsWhere(length: number, test: (row: number) => boolean): Int32Array {
  const rows = new Int32Array(length);
  let kept = 0;
  for (let row = 0; row < length; row++) if (test(row)) rows[kept++] = row;
  return rows.subarray(0, kept);
}

/** The column on just these rows, which must ascend. */
export function takeRows(column: Column, rows: Int32Array): Column {
  if (!holdsNumbers(column)) return { ...column, codes: gather(column.codes, rows) };
  const strays: Strays = { rows: [], texts: [] };
  let at = 0;
  column.strays.rows.forEach((row, index) => {
    while (at < rows.length && rows[at] < row) at++;
    if (rows[at] !== row) return;
    strays.rows.push(at);
    strays.texts.push(column.strays.texts[index]);
  });
  return { ...column, values: gather(column.values, rows), strays };
}

/** The name and unit to use in a sentence: "Mass (kg)" gives "Mass" and "kg". */
export function measureOf(column: Column): { label: string; unit?: string } {
  const match = /^(.+?)\s*[([]([^\s()[\]]{1,12})[)\]]$/.exec(column.name);
  const own = holdsNumbers(column) ? column.unit : undefined;
  if (!match || !/[\p{L}%°$€£]/u.test(match[2]) || (own && own !== match[2])) return { label: column.name, unit: own };
  return { label: match[1], unit: match[2] };
}

/** What is known of a column's cells without another pass. The reader learns it as it goes, and the cells never change. */
export const known = { labelCounts: new WeakMap<Int32Array, Int32Array>(), gapless: new WeakSet<Float64Array>() };

// Four at a time: see “Fast loops” in docs/architecture.md.
function tally(codes: Int32Array, counts: Int32Array): void {
  let row = 0;
  for (; row <= (codes.length - 1) % 4; row++) counts[codes[row] + 1]++;
  // prettier-ignore
  for (; row < codes.length; row += 4) {
    const a = codes[row], b = codes[row + 1], c = codes[row + 2], d = codes[row + 3];
    counts[a + 1]++; counts[b + 1]++; counts[c + 1]++; counts[d + 1]++;
  }
}

/** How many rows hold each label. Read only. */
export function labelCounts({ codes, labels }: Pick<LabelColumn, "codes" | "labels">): Int32Array {
  let counts = known.labelCounts.get(codes);
  if (!counts) {
    const withMissing = new Int32Array(labels.length + 1);
    tally(codes, withMissing);
    known.labelCounts.set(codes, (counts = withMissing.subarray(1)));
  }
  return counts;
}

export function hasGaps(column: Column): boolean {
  if (holdsNumbers(column)) return !known.gapless.has(column.values) && column.values.includes(NaN);
  return labelCounts(column).reduce((total, count) => total + count, 0) < column.codes.length;
}

/** Changes each code to its new one. Missing stays missing. */
export function recode(codes: Int32Array, newCodes: Int32Array): void {
  if (newCodes.every((newCode, code) => newCode === code)) return;
  for (let row = 0; row < codes.length; row++) if (codes[row] >= 0) codes[row] = newCodes[codes[row]];
}
