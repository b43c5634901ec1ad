import { bisectRight } from "d3-array";
import type { Bytes } from "../table/read/bytes";
import { sharedBytes } from "./file";

/** Offsets count UTF-16 units, as an editor's do. */
export interface TextChange {
  offset: number;
  length: number;
  text: string;
}

interface Piece {
  bytes: Uint8Array;
  units: number;
}

const PIECE_UNITS = 65_536;

/** The pieces lie end to end in one stretch of shared memory. */
function piecesOf(text: string): Piece[] {
  const memory = Buffer.from(sharedBytes(Buffer.byteLength(text)).buffer);
  const pieces: Piece[] = [];
  for (let [start, at] = [0, 0]; start < text.length;) {
    // A piece has room to grow, or each keystroke would cut off a crumb that kept the old piece's memory alive.
    const end = text.length - start < 1.5 * PIECE_UNITS ? text.length : start + PIECE_UNITS;
    const splitsPair = (text.codePointAt(end - 1) ?? 0) > 0xffff;
    const part = text.slice(start, end + Number(splitsPair));
    const length = memory.write(part, at);
    pieces.push({ bytes: new Uint8Array(memory.buffer, at, length), units: part.length });
    [start, at] = [start + part.length, at + length];
  }
  return pieces;
}

/** Text as the UTF-8 that the reader takes, in pieces: a keystroke copies only one, and a file can be decoded a part at a time. */
export class PiecedText implements Bytes {
  readonly length: number;
  private readonly ends: number[];

  constructor(readonly pieces: readonly Piece[]) {
    let length = 0;
    this.ends = pieces.map(({ bytes }) => (length += bytes.length));
    this.length = length;
  }

  /** Takes the text whole, or in parts. */
  static of(text: string | Iterable<string>): PiecedText {
    return new PiecedText(typeof text === "string" ? piecesOf(text) : Array.from(text, piecesOf).flat());
  }

  subarray(start: number, end: number): Uint8Array {
    const parts: Uint8Array[] = [];
    for (let index = bisectRight(this.ends, start), at = start; at < Math.min(end, this.length); at = this.ends[index++]) {
      const { bytes } = this.pieces[index];
      const origin = this.ends[index] - bytes.length;
      parts.push(bytes.subarray(at - origin, end - origin));
    }
    const [first] = parts;
    const adjoins = (part: Uint8Array, index: number): boolean =>
      index === 0 || (part.buffer === first.buffer && part.byteOffset === parts[index - 1].byteOffset + parts[index - 1].length);
    const length = Math.min(end, this.length) - start;
    return first && parts.every(adjoins) ? new Uint8Array(first.buffer, first.byteOffset, length) : Buffer.concat(parts);
  }

  with({ offset, length, text }: TextChange): PiecedText {
    const { pieces } = this;
    let [first, before] = [0, 0];
    while (first < pieces.length - 1 && before + pieces[first].units < offset) before += pieces[first++].units;
    let [end, old] = [first, ""];
    while (end < pieces.length && (end === first || before + old.length < offset + length))
      old += Buffer.from(pieces[end++].bytes).toString();
    const changed = old.slice(0, offset - before) + text + old.slice(offset - before + length);
    return new PiecedText([...pieces.slice(0, first), ...piecesOf(changed), ...pieces.slice(end)]);
  }
}
