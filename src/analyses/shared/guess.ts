import type { ColumnProfile, Options } from "../../report/form";
import type { DataLayout } from "../analysis";

type Columns = readonly ColumnProfile[];

const BASELINE =
  /^(?:control|ctrl|placebo|vehicle|sham|untreated|baseline|base|main|master|before|pre|old|reference|wt|wild[ -]?type|none)\b/i;

function ranked(columns: Columns, score: (column: ColumnProfile) => number): ColumnProfile[] {
  return columns.toSorted((a, b) => Number(b.atCursor ?? false) - Number(a.atCursor ?? false) || score(b) - score(a));
}

/** The numeric columns, likeliest outcome first: the cursor's, then measurements before settings, then the later. */
export function measurements(columns: Columns): ColumnProfile[] {
  const numeric = columns.filter(({ type, identifier, distinct }) => type === "number" && !identifier && distinct > 1);
  const fullest = Math.max(...numeric.map(({ present }) => present));
  const score = (column: ColumnProfile): number =>
    4 * Number(!column.regular && column.distinct > 2) +
    2 * Number(column.fractional || column.distinct > 20) +
    2 * Number(column.present > fullest / 2) +
    columns.indexOf(column) / columns.length;
  return ranked(numeric, score);
}

/** The columns that could divide the rows into groups, those with the fewest groups first. */
export function groupings(columns: Columns): ColumnProfile[] {
  const divides = ({ type, identifier, distinct, present, fractional }: ColumnProfile): boolean =>
    !identifier && distinct > 1 && distinct <= present / 2 && (type === "category" || (type === "number" && !fractional && distinct <= 2));
  const telling = /^(?:file|group|arm|treatment|condition|variant|genotype)s?$/i;
  return ranked(
    columns.filter(divides),
    (column) => 1000 * Number(telling.test(column.name)) + 100 * Number(column.type === "category") - column.distinct,
  );
}

/** An outcome, and the likeliest numeric predictor of it. */
export function guessPair(columns: Columns): { y: string; x: string } | undefined {
  const [y, ...others] = measurements(columns);
  const x =
    others.find(({ regular }) => regular) ??
    columns.find((column) => others.includes(column) && column.distinct > 2) ??
    others[0] ??
    columns.find(({ type }) => type === "date");
  return y && x && { y: y.name, x: x.name };
}

/** Puts a level that looks like a baseline last, so that differences are taken from it. */
export function baselineLast(levels: readonly string[], most: number = Infinity): string[] {
  const baseline = levels.find((label) => BASELINE.test(label));
  return baseline === undefined ? levels.slice(0, most) : [...levels.filter((label) => label !== baseline).slice(0, most - 1), baseline];
}

/** The long and wide layouts of `sampleOptions`, for an analysis of `fewest` to `most` samples. */
export function sampleLayouts(fewest: number, most: number): DataLayout[] {
  const inFileOrder = (columns: Columns): string[] =>
    columns.filter((column) => measurements(columns).includes(column)).map(({ name }) => name);
  const guessWide = (columns: Columns): Options | undefined => {
    const names = inFileOrder(columns.slice(0, 200));
    return names.length < fewest ? undefined : { columns: baselineLast(names, Math.min(most, 6)) };
  };
  /** Side-by-side samples share a unit, where different measurements of one subject do not. */
  const looksWide = (columns: Columns): boolean => {
    const units = measurements(columns).map(({ name, unit }) => unit ?? /[([](.*)[)\]]$/.exec(name)?.[1]);
    return units.length > 1 && new Set(units).size === 1;
  };
  const guessLong = (columns: Columns): Options | undefined => {
    const [by] = most > 1 ? groupings(columns) : [];
    const y = measurements(columns).find((column) => column !== by) ?? measurements(columns)[0];
    if (y && by && y !== by) return { y: y.name, by: by.name };
    return y && fewest === 1 && !(most > 1 && looksWide(columns)) ? { y: y.name } : undefined;
  };
  return [
    { label: "Values in one column", options: ["y", "by", "groups", "pairBy"], guess: guessLong },
    { label: "A column for each sample", options: ["columns", "paired"], guess: guessWide, blank: { columns: [] } },
  ];
}
