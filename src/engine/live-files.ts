import { isUtf8 } from "node:buffer";
import { Problem } from "../base/problem";
import { sharedEnds } from "../table/read/lines";
import { contentOf, encodeShared, readShared, sharedBytes } from "./bytes";
import type { Content } from "./dataset";

/** Offsets count UTF-16 units, as an editor's do. */
export interface TextChange {
  offset: number;
  length: number;
  text: string;
}

/** Where a file's content is now to be had. */
export type FileUpdate =
  | { kind: "disk"; path: string }
  /** From a file system that only the editor can read. */
  | { kind: "bytes"; bytes: Uint8Array }
  | { kind: "unreadable"; message: string }
  /** `path` is the file that the editor decoded, if it is on disk. */
  | { kind: "text"; text: string; path?: string }
  | { kind: "changes"; changes: TextChange[] };

interface LiveFile {
  source: Exclude<FileUpdate, { kind: "changes" }>;
  decoded?: { encoding: string | undefined; content: Promise<Content> };
  /** The bytes last read from storage, less any unfinished line. An edit in the editor clears them. */
  stored?: Uint8Array;
}

const NEWLINE = 10;

function withoutUnfinishedLine(bytes: Uint8Array, before: Uint8Array | undefined): Uint8Array {
  const growing = before?.at(-1) === NEWLINE && bytes.length > before.length && bytes.at(-1) !== NEWLINE;
  return growing && sharedEnds(before, bytes).prefix > before.length - 4 ? bytes.subarray(0, bytes.lastIndexOf(NEWLINE) + 1) : bytes;
}

/** The current content of each of a report's files, from the editor or from storage. */
export class LiveFiles {
  private readonly files = new Map<string, LiveFile>();

  update(file: string, update: FileUpdate): void {
    const { source, stored } = this.files.get(file) ?? {};
    if (update.kind !== "changes") {
      this.files.set(file, { source: update, stored: update.kind === "text" ? undefined : stored });
    } else if (source?.kind === "text") {
      const text = update.changes.reduce(
        (old, change) => old.slice(0, change.offset) + change.text + old.slice(change.offset + change.length),
        source.text,
      );
      this.files.set(file, { source: { ...source, text } });
    }
  }

  keepOnly(files: readonly string[]): void {
    for (const file of this.files.keys()) if (!files.includes(file)) this.files.delete(file);
  }

  readonly open = (file: string, encoding: string | undefined): Promise<Content> => {
    const live = this.files.get(file);
    if (!live) return Promise.reject(new Problem("unreadable-file", `The file “${file}” has not been opened.`));
    if (!live.decoded || live.decoded.encoding !== encoding) live.decoded = { encoding, content: this.decode(live, encoding) };
    return live.decoded.content;
  };

  private async decode(live: LiveFile, encoding: string | undefined): Promise<Content> {
    const { source } = live;
    if (source.kind === "unreadable") throw new Problem("unreadable-file", source.message);
    if (source.kind === "text") {
      if (source.path !== undefined && source.text.includes("\ufffd") && !isUtf8(readShared(source.path))) {
        throw new Problem(
          "encoding",
          "The editor has opened this file in the wrong encoding, and saving it would damage it. Undo your edits, then choose Reopen with Encoding in the status bar.",
        );
      }
      return { bytes: encodeShared(source.text) };
    }
    const whole = source.kind === "disk" ? readShared(source.path) : sharedBytes(source.bytes.length);
    if (source.kind === "bytes") whole.set(source.bytes);
    live.stored = withoutUnfinishedLine(whole, live.stored);
    return { heldBack: live.stored.length < whole.length, ...(await contentOf(live.stored, encoding)) };
  }
}
