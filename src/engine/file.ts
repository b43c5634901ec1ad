import { isUtf8 } from "node:buffer";
import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { Problem } from "../base/problem";
import { count, quote } from "../base/words";
import { MAX_FILE_BYTES } from "../table/limits";
import { FILE_CHANGING } from "../table/read/bytes";

const FILE_FAULTS: Record<string, string> = {
  ENOENT: "does not exist. Check its name and folder",
  EISDIR: "is a folder. Choose a file in it",
  EACCES: "may not be read. Check its permissions",
};

/** No file stays open, because on Windows that would stop other programs from saving it. */
export function withFile<Value>(path: string, action: (descriptor: number) => Value): Value {
  let descriptor: number | undefined;
  try {
    return action((descriptor = openSync(path, "r")));
  } catch (error) {
    if (error instanceof Problem || !(error instanceof Error) || !("code" in error)) throw error;
    throw new Problem(
      "unreadable-file",
      `The file “${path}” ${FILE_FAULTS[String(error.code)] ?? `could not be read (${error.message})`}.`,
    );
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

/** Differs once the file has been written to or replaced. */
export function stampOf(descriptor: number): string {
  const { ino, size, mtimeMs, ctimeMs } = fstatSync(descriptor);
  return `${ino} ${size} ${mtimeMs} ${ctimeMs}`;
}

/** The size of a file that can be read. */
export function sizeOf(descriptor: number, path: string): number {
  const status = fstatSync(descriptor);
  if (status.size > MAX_FILE_BYTES) {
    throw new Problem(
      "too-large",
      `${quote(path)} has ${count(status.size / 2 ** 20)} MB, and the limit is 2 GB. Split it, or keep fewer columns.`,
    );
  }
  if (!status.isFile() && !status.isDirectory())
    throw new Problem("unreadable-file", `${quote(path)} is not a regular file. Save the data to a file first.`);
  return status.size;
}

/** False if the file ends first. */
export function fill(descriptor: number, bytes: Uint8Array, position: number): boolean {
  let filled = 0;
  for (let got = 1; got > 0 && filled < bytes.length; filled += got)
    got = readSync(descriptor, bytes, filled, bytes.length - filled, position + filled);
  return filled === bytes.length;
}

/** Whether these are UTF-8, with no zero byte. */
export function isPlainText(bytes: Uint8Array): boolean {
  return isUtf8(bytes) && !Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).includes(0);
}

export function sharedBytes(length: number): Uint8Array {
  return new Uint8Array(new SharedArrayBuffer(length));
}

export function sharedCopy(bytes: Uint8Array): Uint8Array {
  const copy = sharedBytes(bytes.length);
  copy.set(bytes);
  return copy;
}

/** Tells a file that was appended to, which leaves a read intact, from one that was rewritten, which tears it. */
function stillStartsWith(descriptor: number, bytes: Uint8Array): boolean {
  const scratch = Buffer.alloc(2 ** 20);
  for (let at = 0; at < bytes.length; at += scratch.length) {
    const piece = scratch.subarray(0, bytes.length - at);
    if (!fill(descriptor, piece, at) || !piece.equals(bytes.subarray(at, at + piece.length))) return false;
  }
  return true;
}

/** A file's bytes, in memory that every thread can see. */
export function readShared(path: string): Uint8Array {
  for (let attempt = 0; attempt < 3; attempt++) {
    const whole = withFile(path, (descriptor) => {
      const [stamp, bytes] = [stampOf(descriptor), sharedBytes(sizeOf(descriptor, path))];
      return fill(descriptor, bytes, 0) && (stampOf(descriptor) === stamp || stillStartsWith(descriptor, bytes)) ? bytes : undefined;
    });
    if (whole) return whole;
  }
  throw new Problem(FILE_CHANGING, `The file “${path}” kept changing while it was read. Try again when it has been written.`);
}
