import { existsSync } from "node:fs";
import { crc32 } from "node:zlib";
import { Problem } from "../base/problem";
import { type Bytes, FILE_CHANGING } from "../table/read/bytes";
import { fill, isPlainText, sizeOf, stampOf, withFile } from "./file";

const PAGE_BYTES = 65_536;
const SCANNED_BYTES = 8 * PAGE_BYTES;

/** What a file held when it was opened. */
export interface Snapshot {
  path: string;
  size: number;
  stamp: string;
  /** The CRC-32 of each page. */
  sums: Uint32Array;
  isPlainText: boolean;
}

/** A file that stays on disk, as it was when it was opened. One that has since been appended to reads as before, and one that was rewritten refuses. */
export class DiskBytes implements Bytes {
  // These are left behind when the object is sent to another thread.
  #memory = new Uint8Array(0);
  #from = 0;
  #to = 0;

  constructor(
    readonly snapshot: Snapshot,
    readonly length: number = snapshot.size,
  ) {}

  subarray(start: number, end: number): Uint8Array {
    const stop = Math.min(end, this.length);
    if (stop <= start) return new Uint8Array(0);
    if (start < this.#from || stop > this.#to) this.load(start, stop);
    return this.#memory.subarray(start - this.#from, stop - this.#from);
  }

  private load(start: number, end: number): void {
    const { path, size, stamp, sums } = this.snapshot;
    const from = start - (start % PAGE_BYTES);
    const to = Math.min(size, Math.ceil(end / PAGE_BYTES) * PAGE_BYTES);
    if (this.#memory.length < to - from) this.#memory = new Uint8Array(to - from + PAGE_BYTES);
    const window = this.#memory.subarray(0, to - from);
    this.#from = this.#to = 0;
    const isIntact = (descriptor: number): boolean =>
      fill(descriptor, window, from) &&
      (stampOf(descriptor) === stamp || pageSums(window).every((sum, page) => sum === sums[from / PAGE_BYTES + page]));
    if (!existsSync(path) || !withFile(path, isIntact))
      throw new Problem(FILE_CHANGING, `The file “${path}” changed while it was read. Try again when it has been written.`);
    [this.#from, this.#to] = [from, to];
  }
}

function pageSums(window: Uint8Array): number[] {
  return Array.from({ length: Math.ceil(window.length / PAGE_BYTES) }, (_, page) =>
    crc32(window.subarray(page * PAGE_BYTES, (page + 1) * PAGE_BYTES)),
  );
}

/** Past the rest of a character that began before `at`. */
function characterFrom(window: Uint8Array, at: number): number {
  let start = at;
  while (start < at + 3 && window[start] >> 6 === 2) start++;
  return start;
}

/** One pass through the file. Nothing if it is cut short meanwhile. */
export function scanFile(path: string): DiskBytes | undefined {
  return withFile(path, (descriptor) => {
    const [stamp, size] = [stampOf(descriptor), sizeOf(descriptor, path)];
    const snapshot = { path, size, stamp, sums: new Uint32Array(Math.ceil(size / PAGE_BYTES)), isPlainText: true };
    const memory = new Uint8Array(SCANNED_BYTES + 3);
    for (let at = 0; at < size; at += SCANNED_BYTES) {
      const window = memory.subarray(0, size - at);
      if (!fill(descriptor, window, at)) return undefined;
      snapshot.isPlainText &&= isPlainText(window.subarray(at > 0 ? characterFrom(window, 0) : 0, characterFrom(window, SCANNED_BYTES)));
      snapshot.sums.set(pageSums(window.subarray(0, SCANNED_BYTES)), at / PAGE_BYTES);
    }
    return new DiskBytes(snapshot);
  });
}
