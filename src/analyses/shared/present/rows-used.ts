import type { LeftOut } from "../../../base/left-out";
import { code, type Drafts, paragraph, type RCode } from "../../../report/blocks";
import { csvText } from "../../../report/render/csv";
import { type Column, holdsNumbers } from "../../../table/column";
import { formatDate } from "../../../table/read/date";
import { rCall, rColumn, rName } from "./r-code";

const ROWS_FILE = "rows-used.csv";
const ROWS_PER_PIECE = 20_000;

function cellWriter(column: Column): (row: number) => string {
  if (!holdsNumbers(column)) {
    const labels = column.labels.map(csvText);
    return (row) => labels[column.codes[row]] ?? "";
  }
  const write = column.type === "date" ? formatDate : String;
  // A cell that is no number is still a group where its column divides the rows.
  const strays = new Map(column.strays.rows.map((row, index) => [row, column.strays.texts[index]]));
  return (row) => (Number.isNaN(column.values[row]) ? csvText(strays.get(row) ?? "") : write(column.values[row]));
}

/** A plain CSV of the rows that were not left out, in pieces, since it may be longer than a string can be. */
export function rowsUsedCsv(columns: readonly Column[], places: Int32Array, leftOut: readonly LeftOut[]): string[] {
  const unused = new Set(leftOut.flatMap((part) => (part.cellsOnly ? [] : part.places)));
  const blanked = leftOut.some(({ cellsOnly }) => cellsOnly);
  const writers = columns.map((column) =>
    cellWriter(blanked && holdsNumbers(column) ? { ...column, strays: { rows: [], texts: [] } } : column),
  );
  const pieces = [`${columns.map(({ name }) => csvText(name)).join(",")}\n`];
  for (let start = 0; start < places.length; start += ROWS_PER_PIECE) {
    const lines: string[] = [];
    for (let row = start; row < Math.min(places.length, start + ROWS_PER_PIECE); row++) {
      if (!unused.has(places[row])) lines.push(`${writers.map((write) => write(row)).join(",")}\n`);
    }
    pieces.push(lines.join(""));
  }
  return pieces;
}

function hasTimes(column: Column): boolean {
  return column.type === "date" && column.values.some((days) => Math.abs(days % 1) > 0);
}

/** An analysis's R code, after the line that reads its rows. Labels stay text, so that "007" and "NA" survive. */
export function rScript({ lines, note }: RCode, columns: readonly { column: Column; asLabels: boolean }[] | undefined): Drafts {
  const classes = (columns ?? []).flatMap(({ column, asLabels }) =>
    asLabels || column.type === "date" ? [`${rName(column.name)} = "${asLabels || hasTimes(column) ? "character" : "Date"}"`] : [],
  );
  // R's own reading of a Date drops the time of day. Appended midnight is ignored where a time is given.
  const timed = (columns ?? []).flatMap(({ column, asLabels }) => (!asLabels && hasTimes(column) ? [rColumn(column.name)] : []));
  const times = timed.map((x) => `${x} <- .Date(as.numeric(as.POSIXct(paste(${x}, "00:00:00"), "UTC", "%Y-%m-%d %H:%M:%OS")) / 86400)`);
  const read = rCall(
    "read.csv",
    `"${ROWS_FILE}"`,
    "check.names = FALSE",
    'na.strings = ""',
    'encoding = "UTF-8"',
    classes.length > 0 && `colClasses = c(${classes.join(", ")})`,
  );
  const words = [columns && `Save this card’s rows as ${ROWS_FILE} first.`, note].filter(Boolean).join(" ");
  return [code([...(columns ? [`d <- ${read}`, ...times] : []), ...lines()].join("\n")), words !== "" && paragraph(words)];
}
