import type { Cores } from "../base/cores";
import { type Failure, Problem } from "../base/problem";
import type { Reading } from "../report/card";
import { columnsBehind, prepare, type Prepared } from "../table/prepare";
import type { Bytes } from "../table/read/bytes";
import { glimpse } from "../table/read/glimpse";
import type { ReadOptions } from "../table/read/options";
import { Reader } from "../table/read/reader";
import { fileSpans, type Source, stack, stackedNames } from "../table/stack";
import { findName, type Table } from "../table/table";
import { type DataSpec, filesOf } from "./analysis-file";
import { readingOf } from "./reading";

/** A file's text as UTF-8. The same object stands for the same text. */
export interface Content {
  bytes: Bytes;
  /** The bytes as they are stored. Missing for an editor's unsaved text. */
  stored?: Bytes;
  /** An unfinished last line has been cut off. */
  heldBack?: boolean;
}

export type OpenFile = (file: string, encoding: string | undefined) => Promise<Content>;

/** With several files, a fault in one must say which. */
async function naming<Value>(path: string, several: boolean, action: () => Promise<Value>): Promise<Value> {
  try {
    return await action();
  } catch (error) {
    if (!several || !(error instanceof Problem) || error.message.includes(path)) throw error;
    throw new Problem(error.failure.code, `In ${path}: ${error.message}`, { remedies: error.failure.remedies });
  }
}

/** One version of a report's files, and their preparation. */
export class Dataset {
  readonly fileNames: string[];
  /** The files' columns and the derived ones. */
  readonly names: string[];
  private table?: Table;
  private ready?: Prepared;

  private constructor(
    readonly spec: DataSpec,
    readonly sources: (Source & Content)[],
  ) {
    this.fileNames = stackedNames(sources, this.stacked);
    this.names = [...new Set([...this.fileNames, ...Object.keys(spec.derive ?? {})])];
  }

  /** `readers` holds each file's last reader, from which unchanged blocks and columns are taken over. */
  static async open(spec: DataSpec, open: OpenFile, readers: ReadonlyMap<string, Reader>): Promise<Dataset> {
    const options: ReadOptions = spec.read ?? {};
    const paths = filesOf(spec);
    const sources = await Promise.all(
      paths.map((path) =>
        naming(path, paths.length > 1, async () => {
          const content = await open(path, options.encoding);
          const last = readers.get(path);
          const unchanged = last?.bytes === content.bytes && JSON.stringify(last.options) === JSON.stringify(options);
          return { ...content, path, reader: unchanged ? last : new Reader(content.bytes, options, last) };
        }),
      ),
    );
    return new Dataset(spec, sources);
  }

  /** The same files with only a sample of the large ones' rows, and none left out. */
  glimpse(): Dataset {
    const { file, read, derive } = this.spec;
    return new Dataset(
      { file, read, derive },
      this.sources.map((source) => ({ ...source, reader: glimpse(source.reader) })),
    );
  }

  get stacked(): boolean {
    return Array.isArray(this.spec.file);
  }

  /** Reads what it takes to give these columns. */
  async load(wanted: readonly string[], cores: Cores): Promise<void> {
    const needed = columnsBehind(wanted, this.spec, this.fileNames);
    for (const { path, reader } of this.sources) {
      const own = needed.flatMap((name) => findName(reader.layout.names, name) ?? []);
      await naming(path, this.sources.length > 1, () => reader.load(own, cores));
    }
  }

  /** The rows as read. Only after `load`. */
  read(): Table {
    return (this.table ??= stack(this.sources, this.stacked));
  }

  /** The rows after exclusions and the filter, with the derived columns. Only after `load`. */
  prepared(): Prepared {
    return (this.ready ??= prepare(this.read(), this.spec));
  }

  /** The objects that these columns are made from. While each stays the same, so do the columns. */
  ingredients(wanted: readonly string[]): object[] {
    const needed = columnsBehind(wanted, this.spec, this.fileNames);
    return this.sources.flatMap(({ reader }) => [
      reader.body.lines,
      ...needed.flatMap((name) => findName(reader.layout.names, name) ?? []).map((name) => reader.column(name)),
    ]);
  }

  /** A column that cannot be found may mean that the header was misjudged, so say where it was taken from. */
  explain(failure: Failure): Failure {
    const { headerLine, firstLine } = this.sources[0].reader.layout;
    if (failure.code !== "unknown-column" || failure.formula || (headerLine === 1 && firstLine === 2)) return failure;
    const header = headerLine === 0 ? "No header line was found" : `The names were taken from line ${headerLine}`;
    return { ...failure, message: `${failure.message} ${header}: if that is wrong, set the header line (read.headerLine).` };
  }

  readings(): Reading[] {
    const spans = fileSpans(this.sources);
    return this.sources.map((source, index) => readingOf(source, spans[index].offset, source.heldBack ?? false));
  }
}
