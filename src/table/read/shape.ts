import { isValue, kindOf } from "./cell";
import { commonestWidth, filledCount, isBlank, isEmpty, type Row } from "./records";

/** What a row of data looks like in this file. Headers and notes are found as the rows that differ. */
export interface Shape {
  width: number;
  /** The columns that hold numbers or dates. */
  typed: number[];
}

const SAMPLED_CELLS = 1500;

export function isComment({ cells }: Pick<Row, "cells">): boolean {
  return /^\s*(#|\/\/)/.test(cells[0]) && kindOf(cells[0]) !== "missing";
}

function isLoneText(cells: readonly string[]): boolean {
  return (isBlank(cells[0]) || isBlank(cells[1])) && filledCount(cells) === 1 && kindOf(cells[0]) === "text";
}

export function shapeOf(rows: readonly Row[]): Shape {
  const content = rows.filter(({ cells }) => !isEmpty(cells));
  const wide = content.filter(({ cells }) => cells.length > 1 && !isLoneText(cells));
  const candidates = wide.length > 0 ? wide : content;
  const uncommented = candidates.filter((row) => !isComment(row));
  const usable = uncommented.length > 0 ? uncommented : candidates;
  const { width } = commonestWidth(usable);
  // The first third may still be preamble and header.
  const body = usable.slice(Math.ceil((usable.length - 1) / 3));
  const step = Math.max(1, Math.floor(body.length / Math.max(8, Math.min(24, SAMPLED_CELLS / width))));
  const sample = body.filter((_, index) => index % step === 0);
  const typed = [...Array(width).keys()].filter((column) => {
    const kinds = sample.map(({ cells }) => kindOf(cells[column]));
    const values = kinds.filter(isValue).length;
    return values > 0 && values >= kinds.filter((kind) => kind === "text").length;
  });
  return { width, typed };
}

/** How many of a row's cells in the typed columns are values, and how many are text. */
export function typedCells({ cells }: Row, { typed }: Shape): { values: number; text: number } {
  const kinds = typed.map((column) => kindOf(cells[column]));
  return { values: kinds.filter(isValue).length, text: kinds.filter((kind) => kind === "text").length };
}
