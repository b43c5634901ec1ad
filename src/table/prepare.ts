import { describeMatch, type Exclusion } from "../base/exclusion";
import type { LeftOut } from "../base/left-out";
import { locate } from "../base/place";
import { Problem } from "../base/problem";
import { type Column, labelType, rowsWhere, type Strays } from "./column";
import { excludedRows } from "./exclude";
import { Evaluation } from "./formula/evaluate";
import { namesIn, parseFormula } from "./formula/syntax";
import { type Numbers, stride, valueOfColumn } from "./formula/value";
import { findName, Table } from "./table";

export interface Preparation {
  exclude?: Exclusion[];
  derive?: Record<string, string>;
  where?: string;
}

/** A table, and how it came from the rows that were read. */
export interface Prepared {
  table: Table;
  read: Table;
  leftOut: LeftOut[];
}

export function leftOutRows(table: Table, rows: ArrayLike<number>, reason: string, cause: LeftOut["cause"]): LeftOut {
  const places = new Array<number>(rows.length);
  for (let index = 0; index < rows.length; index++) places[index] = table.places[rows[index]];
  return { reason, count: rows.length, places, cause };
}

/** Each row's line, or its number among the rows read from its file. */
function positions(table: Table, read: Table, kind: "row" | "line"): Numbers {
  const values = new Float64Array(table.rowCount);
  let [at, file, firstRow] = [0, 0, 0];
  for (let row = 0; row < read.rowCount && at < values.length; row++) {
    const place = read.places[row];
    if (place > (read.files[file + 1]?.offset ?? Infinity)) [file, firstRow] = [locate(read.files, place).file, row];
    if (place === table.places[at]) values[at++] = kind === "row" ? row - firstRow + 1 : place - read.files[file].offset;
  }
  return { kind: "number", values };
}

function evaluation(text: string, table: Table, read: Table): Evaluation {
  return new Evaluation(parseFormula(text), {
    names: table.names,
    lookUp: (name) => (findName(table.names, name) === undefined ? undefined : valueOfColumn(table.column(name))),
    position: (kind) => positions(table, read, kind),
  });
}

export function derivedColumn(name: string, text: string, table: Table, read: Table): Column {
  const run = evaluation(text, table, read);
  const value = run.value();
  if (value.kind === "text") {
    const codes = value.codes.length === table.rowCount ? value.codes : new Int32Array(table.rowCount).fill(value.codes[0]);
    return { type: labelType(value.labels.length, table.rowCount), name, codes, labels: value.labels };
  }
  const values = new Float64Array(table.rowCount);
  const strays: Strays = { rows: [], texts: [] };
  const step = stride(value.values);
  for (let row = 0; row < values.length; row++) {
    const result = value.values[row * step];
    values[row] = Number.isFinite(result) ? result : NaN;
    const cause = Number.isFinite(result) ? undefined : run.undefinedAt.get(row * step);
    if (cause === undefined) continue;
    strays.rows.push(row);
    strays.texts.push(cause);
  }
  return { type: value.kind === "date" ? "date" : "number", name, values, strays };
}

/** Keeps the rows for which a formula is true. */
export function filter(prepared: Prepared, where: string | undefined): Prepared {
  if (!where?.trim()) return prepared;
  const { table, read } = prepared;
  const run = evaluation(where, table, read);
  const test = run.test();
  const step = stride(test);
  const unreadable = (row: number): boolean => Number.isNaN(test[row * step]) && run.undefinedAt.has(row);
  const failing = leftOutRows(
    table,
    rowsWhere(table.rowCount, (row) => test[row * step] !== 1 && !unreadable(row)),
    `outside the filter ${where}`,
    "filter",
  );
  const unknown = run.undefinedAt.size === 0 ? [] : rowsWhere(table.rowCount, unreadable);
  const leftOut = [...prepared.leftOut, failing];
  if (unknown.length > 0) leftOut.push(leftOutRows(table, unknown, `with a cell that the filter ${where} cannot read`, "unreadable"));
  return { table: table.take(rowsWhere(table.rowCount, (row) => test[row * step] === 1)), read, leftOut };
}

/** Excludes, derives, then filters. A derived column is computed when it is first used. */
export function prepare(read: Table, { exclude = [], derive = {}, where }: Preparation): Prepared {
  let table = read;
  const leftOut: LeftOut[] = [];
  if (exclude.length > 0) {
    const gone = new Uint8Array(read.rowCount);
    for (const exclusion of exclude) {
      const rows = excludedRows(read, exclusion).filter((row) => gone[row] === 0);
      for (const row of rows) gone[row] = 1;
      const why = exclusion.reason ? ` (${exclusion.reason})` : "";
      leftOut.push(leftOutRows(read, rows, `excluded where ${describeMatch(exclusion.match)}${why}`, "filter"));
    }
    table = read.take(rowsWhere(read.rowCount, (row) => gone[row] === 0));
  }
  for (const [name, text] of Object.entries(derive)) {
    const before = table;
    const names = before.names.includes(name) ? before.names : [...before.names, name];
    table = new Table(
      names,
      (wanted) => (wanted === name ? derivedColumn(name, text, before, read) : before.column(wanted)),
      before.places,
      before.files,
    );
  }
  return filter({ table, read, leftOut }, where);
}

/** The names in a formula. One that does not parse has none: its fault is reported when it is used. */
export function namesInFormula(text: string | undefined): string[] {
  try {
    return text?.trim() ? namesIn(parseFormula(text).root) : [];
  } catch (error) {
    if (error instanceof Problem) return [];
    throw error;
  }
}

/** Of the file's columns, those that must be read to give the wanted ones after preparation. */
export function columnsBehind(
  wanted: readonly string[],
  { exclude = [], derive = {}, where }: Preparation,
  fileNames: readonly string[],
): string[] {
  const needed = new Set([...wanted, ...namesInFormula(where), ...exclude.flatMap(({ match }) => Object.keys(match))]);
  for (const [name, text] of Object.entries(derive).reverse()) {
    if (findName([...needed], name) !== undefined) for (const input of namesInFormula(text)) needed.add(input);
  }
  return [...new Set([...needed].flatMap((name) => findName(fileNames, name) ?? []))];
}
