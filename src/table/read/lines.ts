const LF = 10;
const CR = 13;

const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** The text of some lines, each ending in "\n" whatever it ended in. */
export function textOf(bytes: Uint8Array, start: number, end: number): string {
  const raw = decoder.decode(bytes.subarray(start, end));
  const text = raw.includes("\r") ? raw.replace(/\r\n?/g, "\n") : raw;
  return text === "" || text.endsWith("\n") ? text : `${text}\n`;
}

/** The offset just past the first line end at or after `from`, or `limit`. */
export function endOfLine(bytes: Uint8Array, from: number, limit: number): number {
  for (let at = from; at < limit; at++) {
    if (bytes[at] === LF || (bytes[at] === CR && bytes[at + 1] !== LF)) return at + 1;
  }
  return limit;
}

export function skipLines(bytes: Uint8Array, from: number, lines: number): number {
  let at = from;
  for (let line = 0; line < lines && at < bytes.length; line++) at = endOfLine(bytes, at, bytes.length);
  return at;
}

export function countLineEnds(text: string): number {
  let ends = 0;
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) ends++;
  return ends;
}

/** How many bytes two texts share at their starts, and then at their ends. */
export function sharedEnds(a: Uint8Array, b: Uint8Array): { prefix: number; suffix: number } {
  const viewA = new DataView(a.buffer, a.byteOffset, a.length);
  const viewB = new DataView(b.buffer, b.byteOffset, b.length);
  const [lengthA, lengthB] = [a.length, b.length];
  const shorter = Math.min(lengthA, lengthB);
  // Eight bytes at a time. Text has no zero bytes, and a NaN only ends the match early.
  let prefix = 0;
  while (prefix + 8 <= shorter && viewA.getFloat64(prefix, true) === viewB.getFloat64(prefix, true)) prefix += 8;
  while (prefix < shorter && a[prefix] === b[prefix]) prefix++;
  const rest = shorter - prefix;
  let suffix = 0;
  while (suffix + 8 <= rest && viewA.getFloat64(lengthA - suffix - 8, true) === viewB.getFloat64(lengthB - suffix - 8, true)) suffix += 8;
  return { prefix, suffix };
}
