import { Problem } from "../../../base/problem";
import { count, quote, suggest } from "../../../base/words";
import { extent, type Interval } from "../../../stats/describe";
import { type Column, holdsNumbers, type NumberColumn } from "../../../table/column";
import { labelFor, levelsOf } from "../../../table/labels";
import { classify } from "../../../table/read/cell";
import type { Table } from "../../../table/table";
import type { Label } from "../options/common";
import { levelCode } from "../select/groups";

export const MAX_TERMS = 1500;

export interface Numeric {
  name: string;
  column: NumberColumn;
  levels?: undefined;
}

export interface Category {
  name: string;
  column: Column;
  /** The reference comes first. */
  levels: string[];
  /** Each row's index into `levels`. */
  indices: Int32Array;
}

export type Predictor = Numeric | Category;

/** A column as a model takes it. Numbers that are only in doubt must not become a category. */
export function predictorColumn(table: Table, name: string): Column {
  const column = table.column(name);
  return !holdsNumbers(column) && column.doubt?.code.startsWith("ambiguous") ? table.numbers(name) : column;
}

/** The table must have no missing values in the column. */
export function predictorOf(table: Table, wanted: string, reference?: Label): Predictor {
  const column = table.column(wanted);
  const { name } = column;
  if (holdsNumbers(column) && reference === undefined) return { name, column };
  const labelled = table.labels(name);
  const natural = labelled.type === "text" ? [] : levelsOf(labelled);
  if (labelled.type === "text" || natural.length > MAX_TERMS || (natural.length === table.rowCount && natural.length > 2)) {
    throw new Problem(
      "too-many-levels",
      `${quote(name)} has ${count(new Set(labelled.codes).size)} different labels, so it looks like an ID rather than a category. Remove it from the predictors.`,
    );
  }
  if (natural.length < 2)
    throw new Problem("constant", `${quote(name)} is the same in every row used, so it explains nothing. Remove it from the predictors.`);
  const first = reference === undefined ? natural[0] : levelCode(table, name, reference);
  if (!natural.includes(first))
    throw new Problem(
      "unknown-group",
      `No row in use has ${quote(labelled.labels[first])} in ${quote(name)}. Choose another reference level.`,
    );
  const codes = [first, ...natural.filter((code) => code !== first)];
  const indexOfCode = new Int32Array(labelled.labels.length);
  codes.forEach((code, index) => (indexOfCode[code] = index));
  const indices = new Int32Array(table.rowCount);
  for (let row = 0; row < indices.length; row++) indices[row] = indexOfCode[labelled.codes[row]];
  return { name, column, levels: codes.map((code) => labelled.labels[code]), indices };
}

const ranges = new WeakMap<Float64Array, Interval>();

export function rangeOf({ values }: NumberColumn): Interval {
  if (!ranges.has(values)) ranges.set(values, extent(values));
  return ranges.get(values) as Interval;
}

export function isOutside(column: NumberColumn, value: number): boolean {
  return value < rangeOf(column)[0] || value > rangeOf(column)[1];
}

/** A value that the user typed for a prediction: a number, or the index of a level. */
export function typedValue({ name, column, levels }: Predictor, given: Label | undefined): number {
  if (given === undefined)
    throw new Problem("missing-option", `A prediction needs a value for ${quote(name)}. Give one for every predictor.`);
  if (typeof given === "number" && !levels && column.type === "number") return given;
  const label = labelFor(column, given);
  if (levels) {
    const index = levels.findIndex((level) => (typeof given === "boolean" ? level.toLowerCase() : level) === label);
    if (index >= 0) return index;
    throw new Problem(
      "unknown-group",
      `A prediction asks for ${quote(label)}, but no row used has that in ${quote(name)}. ${suggest(label, levels)}`,
    );
  }
  const cell = classify(label);
  const value = column.type === "date" ? (cell.kind === "date" ? cell.dayFirst : NaN) : label === "" ? NaN : Number(label);
  if (Number.isFinite(value)) return value;
  throw new Problem("bad-option", `A prediction needs a ${column.type} for ${quote(name)}, but has ${quote(String(given))}.`);
}

/** The same for a model of one number on another. */
export function typedNumber(column: NumberColumn, given: Label): number {
  return typedValue({ name: column.name, column }, given);
}
