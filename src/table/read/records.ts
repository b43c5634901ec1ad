import Papa from "papaparse";
import { countLineEnds } from "./lines";

export const ALIGNED = " ";
export const SINGLE_COLUMN = "none";

export interface Parsed {
  /** The complete records, up to any fault. */
  records: string[][];
  /** The line, from 0, on which each record starts. Left out when each has one line. */
  starts?: number[];
  /** How many lines the complete records fill. */
  lineCount: number;
  /** The next record's quote is `open` at the end of the text, or `broken` whatever follows. */
  quote?: "open" | "broken";
}

/** A line with its entry in a small sample of the file. */
export interface Row {
  cells: string[];
  /** From 0, within the sample. */
  line: number;
  lines: number;
}

function linesIn(record: string[]): number {
  return record.reduce((lines, cell) => lines + countLineEnds(cell), 1);
}

/** Splits whole lines, each ending in "\n", into records. */
export function parseRecords(text: string, delimiter: string): Parsed {
  const input =
    delimiter === ALIGNED
      ? text
          .replace(/[ \t]+/g, " ")
          .replace(/ ?\n ?/g, "\n")
          .replace(/^ /, "")
      : text;
  const lines = countLineEnds(input);
  const parser = new Papa.Parser({
    delimiter: delimiter === SINGLE_COLUMN ? "\0" : delimiter,
    newline: "\n",
    fastMode: false,
    // Stopping at the last line keeps the parser from looking past the text, after which V8 runs it a tenth slower.
    preview: lines,
  });
  const { data: records, errors, meta } = parser.parse(input, 0, false) as Papa.ParseResult<string[]>;
  // A misplaced quote within one line is harmless. One that swallows a line end loses rows.
  const fault = errors.find(({ code, row = 0 }) => code === "MissingQuotes" || linesIn(records[row]) > 1);
  if (!fault && meta.truncated) return { records, lineCount: lines };
  // Without a fault, the last record is the nothing after the final line end.
  records.length = fault?.row ?? Math.max(0, records.length - 1);
  let lineCount = 0;
  const starts = records.map((record) => {
    const start = lineCount;
    lineCount += linesIn(record);
    return start;
  });
  return { records, starts, lineCount, quote: fault && (fault.code === "MissingQuotes" ? "open" : "broken") };
}

export function rowsOf({ records, starts, lineCount }: Parsed): Row[] {
  return records.map((cells, index) => {
    const line = starts?.[index] ?? index;
    return { cells, line, lines: starts ? (starts[index + 1] ?? lineCount) - line : 1 };
  });
}

export function isBlank(cell: string | undefined): boolean {
  return cell === undefined || cell.trim() === "";
}

export function isEmpty(cells: readonly string[]): boolean {
  return cells.every(isBlank);
}

export function filledCount(cells: readonly string[]): number {
  return cells.reduce((filled, cell) => filled + (isBlank(cell) ? 0 : 1), 0);
}

/** The commonest of some cell counts; the larger wins a tie. */
export function commonestWidth(rows: readonly Row[]): { width: number; rows: number } {
  const tally = new Map<number, number>();
  for (const { cells } of rows) tally.set(cells.length, (tally.get(cells.length) ?? 0) + 1);
  const [width, times] = [...tally].sort((a, b) => b[1] - a[1] || b[0] - a[0])[0] ?? [1, 0];
  return { width, rows: times };
}
