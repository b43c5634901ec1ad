import type { ColumnProfile, Options } from "../../../report/form";
import type { DataLayout } from "../../analysis";
import { namesSubjects } from "./profile";

type Columns = readonly ColumnProfile[];

const BASELINE =
  /^(?:control|ctrl|placebo|vehicle|sham|untreated|baseline|base|main|master|before|pre|old|reference|wt|wild[ -]?type|none)\b/i;
/** Names that say that a column is what the study set out to compare. */
const DESIGN = /^(?:file|group|arm|treatment|condition|variant|genotype)s?$/i;
const TIMING = /^(?:visit|time[ _]?point|phase|session|occasion|period|when)s?$/i;
/** Columns that accompany a result and are not one. */
const ASIDE = /(?<![a-z])(?:errors?|std[ _]?dev|stdev|sd|sem?|remarks?|notes?|comments?)(?![a-z])/i;
const EARLY = "before|pre|baseline|initial";
const OCCASION = new RegExp(
  `(?<![a-z])(?:(?:${EARLY}|after|post|later|final|follow[ _-]?up)(?:[ _-]?test)?|(?:day|week|month|visit)[ _]?\\d+)(?![a-z])`,
  "i",
);
/** More columns than this are not searched for samples that stand side by side. */
const MOST_SEARCHED = 200;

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
    2 * Number(column.present > fullest / 2) -
    2 * Number(ASIDE.test(column.name)) +
    columns.indexOf(column) / columns.length;
  return ranked(numeric, score);
}

