import type { Kernel } from "../../base/cores";
import { Problem } from "../../base/problem";
import { MAX_RECORD_BYTES } from "../limits";
import { addLines, type AsideReason, type Lines, noLines, type SetAside, setAside } from "./aside";
import type { Bytes } from "./bytes";
import { cleanCell, kindOf } from "./cell";
import { converterFor, type Part } from "./convert";
import type { Format } from "./format";
import { countLineEnds, endOfLine, skipLines, textOf } from "./lines";
import { isEmpty, parseRecords } from "./records";
import { isComment } from "./shape";

/** Slices this small die young in the garbage collector, which more than doubles the speed. */
const SLICE_BYTES = 49_152;

/** What decides whether a record is a row of data. Blocks read under the same rules can be reused. */
export interface RowRules {
  delimiter: string;
  heading: string[][];
  /** How many cells a row should have, and how many it may fill. */
  columns: number;
  width: number;
  firstIsTyped: boolean;
  missing: string[];
}

export interface BlockRequest {
  start: number;
  /** Reading stops at the first record boundary from here on, but never passes `limit`. */
  stop: number;
  limit: number;
  columns: { index: number; format: Format }[];
}

/** Lines are counted from 0 at the block's start. */
export interface BlockRows {
  end: number;
  lineCount: number;
  rowCount: number;
  /** The lines of the rows of data, as in `LineRuns`. */
  runs: number[];
  aside: SetAside;
  short: Lines;
  /** A row of too many `cells`, one that is `overlong`, or else a quote left open. */
  fault?: { line: number; cells?: number; overlong?: boolean };
}

export function unclosedQuote(line: number): Problem {
  return new Problem(
    "unclosed-quote",
    `A quote that opens on line ${line} is not closed at the end of its cell. Close it, or write a quote inside a quoted cell as two ("").`,
    { place: line },
  );
}

