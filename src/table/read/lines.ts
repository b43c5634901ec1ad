import type { Bytes } from "./bytes";

const LF = 10;
const CR = 13;
const SEARCHED_BYTES = 4096;

const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** The text of some lines, each ending in "\n" whatever it ended in. */
export function textOf(bytes: Bytes, start: number, end: number): string {
  const raw = decoder.decode(bytes.subarray(start, end));
  const text = raw.includes("\r") ? raw.replace(/\r\n?/g, "\n") : raw;
  return text === "" || text.endsWith("\n") ? text : `${text}\n`;
}

/** The offset just past the first line end at or after `from`, or `limit`. */
export function endOfLine(bytes: Bytes, from: number, limit: number): number {
  for (let start = from; start < limit; start += SEARCHED_BYTES) {
    const window = bytes.subarray(start, start + SEARCHED_BYTES + 1);
    for (let at = 0, end = Math.min(SEARCHED_BYTES, limit - start); at < end; at++) {
      if (window[at] === LF || (window[at] === CR && window[at + 1] !== LF)) return start + at + 1;
    }
  }
  return limit;
}

export function skipLines(bytes: Bytes, from: number, lines: number): number {
  let at = from;
  for (let line = 0; line < lines && at < bytes.length; line++) at = endOfLine(bytes, at, bytes.length);
  return at;
}

export function countLineEnds(text: string): number {
  let ends = 0;
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) ends++;
  return ends;
}
