import { Problem } from "../../base/problem";
import { count } from "../../base/words";
import { MAX_COLUMNS, MAX_RECORD_BYTES } from "../limits";
import { type SetAside, setAside } from "./aside";
import { unclosedQuote } from "./block";
import type { Bytes } from "./bytes";
import { cleanCell } from "./cell";
import { detectDelimiter } from "./delimiter";
import { findFooter, isPlainData, isTotalsRow } from "./footer";
import { columnNames, findHeader, isSubheading, isUnitsRow } from "./header";
import { countLineEnds, endOfLine, skipLines, textOf } from "./lines";
import type { ReadOptions } from "./options";
import { isBlank, isEmpty, parseRecords, type Row, rowsOf } from "./records";
import { isComment, type Shape, shapeOf } from "./shape";

/** Where the data lies in a file, worked out from its two ends. */
export interface Layout {
  delimiter: string;
  names: string[];
  /** From a units row; "" where there is none. */
  units: string[];
  /** 0 when there is no header. */
  headerLine: number;
  /** The heading's rows, so that they are known again where files were joined. */
  heading: string[][];
  shape: Shape;
  /** The most cells that a row may fill. */
  width: number;
  firstLine: number;
  /** The data's range of bytes. */
  start: number;
  end: number;
  /** The first rows of data. */
  sample: Row[];
  above: SetAside;
  /** Counted from 0 at the first line after the data. */
  below: SetAside;
  linesBelow: number;
}

const HEAD_BYTES = 16_384;
const HEAD_LINES = 40;
const TAIL_BYTES = 4096;
const GLANCED_BYTES = 512;

