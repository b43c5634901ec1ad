import { deviation, fsum, median } from "d3-array";

/** As in R 4: the nearer of the two neighbours as doubles, so 0.15 gives 0.1, and the even one at a true tie. */
export function round(value: number, digits: number = 0): number {
  const places = Math.round(digits);
  if (places + Math.log10(Math.abs(value)) > 15) return value;
  const scale = 10 ** Math.abs(places);
  const scaled = places < 0 ? value / scale : value * scale;
  const [down, up] = [Math.floor(scaled), Math.ceil(scaled)].map((whole) => (places < 0 ? whole * scale : whole / scale));
  const lean = value - down - (up - value);
  return (lean < 0 || (lean === 0 && Math.floor(scaled) % 2 === 0) ? down : up) + 0;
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
