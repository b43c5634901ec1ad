import { deviation, fsum, median } from "d3-array";

/** Halves go to the even neighbour, as in R. */
export function round(value: number, digits: number = 0): number {
  const scale = 10 ** digits;
  const nearest = Math.round(value * scale);
  return (nearest - value * scale === 0.5 && nearest % 2 !== 0 ? nearest - 1 : nearest) / scale + 0;
}

export const ROW_FUNCTIONS = new Map<string, (value: number) => number>([
  ["log", Math.log],
  ["log10", Math.log10],
  ["log2", Math.log2],
  ["exp", Math.exp],
  ["sqrt", Math.sqrt],
  ["abs", Math.abs],
  ["sin", Math.sin],
  ["cos", Math.cos],
  ["atan", Math.atan],
]);

/** Each is given a whole column less its missing values. */
export const COLUMN_FUNCTIONS = new Map<string, (values: Float64Array) => number | undefined>([
  ["mean", (values) => fsum(values) / values.length],
  ["sd", (values) => deviation(values)],
  ["median", (values) => median(values)],
]);

export const FUNCTION_NAMES = [...ROW_FUNCTIONS.keys(), ...COLUMN_FUNCTIONS.keys(), "round", "if", "isMissing", "rowMean", "row", "line"];

export const ARITHMETIC: Record<string, (a: number, b: number) => number> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": (a, b) => a / b,
  "^": (a, b) => (Number.isNaN(a) ? NaN : a ** b),
};

/** Given a − b, or 0 where they are equal. */
export const COMPARISONS: Record<string, (gap: number) => boolean> = {
  "==": (gap) => gap === 0,
  "!=": (gap) => gap !== 0,
  "<": (gap) => gap < 0,
  "<=": (gap) => gap <= 0,
  ">": (gap) => gap > 0,
  ">=": (gap) => gap >= 0,
};

/** As in R and SQL, one side can settle the result although the other is missing. */
export const LOGIC: Record<string, (a: number, b: number) => number> = {
  and: (a, b) => (a === 0 || b === 0 ? 0 : a * b),
  or: (a, b) => (a === 1 || b === 1 ? 1 : a + b),
};