/** Whole lines from `from`, enough of them to get past comments and very wide rows. */
function headText(bytes: Bytes, from: number, least: number = HEAD_BYTES): string {
  for (let size = least; ; size *= 4) {
    const limit = Math.min(bytes.length, from + size + MAX_RECORD_BYTES);
    const end = endOfLine(bytes, from + size, limit);
    if (end === limit && limit < bytes.length) {
      throw new Problem(
        "too-large",
        `A line near the top is over ${MAX_RECORD_BYTES / 2 ** 20} MB long. Check that this is a table with a row on each line.`,
      );
    }
    const text = textOf(bytes, from, end);
    const lines = countLineEnds(text.replace(/^(?:#.*|[\s,;]*)\n/gm, ""));
    if (end === bytes.length || lines >= HEAD_LINES || size >= MAX_RECORD_BYTES) return text;
  }
}

/** Most files end in a plain row of data, which a glance at their last lines shows. */
function endsInData(bytes: Bytes, { start, delimiter, shape }: Layout): boolean {
  const from = endOfLine(bytes, Math.max(start, bytes.length - GLANCED_BYTES), bytes.length);
  const parsed = parseRecords(textOf(bytes, from, bytes.length), delimiter);
  const last = rowsOf(parsed).at(-1);
  // A stray quote may end a long note that began above these lines.
  const whole = !parsed.starts && !parsed.records.some((cells) => cells.some((cell) => cell.includes('"')));
  return whole && last !== undefined && isPlainData(last, shape);
}

function readFooter(bytes: Bytes, layout: Layout): void {
  if (endsInData(bytes, layout)) return;
  for (let size = TAIL_BYTES; size <= MAX_RECORD_BYTES; size *= 8) {
    const whole = bytes.length - layout.start <= Math.max(size, HEAD_BYTES * 4);
    const from = whole ? layout.start : endOfLine(bytes, bytes.length - size, bytes.length);
    const parsed = parseRecords(textOf(bytes, from, bytes.length), layout.delimiter);
    // An open quote is the body's to report, with its line.
    if (parsed.quote) return;
    const rows = rowsOf(parsed);
    const first = findFooter(rows, layout.shape, whole);
    if (first < 5 && !whole) continue;
    if (first === rows.length) return;
    layout.end = skipLines(bytes, from, rows[first].line);
    layout.linesBelow = parsed.lineCount - rows[first].line;
    for (const row of rows.slice(first)) {
      const empty = isEmpty(row.cells);
      const reason = empty ? "empty" : isTotalsRow(row, rows.slice(0, first), layout.shape, whole) ? "totals" : "note";
      setAside(layout.below, reason, row.line - rows[first].line, row.lines);
    }
    return;
  }
}

function cutAtLastLine(bytes: Bytes, layout: Layout, lastLine: number): void {
  layout.end = skipLines(bytes, layout.start, lastLine - layout.firstLine + 1);
  for (let at = layout.end; at < bytes.length; at = endOfLine(bytes, at, bytes.length)) layout.linesBelow++;
  setAside(layout.below, "below", 0, layout.linesBelow);
}

/** The rows at the top of the file from a line on, with `line` counted from 1. */
function topRows(bytes: Bytes, origin: number, fromLine: number, delimiter: string): Row[] {
  const from = skipLines(bytes, origin, fromLine - 1);
  for (let size = HEAD_BYTES; ; size *= 8) {
    const parsed = parseRecords(headText(bytes, from, size), delimiter);
    const rows = rowsOf(parsed).map((row) => ({ ...row, line: row.line + fromLine }));
    if (!parsed.quote) return rows;
    const content = rows.filter((row) => !isEmpty(row.cells) && !isComment(row)).length;
    // A quote left open may only be a long cell that the sample has cut short.
    if (parsed.quote === "open" && content < HEAD_LINES / 2 && from + size < bytes.length && size < MAX_RECORD_BYTES) continue;
    if (content < 2) throw unclosedQuote(fromLine + parsed.lineCount);
    return rows;
  }
}

export function findLayout(bytes: Bytes, options: ReadOptions): Layout {
  const origin = textOf(bytes, 0, 3) === "\ufeff\n" ? 3 : 0;
  const declared = /^"?sep=(.)"?[,;\t]*$/im.exec(textOf(bytes, origin, endOfLine(bytes, origin, Math.min(bytes.length, 200))))?.[1];
  const fromLine = options.headerLine || (options.headerLine === 0 && options.firstLine) || (declared ? 2 : 1);
  const delimiter = options.delimiter ?? declared ?? detectDelimiter(headText(bytes, skipLines(bytes, origin, fromLine - 1)));
  const rows = topRows(bytes, origin, fromLine, delimiter).filter(({ line }) => line <= (options.lastLine ?? Infinity));
  if (rows.every(({ cells }) => isEmpty(cells))) {
    throw new Problem(
      "empty",
      fromLine > 2
        ? `There is no data from line ${fromLine} on. Check the header line and first line (read).`
        : "The file is empty. Add a header line and some rows of data.",
    );
  }

  const shape = shapeOf(rows);
  const searched = rows.filter(({ line }) => line < (options.firstLine ?? Infinity));
  const found = options.headerLine === undefined ? findHeader(rows, shape) : options.headerLine > 0 ? rows[0] : undefined;
  const header = found && searched.includes(found) ? found : undefined;
  const after = rows.slice(header ? rows.indexOf(header) + 1 : 0);
  const opensData = (row: Row, index: number): boolean => {
    if (options.firstLine) return row.line >= options.firstLine;
    if (isEmpty(row.cells)) return false;
    if (header) return !isSubheading(row, after.slice(index + 1), shape);
    return (
      !isComment(row) &&
      (shape.typed.length === 0 || shape.typed.some((column) => /\d/.test(row.cells[column] ?? ""))) &&
      row.cells.length >= shape.width
    );
  };
  const opening = after.findIndex(opensData);
  const sample = opening < 0 ? [] : after.slice(opening);
  const skipped = opening < 0 ? after : after.slice(0, opening);
  const lastRow = rows[rows.length - 1];
  const firstLine = options.firstLine ?? sample[0]?.line ?? lastRow.line + lastRow.lines;

  const above: SetAside = {};
  setAside(above, "above", 1, (header?.line ?? firstLine) - 1);
  const unitsRow = header && skipped.find((row) => isUnitsRow(row, shape));
  for (const row of header ? skipped : []) {
    setAside(
      above,
      row === unitsRow ? "units" : isEmpty(row.cells) ? "empty" : options.firstLine ? "above" : "subheading",
      row.line,
      row.lines,
    );
  }
  if (header) setAside(above, "above", lastRow.line + lastRow.lines, firstLine - lastRow.line - lastRow.lines);

  const width = header?.cells.length ?? shape.width;
  if (width > MAX_COLUMNS)
    throw new Problem(
      "too-large",
      `The file has ${count(width)} columns, and the limit is ${count(MAX_COLUMNS)}. Check the separator, or keep fewer columns.`,
    );
  // A delimiter at the end of every line does not make a column.
  let named = width;
  while (named > 1 && isBlank(header?.cells[named - 1]) && sample.every(({ cells }) => isBlank(cells[named - 1]))) named--;
  const names = columnNames(header?.cells ?? [], named);
  const layout: Layout = {
    delimiter,
    names,
    units: names.map((_, column) =>
      cleanCell(unitsRow?.cells[column] ?? "")
        .replace(/^[([](.*)[)\]]$/, "$1")
        .replace(/^-$/, ""),
    ),
    headerLine: header?.line ?? 0,
    heading: header ? [header, ...(unitsRow ? [unitsRow] : [])].map(({ cells }) => cells.map(cleanCell)) : [],
    shape: { width: named, typed: shape.typed.filter((column) => column < named) },
    width,
    firstLine,
    start: skipLines(bytes, origin, firstLine - 1),
    end: bytes.length,
    sample,
    above,
    below: {},
    linesBelow: 0,
  };
  if (options.lastLine) cutAtLastLine(bytes, layout, options.lastLine);
  else readFooter(bytes, layout);
  return layout;
}
