import { isUtf8 } from "node:buffer";
import { Problem, type Remedy } from "../base/problem";
import { quote } from "../base/words";
import { readingMilliseconds } from "../table/read/blocks";
import type { Bytes } from "../table/read/bytes";
import type { Content } from "./dataset";
import { readShared, sharedBytes, sizeOf, withFile } from "./file";
import type { Pool } from "./pool";

/** A file of this size stays on disk. */
const LARGE_BYTES = 16 * 2 ** 20;

const ENCODINGS = [
  ["Western (Windows-1252)", "windows-1252"],
  ["Central European (Windows-1250)", "windows-1250"],
  ["Mac Roman", "macintosh"],
  ["Japanese (Shift JIS)", "shift_jis"],
  ["UTF-16", "utf-16le"],
];
const ENCODING_REMEDIES: Remedy[] = ENCODINGS.map(([label, encoding]) => ({ label, read: { encoding } }));

function encodeShared(text: string): Uint8Array {
  const bytes = sharedBytes(Buffer.byteLength(text));
  Buffer.from(bytes.buffer).write(text);
  return bytes;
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

/** A file as it is stored. The threads that will read it start meanwhile. */
export async function openStored(path: string, encoding: string | undefined, pool: Pool): Promise<Bytes> {
  const size = withFile(path, (descriptor) => sizeOf(descriptor, path));
  await pool.warm(readingMilliseconds(size));
  const staysOnDisk = size >= LARGE_BYTES && (encoding ?? "utf-8") === "utf-8";
  return (staysOnDisk && (await import("./disk-bytes")).scanFile(path, size)) || readShared(path);
}

export async function contentOf(stored: Bytes, encoding: string | undefined): Promise<Content> {
  return { bytes: stored instanceof Uint8Array ? await toUtf8(stored, encoding) : stored, stored };
}
