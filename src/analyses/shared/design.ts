import { Problem } from "../../base/problem";
import { count, quote, quoteList, suggest } from "../../base/words";
import { extent, type Interval } from "../../stats/describe";
import type { Collinearity } from "../../stats/least-squares";
import { type Column, holdsNumbers, type NumberColumn } from "../../table/column";
import { labelFor, levelsOf } from "../../table/labels";
import { classify } from "../../table/read/cell";
import { findName, type Table } from "../../table/table";
import type { Label } from "./options";

export const MAX_TERMS = 500;

export type Predictor = { name: string } & (
  { column: NumberColumn; range: Interval; levels?: undefined } | { column: Column; levels: string[] }
);

/** One column of the design, and so one coefficient. */
export interface Term {
  name: string;
  predictor: Predictor;
  /** For a category, the level that this term sets against the first. */
  level?: string;
  values: Float64Array;
}

export interface Design {
  predictors: Predictor[];
  terms: Term[];
}

/** A column as a model takes it. Numbers that are only in doubt must not become a category. */
export function predictorColumn(table: Table, name: string): Column {
  const column = table.column(name);
  return !holdsNumbers(column) && column.doubt?.code.startsWith("ambiguous") ? table.numbers(name) : column;
}

function termsOf(column: Column): { predictor: Predictor; terms: Term[] } {
  const { name } = column;
  if (holdsNumbers(column)) {
    const predictor = { name, column, range: extent(column.values) };
    return { predictor, terms: [{ name, predictor, values: column.values }] };
  }
  const codes = column.type === "text" ? [] : levelsOf(column);
  if (column.type === "text" || codes.length > MAX_TERMS || (codes.length === column.codes.length && codes.length > 2)) {
    throw new Problem(
      "too-many-levels",
      `${quote(name)} has ${count(new Set(column.codes).size)} different labels, so it looks like an ID rather than a category. Remove it from the predictors.`,
    );
  }
  if (codes.length < 2)
    throw new Problem("constant", `${quote(name)} is the same in every row used, so it explains nothing. Remove it from the predictors.`);
  const predictor = { name, column, levels: codes.map((code) => column.labels[code]) };
  const terms = codes.slice(1).map((code) => {
    const values = new Float64Array(column.codes.length);
    for (let row = 0; row < values.length; row++) values[row] = Number(column.codes[row] === code);
    return { name: `${name}: ${column.labels[code]}`, predictor, level: column.labels[code], values };
  });
  return { predictor, terms };
}

/** The model's columns, in R's order. The table must have no missing values in them. */
export function designOf(table: Table, names: readonly string[]): Design {
  const parts = names.map((name) => termsOf(table.column(name)));
  return { predictors: parts.map(({ predictor }) => predictor), terms: parts.flatMap(({ terms }) => terms) };
}

export function collinearityProblem({ terms, predictors }: Design, { redundant, of }: Collinearity): Problem {
  const { name, predictor } = terms[redundant];
  const remedies =
    predictors.length > 1
      ? [{ label: `Remove ${predictor.name}`, set: { x: predictors.filter((other) => other !== predictor).map((other) => other.name) } }]
      : undefined;
  if (of.length === 0)
    return new Problem("constant", `${quote(name)} is the same in every row used, so it explains nothing. Choose another predictor.`, {
      remedies,
    });
  const others = quoteList(of.map((index) => terms[index].name));
  return new Problem(
    "collinear",
    `${quote(name)} can be worked out exactly from ${others}, so their effects cannot be told apart. Remove one of them.`,
    { remedies },
  );
}

function valueFor(predictor: Predictor, given: Label | undefined): number | string {
  const { name, column, levels } = predictor;
  if (given === undefined)
    throw new Problem("missing-option", `A prediction needs a value for ${quote(name)}. Give one for every predictor.`);
  const label = labelFor(column, given);
  if (levels) {
    if (levels.includes(label)) return label;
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

/** The terms' values at a point that the user typed, and whether it lies outside the data. */
export function designRow({ predictors, terms }: Design, point: Record<string, Label>): { row: number[]; extrapolated: boolean } {
  const names = predictors.map(({ name }) => name);
  const extra = Object.keys(point).find((key) => findName(names, key) === undefined);
  if (extra !== undefined)
    throw new Problem("unknown-column", `A prediction gives ${quote(extra)}, which is not a predictor. ${suggest(extra, names)}`);
  const given = new Map(Object.entries(point).map(([key, value]) => [findName(names, key), value]));
  const values = new Map(predictors.map((predictor) => [predictor, valueFor(predictor, given.get(predictor.name))]));
  return {
    row: terms.map(({ predictor, level }) => Number(level === undefined ? values.get(predictor) : values.get(predictor) === level)),
    extrapolated: predictors.some(
      (predictor) =>
        !predictor.levels && (Number(values.get(predictor)) < predictor.range[0] || Number(values.get(predictor)) > predictor.range[1]),
    ),
  };
}
