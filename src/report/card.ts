import type { LeftOut } from "../base/left-out";
import type { FileSpan } from "../base/place";
import type { Failure } from "../base/problem";
import { count, list, plural } from "../base/words";
import type { Block } from "./blocks";

/** A result in one line, for splits and for lists of a report's tests. */
export interface Headline {
  /** What the estimate is: "Mean time, drug − placebo". */
  label: string;
  n?: number;
  estimate?: number;
  ci?: [number, number];
  /** What the interval is called, if not a CI. */
  intervalName?: string;
  /** The estimate's value when there is no effect. */
  reference?: number;
  p?: number;
  verdict?: string;
  /** The result in a word, where it is no number: "lognormal". */
  finding?: string;
  /** What the verdict is judged against. */
  margin?: [number, number];
}

export interface RowAccount {
  read: number;
  leftOut: LeftOut[];
  used: number;
}

/** One analysis of a report, as every surface shows it. */
export type Card = {
  type: string;
  title: string;
  /** Only in a report whose plan is locked. */
  standing?: "planned" | "exploratory";
} & (
  | { values: unknown; headline?: Headline; headlines: Headline[]; blocks: Block[]; rows?: RowAccount; error?: undefined }
  | { error: Failure }
);

/** Something to know about how a file was read. */
export interface ReadingNote {
  text: string;
  places: number[];
  /** Whether rows of data may have been affected. */
  serious: boolean;
}

/** What was decided about one file. */
export interface Reading {
  path: string;
  rows: number;
  columns: number;
  delimiter: string;
  decimal?: "." | ",";
  headerLine: number;
  firstLine: number;
  lastLine: number;
  notes: ReadingNote[];
}

export interface Section {
  title: string;
  /** In the panel it stands above the cards, because it was asked for just now. */
  leading?: boolean;
  blocks: Block[];
}

export interface Report {
  files: FileSpan[];
  readings: Reading[];
  cards: Card[];
  /** What concerns the report as a whole: its tests together, its plan, where it came from. */
  record: Section[];
}

const DELIMITER_NAMES = new Map([
  [",", "comma-separated"],
  [";", "semicolon-separated"],
  ["\t", "tab-separated"],
  ["|", "pipe-separated"],
  [" ", "aligned with spaces"],
]);

/** "120 rows, 9 columns · comma-separated · header on line 1". */
export function describeReading({ rows, columns, delimiter, decimal, headerLine }: Reading): string {
  const separated = delimiter === "none" ? undefined : (DELIMITER_NAMES.get(delimiter[0]) ?? `separated by ${delimiter}`);
  const header = headerLine > 0 ? `header on line ${headerLine}` : "no header";
  return [`${plural(rows, "row")}, ${plural(columns, "column")}`, separated, decimal === "," && "decimal commas", header]
    .filter(Boolean)
    .join(" · ");
}

export function describeLeftOut({ count: rows, reason, cellsOnly }: LeftOut): string {
  return `${plural(rows, cellsOnly ? "cell" : "row")} ${reason}`;
}

export function describeTotals({ read, used }: RowAccount): string {
  return read === used
    ? `${plural(read, "row")} read and used`
    : `${plural(read, "row")} read, ${count(read - used)} left out, ${count(used)} used`;
}

export function describeRows(account: RowAccount): string {
  const reasons = account.leftOut.length > 0 ? ` Left out: ${list(account.leftOut.map(describeLeftOut), "and", Infinity)}.` : "";
  return `${describeTotals(account)}.${reasons}`;
}
