import { isUtf8 } from "node:buffer";
import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { Problem, type Remedy } from "../base/problem";
import { count, quote } from "../base/words";
import { MAX_FILE_BYTES } from "../table/limits";
import type { Content } from "./dataset";

const ENCODINGS = [
  ["Western (Windows-1252)", "windows-1252"],
  ["Central European (Windows-1250)", "windows-1250"],
  ["Mac Roman", "macintosh"],
  ["Japanese (Shift JIS)", "shift_jis"],
  ["UTF-16", "utf-16le"],
];
const ENCODING_REMEDIES: Remedy[] = ENCODINGS.map(([label, encoding]) => ({ label, read: { encoding } }));

const FILE_FAULTS: Record<string, string> = {
  ENOENT: "does not exist. Check its name and folder",
  EISDIR: "is a folder. Choose a file in it",
  EACCES: "may not be read. Check its permissions",
};

export function sharedBytes(length: number): Uint8Array {
  return new Uint8Array(new SharedArrayBuffer(length));
}

export function encodeShared(text: string): Uint8Array {
  const bytes = sharedBytes(Buffer.byteLength(text));
  Buffer.from(bytes.buffer).write(text);
  return bytes;
}

/** False if the file ends first. */
function fill(descriptor: number, bytes: Uint8Array, position: number): boolean {
  let filled = 0;
  for (let got = 1; got > 0 && filled < bytes.length; filled += got)
    got = readSync(descriptor, bytes, filled, bytes.length - filled, position + filled);
  return filled === bytes.length;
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

function readOpen(descriptor: number, path: string): Uint8Array | undefined {
  const before = fstatSync(descriptor);
  if (before.size > MAX_FILE_BYTES) {
    throw new Problem(
      "too-large",
      `${quote(path)} has ${count(before.size / 2 ** 20)} MB, and the limit is 2 GB. Split it, or keep fewer columns.`,
    );
  }
  if (!before.isFile() && !before.isDirectory())
    throw new Problem("unreadable-file", `${quote(path)} is not a regular file. Save the data to a file first.`);
  const bytes = sharedBytes(before.size);
  if (!fill(descriptor, bytes, 0)) return undefined;
  const after = fstatSync(descriptor);
  return (after.mtimeMs === before.mtimeMs && after.size === before.size) || stillStartsWith(descriptor, bytes) ? bytes : undefined;
}

/** A file's bytes, in memory that every thread can see. */
export function readShared(path: string): Uint8Array {
  try {
    for (let attempt = 0; attempt < 3; attempt++) {
      const descriptor = openSync(path, "r");
      try {
        const bytes = readOpen(descriptor, path);
        if (bytes) return bytes;
      } finally {
        closeSync(descriptor);
      }
    }
  } catch (error) {
    if (error instanceof Problem || !(error instanceof Error) || !("code" in error)) throw error;
    throw new Problem(
      "unreadable-file",
      `The file “${path}” ${FILE_FAULTS[String(error.code)] ?? `could not be read (${error.message})`}.`,
    );
  }
  throw new Problem("file-changing", `The file “${path}” kept changing while it was read. Try again when it has been written.`);
}

function notText(bytes: Uint8Array): Problem | undefined {
  const head = Buffer.from(bytes.subarray(0, 8)).toString("latin1");
  if (head.startsWith("PK\x03\x04") || head.startsWith("\xd0\xcf\x11\xe0")) {
    return new Problem(
      "not-text",
      "This is an Excel workbook or another binary file, not text. Open it in its own program and save it as CSV.",
    );
  }
  return head.startsWith("\x1f\x8b") ? new Problem("not-text", "This file is compressed, not text. Unpack it first.") : undefined;
}

async function transcode(bytes: Uint8Array, label: string): Promise<Uint8Array> {
  const { TextDecoder, getBOMEncoding, normalizeEncoding } = await import("@exodus/bytes/encoding.js");
  const encoding = getBOMEncoding(bytes) ?? normalizeEncoding(label);
  if (!encoding)
    throw new Problem("encoding", `There is no encoding ${quote(label)}. Use a name such as windows-1252 (read.encoding).`, {
      remedies: ENCODING_REMEDIES,
    });
  try {
    return encodeShared(new TextDecoder(encoding, { fatal: true }).decode(bytes));
  } catch (error) {
    if (!(error instanceof TypeError)) throw error;
    const message = `The file is not valid ${encoding.toUpperCase()} text. Choose its encoding (read.encoding): Excel on Windows usually saves windows-1252.`;
    throw new Problem("encoding", message, { remedies: ENCODING_REMEDIES });
  }
}

/** The reader works on UTF-8. Bytes that already are that need no decoding. */
export async function toUtf8(bytes: Uint8Array, encoding: string = "utf-8"): Promise<Uint8Array> {
  const binary = notText(bytes);
  if (binary) throw binary;
  const utf8 = encoding === "utf-8" && isUtf8(bytes) ? bytes : await transcode(bytes, encoding);
  const zero = Buffer.from(utf8.buffer, utf8.byteOffset, utf8.length).indexOf(0);
  if (zero >= 0) {
    const line = utf8.subarray(0, zero).reduce((lines, byte) => lines + Number(byte === 10), 1);
    const message = `There is a zero byte on line ${line}, so the file is damaged, binary, or in another encoding such as UTF-16. Remove it, choose the encoding (read.encoding), or save the file again as CSV.`;
    throw new Problem("encoding", message, { place: line, remedies: ENCODING_REMEDIES.slice(-1) });
  }
  return utf8;
}

export async function contentOf(stored: Uint8Array, encoding: string | undefined): Promise<Content> {
  return { bytes: await toUtf8(stored, encoding), stored };
}
