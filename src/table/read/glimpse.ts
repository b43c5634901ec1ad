import { readBlock } from "./block";
import { endOfLine } from "./lines";
import { Reader } from "./reader";

/** Up to this size, reading every column is quick enough to do on each edit. */
export const SMALL_FILE_BYTES = 2 ** 20;
const SLICES = 32;
const SLICE_BYTES = 4096;

/** A reader of slices from all along a large file, to learn what its columns hold without reading it. */
export function glimpse(reader: Reader): Reader {
  const { bytes, layout, options, rules } = reader;
  const size = layout.end - layout.start;
  if (size <= SMALL_FILE_BYTES) return reader;
  const slices = [new Uint8Array(bytes.subarray(0, layout.start))];
  for (let slice = 0, done = layout.start; slice < SLICES; slice++) {
    const start = slice === 0 ? done : Math.max(done, endOfLine(bytes, layout.start + Math.floor((size * slice) / SLICES), layout.end));
    const limit = endOfLine(bytes, start + 16 * SLICE_BYTES, layout.end);
    const { rows } = readBlock(bytes, rules, { start, stop: Math.min(limit, start + SLICE_BYTES), limit, columns: [] });
    // A slice that began inside a quoted cell shows it by its ragged rows.
    if (rows.fault || (slice > 0 && rows.short.count > 0)) continue;
    slices.push(new Uint8Array(bytes.subarray(start, (done = rows.end))));
  }
  const joined = new Uint8Array(slices.reduce((length, slice) => length + slice.length, 0));
  slices.reduce((offset, slice) => (joined.set(slice, offset), offset + slice.length), 0);
  return new Reader(joined, {
    ...options,
    delimiter: layout.delimiter,
    headerLine: layout.headerLine,
    firstLine: layout.firstLine,
    lastLine: undefined,
  });
}