function judge(cells: string[], rules: RowRules): AsideReason | "row" | "short" | "long" {
  if (isEmpty(cells)) return "empty";
  const repeats = (names: string[]): boolean => names.every((name, column) => cleanCell(cells[column] ?? "") === name);
  // In a single column of labels, a label may equal the column's name.
  if ((rules.columns > 1 || rules.firstIsTyped) && rules.heading.some(repeats)) return "repeated-header";
  const words = kindOf(cells[0]) === "text";
  if (
    isComment({ cells }) &&
    words &&
    (rules.firstIsTyped || cells.length < rules.columns || cells.length > rules.width || /^#\s/.test(cells[0]))
  )
    return "comment";
  if (cells.length === 1 && rules.columns > 1 && words && (rules.firstIsTyped || /\s/.test(cells[0].trim()))) return "note";
  if (cells.length < rules.columns) return "short";
  return isEmpty(cells.slice(rules.width)) ? "row" : "long";
}

/** Line numbers as runs: each run's first line, and then its length. */
class LineRuns {
  readonly runs: number[] = [];
  count = 0;

  addRun(first: number, length: number): void {
    const { runs } = this;
    if (runs.length > 0 && runs[runs.length - 2] + runs[runs.length - 1] === first) runs[runs.length - 1] += length;
    else runs.push(first, length);
    this.count += length;
  }
}

/** Nearly every record is settled by its width and first cell: "#", "/", a space or a byte-order mark needs a look. */
function isUsual(cells: string[], width: number, firstName: string, firstUnit: string): boolean {
  const first = cells[0];
  const lead = first === "" ? 0 : first.charCodeAt(0);
  return cells.length === width && lead > 35 && lead !== 47 && lead !== 0xfeff && first !== firstName && first !== firstUnit;
}

function allUsual(records: string[][], width: number, firstName: string, firstUnit: string): boolean {
  for (let index = 0; index < records.length; index++) if (!isUsual(records[index], width, firstName, firstUnit)) return false;
  return true;
}

/** Leaves in `records` only the rows of data, and accounts for every record up to any fault. */
function keepRows(
  records: string[][],
  starts: number[] | undefined,
  firstLine: number,
  rules: RowRules,
  { lines, aside, short }: { lines: LineRuns; aside: SetAside; short: Lines },
): BlockRows["fault"] {
  const [firstName, firstUnit] = firstCells(rules);
  let kept = 0;
  for (let index = 0; index < records.length; index++) {
    const cells = records[index];
    const line = firstLine + (starts ? starts[index] : index);
    const verdict = isUsual(cells, rules.width, firstName, firstUnit) ? "row" : judge(cells, rules);
    if (verdict === "long") return { line, cells: cells.length };
    if (verdict === "short") addLines(short, line);
    if (verdict !== "row" && verdict !== "short") setAside(aside, verdict, line);
    else {
      records[kept++] = cells;
      lines.addRun(line, 1);
    }
  }
  records.length = kept;
  return undefined;
}

function firstCells({ heading }: RowRules): [name: string, unit: string] {
  return [heading[0]?.[0] ?? "", heading[1]?.[0] ?? ""];
}

/** Reads the records of a range of bytes, on the assumption that it starts at a record. */
export function readBlock(
  bytes: Bytes,
  rules: RowRules,
  request: BlockRequest,
  roomFor?: (column: number) => Float64Array | undefined,
): { rows: BlockRows; parts: Part[] } {
  const converters = request.columns.map(({ index, format }) => converterFor(format, rules.missing, roomFor?.(index)));
  const [aside, short, lines]: [SetAside, Lines, LineRuns] = [{}, noLines(), new LineRuns()];
  const [firstName, firstUnit] = firstCells(rules);
  let fault: BlockRows["fault"];
  // One trip to the disk, if that is where the bytes are.
  bytes.subarray(request.start, request.stop + 8192);
  let [at, line, size] = [request.start, 0, SLICE_BYTES];
  while (at < request.stop && !fault) {
    const target = size > SLICE_BYTES ? at + size : Math.min(at + size, request.stop);
    const end = endOfLine(bytes, target - 1, Math.min(request.limit, target + MAX_RECORD_BYTES));
    if (end === target + MAX_RECORD_BYTES) {
      fault = { line: line + countLineEnds(textOf(bytes, at, target)) - 1, overlong: true };
      break;
    }
    const { records, starts, lineCount, quote } = parseRecords(textOf(bytes, at, end), rules.delimiter);
    if (quote === "open" && records.length === 0 && end < request.limit && size < MAX_RECORD_BYTES) {
      size *= 4;
      continue;
    }
    // Nearly every slice is nothing but rows, a line each.
    if (!starts && allUsual(records, rules.width, firstName, firstUnit)) lines.addRun(line, records.length);
    else fault = keepRows(records, starts, line, rules, { lines, aside, short });
    if (quote === "broken" || (quote === "open" && records.length === 0))
      fault ??= { line: line + lineCount, overlong: size >= MAX_RECORD_BYTES };
    converters.forEach((converter, index) => converter.add(records, request.columns[index].index));
    at = quote ? skipLines(bytes, at, lineCount) : end;
    line += lineCount;
    size = SLICE_BYTES;
  }
  const rows = { end: at, lineCount: line, runs: lines.runs, rowCount: lines.count, aside, short, fault };
  return { rows, parts: converters.map((converter) => converter.finish()) };
}

/** Memory for whole columns, by their index, in which each block has a slot of `rows`. It saves holding a large column twice. */
export interface Slabs {
  rows: number;
  columns: Record<number, Float64Array>;
}

export const blockKernel: Kernel<
  { bytes: Bytes; rules: RowRules; requests: BlockRequest[]; slabs: Slabs },
  ReturnType<typeof readBlock>
> = {
  name: "read-block",
  run: ({ bytes, rules, requests, slabs: { rows, columns } }, chunk) =>
    readBlock(bytes, rules, requests[chunk], (column) => columns[column]?.subarray(chunk * rows, (chunk + 1) * rows)),
};
