import { isUtf8 } from "node:buffer";
import { existsSync } from "node:fs";
import { Problem } from "../base/problem";
import { sharedEnds } from "../table/read/bytes";
import { textOf } from "../table/read/lines";
import { contentOf, openStored, type Stored } from "./bytes";
import type { Content } from "./dataset";
import { DiskBytes } from "./disk-bytes";
import { PiecedText, type TextChange } from "./pieced-text";
import { readShared, sharedCopy } from "./file";
import type { Pool } from "./pool";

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
  source: Exclude<FileUpdate, { kind: "changes" | "text" }> | { kind: "edited"; text: PiecedText; misread: boolean };
  decoded?: { encoding: string | undefined; content: Promise<Content> };
  /** The bytes last read from storage, less any unfinished line. An edit in the editor clears them. */
  stored?: Stored;
}

const NEWLINE = 10;

function withoutUnfinishedLine(bytes: Stored, before: Stored | undefined): Stored {
  const endsLine = (end: number): boolean => bytes.subarray(end - 1, end)[0] === NEWLINE;
  if (!before?.length || bytes.length <= before.length || endsLine(bytes.length) || !endsLine(before.length)) return bytes;
  if (sharedEnds(before, bytes).prefix < before.length) return bytes;
  let end = bytes.length;
  while (!endsLine(end)) end--;
  return bytes instanceof DiskBytes ? new DiskBytes(bytes.snapshot, end) : bytes.subarray(0, end);
}

/** The current content of each of a report's files, from the editor or from storage. */
export class LiveFiles {
  private readonly files = new Map<string, LiveFile>();

  constructor(private readonly pool: Pool) {}

  update(file: string, update: FileUpdate): void {
    const { source, stored } = this.files.get(file) ?? {};
    if (update.kind === "text") {
      const { text, path } = update;
      const misread = path !== undefined && text.includes("\ufffd") && existsSync(path) && !isUtf8(readShared(path));
      this.files.set(file, { source: { kind: "edited", text: PiecedText.of(text), misread } });
    } else if (update.kind !== "changes") {
      this.files.set(file, { source: update, stored });
    } else if (source?.kind === "edited") {
      this.files.set(file, { source: { ...source, text: update.changes.reduce((text, change) => text.with(change), source.text) } });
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
    if (source.kind === "edited") {
      if (source.misread && textOf(source.text, 0, source.text.length).includes("\ufffd")) {
        throw new Problem(
          "encoding",
          "The editor has opened this file in the wrong encoding, and saving it would damage it. Undo your edits, then choose Reopen with Encoding in the status bar.",
        );
      }
      return { bytes: source.text };
    }
    const whole = source.kind === "disk" ? await openStored(source.path, this.pool) : sharedCopy(source.bytes);
    live.stored = withoutUnfinishedLine(whole, live.stored);
    return { heldBack: live.stored.length < whole.length, ...(await contentOf(live.stored, encoding)) };
  }
}
