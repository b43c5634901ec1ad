import { encodeShared, sharedBytes } from "./bytes";

/** Offsets count UTF-16 units, as an editor's do. */
export interface TextChange {
  offset: number;
  length: number;
  text: string;
}

/** An editor's text, kept as the UTF-8 that the reader takes, so that a keystroke does not encode it all again. */
export interface EditedText {
  bytes: Uint8Array;
  units: number;
}

export function editedText(text: string): EditedText {
  return { bytes: encodeShared(text), units: text.length };
}

/** The byte that is so many UTF-16 units on from `start`. */
function advance({ bytes, units: total }: EditedText, start: number, units: number): number {
  if (bytes.length === total) return start + units;
  let at = start;
  for (let left = units; left > 0 && at < bytes.length;) {
    const lead = bytes[at];
    at += lead < 0x80 ? 1 : lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
    left -= lead < 0xf0 ? 1 : 2;
  }
  return at;
}

export function withChange(old: EditedText, { offset, length, text }: TextChange): EditedText {
  const start = advance(old, 0, offset);
  const [before, inserted, after] = [old.bytes.subarray(0, start), Buffer.from(text), old.bytes.subarray(advance(old, start, length))];
  const bytes = sharedBytes(before.length + inserted.length + after.length);
  bytes.set(before);
  bytes.set(inserted, before.length);
  bytes.set(after, before.length + inserted.length);
  return { bytes, units: old.units - length + text.length };
}