/** The columns that could divide the rows into groups, those with the fewest groups first. */
export function groupings(columns: Columns): ColumnProfile[] {
  const divides = ({ name, type, identifier, distinct, present, fractional }: ColumnProfile): boolean =>
    // A few subjects with many rows each can be compared with one another.
    (!identifier || (type === "category" && distinct <= Math.min(6, present / 10))) &&
    distinct > 1 &&
    distinct <= present / 2 &&
    (type === "category" || (type === "number" && !fractional && distinct <= (DESIGN.test(name) ? 12 : 2)));
  return ranked(
    columns.filter(divides),
    ({ name, type, identifier, distinct }) =>
      1000 * (Number(DESIGN.test(name)) - Number(identifier || ASIDE.test(name))) + 100 * Number(type === "category") - distinct,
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

/** The level that looks like a control, if one does. */
export function baselineOf(levels: readonly string[]): string | undefined {
  return levels.find((label) => BASELINE.test(label));
}

/** Puts a level that looks like a baseline last, so that differences are taken from it. */
export function baselineLast(levels: readonly string[], most: number = Infinity): string[] {
  const baseline = baselineOf(levels);
  return baseline === undefined ? levels.slice(0, most) : [...levels.filter((label) => label !== baseline).slice(0, most - 1), baseline];
}

function spaced(name: string): string {
  return name.replace(/([a-z])([A-Z][a-z])/g, "$1 $2");
}

/** What was measured: "Pulse" for "Pulse before". */
export function withoutOccasion(name: string): string {
  return spaced(name)
    .replace(OCCASION, "")
    .replace(/\(\)|\[\]/, "")
    .replace(/[\s_]+/g, " ")
    .replace(/^[ .,:-]+|[ .,:-]+$/g, "");
}

/** The names of one measurement taken on several occasions, the earliest first: "Pulse before" and "Pulse after". */
export function occasionsAmong(names: readonly string[]): string[] {
  const stem = (name: string): string => withoutOccasion(name).toLowerCase();
  const timed = names.filter((name) => OCCASION.test(spaced(name)));
  const set = timed.map((name) => timed.filter((other) => stem(other) === stem(name))).find(({ length }) => length > 1) ?? [];
  const early = (name: string): number => Number(new RegExp(`^(?:${EARLY})`, "i").test(OCCASION.exec(spaced(name))?.[0] ?? ""));
  return set.sort((a, b) => early(b) - early(a));
}

function sideBySide(columns: Columns): ColumnProfile[] {
  const measured = measurements(columns.slice(0, MOST_SEARCHED));
  return columns.filter((column) => measured.includes(column));
}

/** Columns of unlike lengths are separate samples, whatever their names. */
function repeatedColumns(columns: Columns): ColumnProfile[] {
  const measured = sideBySide(columns);
  const set = occasionsAmong(measured.map(({ name }) => name)).flatMap((name) => measured.filter((column) => column.name === name));
  const lengths = set.map(({ present }) => present);
  return Math.min(...lengths) >= 0.6 * Math.max(...lengths) ? set : [];
}

/** Whether the file's question is a change within rows: no column of treatments, nor the cursor, says otherwise. */
function asksAboutChange(columns: Columns): boolean {
  const repeated = repeatedColumns(columns);
  const rivals = [...groupings(columns), ...measurements(columns)].filter((column) => !repeated.includes(column));
  return repeated.length > 0 && !rivals.some(({ name, atCursor }) => atCursor || DESIGN.test(name));
}

function unitOf({ name, unit }: ColumnProfile): string | undefined {
  return unit ?? /[([](.*)[)\]]$/.exec(name)?.[1];
}

/** The most columns that are numbered alike, as "Trial1" and "Trial2" are, or else that share a unit. Failing both, all. */
function alikeColumns(columns: Columns): Columns {
  const stemOf = ({ name }: ColumnProfile): string => name.replace(/\d+/g, "");
  const commonest = (keyOf: typeof unitOf): ColumnProfile[] =>
    columns
      .map((column) => columns.filter((other) => keyOf(column) !== undefined && keyOf(other) === keyOf(column)))
      .reduce((most, set) => (set.length > most.length ? set : most), []);
  return [stemOf, unitOf].map(commonest).find(({ length }) => length > 1) ?? columns;
}

/** The subjects' column, where each comes back for the visits that `by` names. */
function returningSubjects(columns: Columns, by: ColumnProfile): ColumnProfile | undefined {
  const returns = ({ name, present, distinct }: ColumnProfile): boolean =>
    namesSubjects(name) && present > 0.75 * distinct * by.distinct && present <= distinct * by.distinct;
  return TIMING.test(by.name) ? columns.find(returns) : undefined;
}

/** Side-by-side samples share a unit, where different measurements of one subject do not. */
function sharesUnit(columns: Columns): boolean {
  const units = measurements(columns).map(unitOf);
  return units.length > 1 && new Set(units).size === 1;
}

/** The long and wide layouts of `sampleOptions`, for an analysis of `fewest` to `most` samples. `pairs`: it has a paired form. */
export function sampleLayouts(fewest: number, most: number, pairs: boolean = true): DataLayout[] {
  const guessWide = (columns: Columns): Options | undefined => {
    const repeated = repeatedColumns(columns).map(({ name }) => name);
    if (repeated.length > 0 && most > 1) {
      // A change is the last less the first.
      const names = repeated.length > 2 && most > 2 ? repeated : [repeated[repeated.length - 1], repeated[0]];
      return { columns: names, ...(pairs && { paired: true }) };
    }
    const names = alikeColumns(sideBySide(columns)).map(({ name }) => name);
    return names.length < fewest ? undefined : { columns: baselineLast(names, Math.min(most, 6)) };
  };
  const guessLong = (columns: Columns, chosen: boolean = false): Options | undefined => {
    const mayBeWide = most > 1 && !chosen;
    if (mayBeWide && pairs && asksAboutChange(columns)) return undefined;
    const [by] = most > 1 ? groupings(columns) : [];
    const y = measurements(columns).find((column) => column !== by) ?? measurements(columns)[0];
    const subjects = by && pairs ? returningSubjects(columns, by) : undefined;
    if (y && by && y !== by) return { y: y.name, by: by.name, ...(subjects && { pairBy: subjects.name }) };
    return y && (chosen || (fewest === 1 && !(mayBeWide && sharesUnit(columns)))) ? { y: y.name } : undefined;
  };
  return [
    { label: "Values in one column", options: ["y", "by", "groups", "pairBy"], guess: guessLong },
    { label: "A column for each sample", options: ["columns", "paired"], guess: guessWide, blank: { columns: [] } },
  ];
}
