import { Problem, type Remedy } from "../base/problem";
import { quote } from "../base/words";
import { readingMilliseconds } from "../table/read/blocks";
import { type Bytes, windowsOf } from "../table/read/bytes";
import { countLineEnds } from "../table/read/lines";
import type { Content } from "./dataset";
import type { DiskBytes } from "./disk-bytes";
import { isPlainText, readShared, sizeOf, withFile } from "./file";
import type { Pool } from "./pool";

export type Stored = Uint8Array | DiskBytes;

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

function notText(bytes: Bytes): Problem | undefined {
  const head = Buffer.from(bytes.subarray(0, 8)).toString("latin1");
  if (head.startsWith("PK\x03\x04") || head.startsWith("\xd0\xcf\x11\xe0")) {
    return new Problem(
      "not-text",
      "This is an Excel workbook or another binary file, not text. Open it in its own program and save it as CSV.",
    );
  }
  return head.startsWith("\x1f\x8b") ? new Problem("not-text", "This file is compressed, not text. Unpack it first.") : undefined;
}

/** The text a part at a time, since a string holds only 512 MB. */
function* decoded(bytes: Bytes, decoder: Pick<TextDecoder, "decode">): Generator<string> {
  let line = 1;
  for (const window of windowsOf(bytes)) {
    const text = decoder.decode(window, { stream: true });
    const zero = text.indexOf("\0");
    line += countLineEnds(zero < 0 ? text : text.slice(0, zero));
    if (zero >= 0) {
      const message = `There is a zero byte on line ${line}, so the file is damaged, binary, or in another encoding such as UTF-16. Remove it, choose the encoding (read.encoding), or save the file again as CSV.`;
      throw new Problem("encoding", message, { place: line, remedies: ENCODING_REMEDIES.slice(-1) });
    }
    yield text;
  }
  yield decoder.decode();
}

async function transcode(bytes: Bytes, label: string): Promise<Bytes> {
  const [{ TextDecoder, getBOMEncoding, normalizeEncoding }, { PiecedText }] = await Promise.all([
    import("@exodus/bytes/encoding.js"),
    import("./pieced-text"),
  ]);
  const encoding = getBOMEncoding(bytes.subarray(0, 3)) ?? normalizeEncoding(label);
  if (!encoding)
    throw new Problem("encoding", `There is no encoding ${quote(label)}. Use a name such as windows-1252 (read.encoding).`, {
      remedies: ENCODING_REMEDIES,
    });
  try {
    return PiecedText.of(decoded(bytes, new TextDecoder(encoding, { fatal: true })));
  } catch (error) {
    if (!(error instanceof TypeError)) throw error;
    const message = `The file is not valid ${encoding.toUpperCase()} text. Choose its encoding (read.encoding): Excel on Windows usually saves windows-1252.`;
    throw new Problem("encoding", message, { remedies: ENCODING_REMEDIES });
  }
}

/** The reader works on UTF-8. Bytes that already are that need no decoding. */
export async function toUtf8(bytes: Stored, encoding: string = "utf-8"): Promise<Bytes> {
  const binary = notText(bytes);
  if (binary) throw binary;
  const ready = encoding === "utf-8" && (bytes instanceof Uint8Array ? isPlainText(bytes) : bytes.snapshot.isPlainText);
  return ready ? bytes : transcode(bytes, encoding);
}

/** A file as it is stored. The threads that will read it start meanwhile. */
export async function openStored(path: string, pool: Pool): Promise<Stored> {
  const size = withFile(path, (descriptor) => sizeOf(descriptor, path));
  await pool.warm(readingMilliseconds(size));
  return (size >= LARGE_BYTES && (await import("./disk-bytes")).scanFile(path)) || readShared(path);
}

export async function contentOf(stored: Stored, encoding: string | undefined): Promise<Content> {
  return { bytes: await toUtf8(stored, encoding), stored };
}
