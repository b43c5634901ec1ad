import { list, plural, quote } from "../base/words";
import type { Reading, ReadingNote } from "../report/card";
import type { AsideReason, Lines } from "../table/read/aside";
import { totalsAmong } from "../table/read/footer";
import type { Source } from "../table/stack";
import { findName } from "../table/table";

const REASONS: Record<AsideReason, string> = {
  above: "before the data",
  subheading: "more heading",
  units: "units",
  empty: "empty",
  comment: "comments",
  note: "notes",
  "repeated-header": "the header again",
  totals: "totals",
  below: "after the last line",
};

/** "lines 1–4 and 9". */
function describeLines({ count, listed }: Lines): string {
  const runs: [number, number][] = [];
  for (const line of listed) {
    const last = runs.at(-1);
    if (last && last[1] === line - 1) last[1] = line;
    else runs.push([line, line]);
  }
  const shown = runs.slice(0, 5);
  const rest = shown.reduce((left, [first, last]) => left - (last - first + 1), count);
  const parts = shown.map(([first, last]) => (first === last ? `${first}` : `${first}–${last}`));
  return `${count === 1 ? "line" : "lines"} ${list(rest > 0 ? [...parts, `${rest} more`] : parts)}`;
}

/** What was decided about a file. `offset` turns its lines into places. */
export function readingOf({ path, reader }: Source, offset: number, heldBack: boolean): Reading {
  const { layout, body } = reader;
  const placesOf = ({ listed }: Lines): number[] => listed.map((line) => line + offset);
  const notes: ReadingNote[] = (Object.entries(body.aside) as [AsideReason, Lines][]).map(([reason, lines]) => ({
    text: `Set aside ${describeLines(lines)}: ${REASONS[reason]}.`,
    places: placesOf(lines),
    serious: false,
  }));
  if (body.short.count > 0) {
    const text = `${plural(body.short.count, "row has", "rows have")} fewer cells than the header (${describeLines(body.short)}). The last cells count as missing.`;
    notes.push({ text, places: placesOf(body.short), serious: true });
  }
  const lastLine = body.lineCount - layout.linesBelow;
  const listed = totalsAmong(
    layout.sample.filter(({ line }) => line <= lastLine),
    layout.shape,
  );
  if (listed.length > 0) {
    const totals = { count: listed.length, listed };
    const text = `Totals of other rows are counted as data, as on ${describeLines(totals)}. Leave them out with a filter or an exclusion.`;
    notes.push({ text, places: placesOf(totals), serious: true });
  }
  for (const name of Object.keys({ ...reader.options.types, ...reader.options.labels }))
    if (findName(layout.names, name) === undefined)
      notes.push({ text: `A type or labels are set for ${quote(name)}, but this file has no such column.`, places: [], serious: true });
  if (heldBack)
    notes.push({ text: "The file is being written. Its unfinished last line is held back until it ends.", places: [], serious: true });
  const decimals = layout.shape.typed
    .map((index) => reader.format(index))
    .flatMap((format) => (format.as === "number" ? [format.decimal] : []));
  return {
    path,
    rows: body.lines.length,
    columns: layout.names.length,
    delimiter: layout.delimiter,
    decimal: decimals.includes(",") ? "," : decimals[0],
    headerLine: layout.headerLine,
    firstLine: layout.firstLine,
    lastLine,
    notes,
  };
}
