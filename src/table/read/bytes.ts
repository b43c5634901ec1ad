import { failureOf } from "../../base/problem";

/** A text as UTF-8, which need not all be in memory or in one piece. A `Uint8Array` is one. */
export interface Bytes {
  readonly length: number;
  /** Stops at the end of the text. Read only, and good only until the next call. */
  subarray(start: number, end: number): Uint8Array;
}

/** The stored text is no longer the one that was opened. */
export const FILE_CHANGING = "file-changing";

const COMPARED_BYTES = 65_536;
const WALKED_BYTES = 2 ** 20;

/** How many bytes two windows of one length share, from their starts (`step` 1) or their ends (`step` −1). */
function matching(a: Uint8Array, b: Uint8Array, step: 1 | -1): number {
  const { length } = a;
  if (a.buffer === b.buffer && a.byteOffset === b.byteOffset) return length;
  const [viewA, viewB] = [new DataView(a.buffer, a.byteOffset, length), new DataView(b.buffer, b.byteOffset, length)];
  let count = 0;
  for (let at = step > 0 ? 0 : length - 4; count + 4 <= length && viewA.getInt32(at, true) === viewB.getInt32(at, true); at += 4 * step)
    count += 4;
  for (let at = step > 0 ? count : length - count - 1; count < length && a[at] === b[at]; at += step) count++;
  return count;
}

function sharedEnd(a: Bytes, b: Bytes, most: number, step: 1 | -1): number {
  let shared = 0;
  try {
    for (let goal = 0; shared === goal && goal < most;) {
      goal = Math.min(most, goal + COMPARED_BYTES);
      const [windowA, windowB] = [a, b].map((text) =>
        step > 0 ? text.subarray(shared, goal) : text.subarray(text.length - goal, text.length - shared),
      );
      shared += matching(windowA, windowB, step);
    }
  } catch (error) {
    // The part of an earlier version that has been written over is just where the two differ.
    if (failureOf(error).code !== FILE_CHANGING) throw error;
  }
  return shared;
}

/** At least how many bytes two texts share at their starts, and then at their ends. */
export function sharedEnds(a: Bytes, b: Bytes): { prefix: number; suffix: number } {
  const shorter = Math.min(a.length, b.length);
  const prefix = sharedEnd(a, b, shorter, 1);
  return { prefix, suffix: sharedEnd(a, b, shorter - prefix, -1) };
}

/** The whole text, a window at a time. */
export function* windowsOf(bytes: Bytes): Generator<Uint8Array> {
  for (let start = 0; start < bytes.length; start += WALKED_BYTES) yield bytes.subarray(start, start + WALKED_BYTES);
}
