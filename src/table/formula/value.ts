import type { Failure } from "../../base/problem";
import { type Column, holdsNumbers, type NumberColumn } from "../column";

/** A list of length 1 stands for the same value in every row. */
export interface Numbers {
  /** A `test` is 1 or 0. */
  kind: "number" | "date" | "test";
  values: Float64Array;
  /** The column that these are, unchanged. */
  column?: NumberColumn;
}

export interface Texts {
  kind: "text";
  codes: Int32Array;
  labels: string[];
  doubt?: Failure;
}

export type Value = Numbers | Texts;

export function constant(value: number, kind: Numbers["kind"] = "number"): Numbers {
  return { kind, values: Float64Array.of(value) };
}

export function valueOfColumn(column: Column): Value {
  if (holdsNumbers(column)) return { kind: column.type, values: column.values, column };
  return { kind: "text", codes: column.codes, labels: column.labels, doubt: column.doubt };
}

/** What to multiply a row by to index this list: 0 for a constant. */
export function stride(list: ArrayLike<number>): number {
  return list.length === 1 ? 0 : 1;
}

export function commonLength(lists: readonly ArrayLike<number>[]): number {
  return lists.find((list) => list.length !== 1)?.length ?? 1;
}

export function combine(a: ArrayLike<number>, b: ArrayLike<number>, apply: (a: number, b: number) => number): Float64Array {
  const result = new Float64Array(commonLength([a, b]));
  const [stepA, stepB] = [stride(a), stride(b)];
  for (let row = 0; row < result.length; row++) result[row] = apply(a[row * stepA], b[row * stepB]);
  return result;
}
