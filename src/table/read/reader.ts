import type { Cores } from "../../base/cores";
import { Problem } from "../../base/problem";
import { type Column, type ColumnType, holdsNumbers } from "../column";
import { relabel } from "../labels";
import { findName, unknownColumn } from "../table";
import { type Lines, mergeAside, mergeLines, noLines, type SetAside } from "./aside";
import { assemble, sameColumn, sameItems, sameParts } from "./assemble";
import type { RowRules } from "./block";
import { Blocks, type ReadBlock } from "./blocks";
import type { Bytes } from "./bytes";
import { converterFor, type Part } from "./convert";
import { explainDoubt } from "./doubt";
import { addEvidence, Evidence } from "./evidence";
import { type Conventions, dateOrderShown, decideFormat, decimalShown, type Format, formatKey } from "./format";
import { findLayout, type Layout } from "./layout";
import type { ReadOptions } from "./options";

const SAMPLED_ROWS = 100;

/** The rows of a file, and the lines that are not rows. */
export interface Body {
  /** The line of each row, from 1. */
  lines: Int32Array;
  lineCount: number;
  aside: SetAside;
  /** Rows with too few cells. The absent ones are missing. */
  short: Lines;
}

/** A column as it was put together, and what from. */
interface Joined {
  key: string;
  parts: Part[];
  column: Column;
}

function byColumn<Value>(names: string[], entries: Record<string, Value> = {}): Map<number, Value> {
  return new Map(
    Object.entries(entries).flatMap(([wanted, value]) => {
      const name = findName(names, wanted);
      return name === undefined ? [] : [[names.indexOf(name), value] as const];
    }),
  );
}

function writeRun(lines: Int32Array, row: number, firstLine: number, length: number): void {
  for (let at = 0; at < length; at++) lines[row + at] = firstLine + at;
}

/** Reads the columns of one version of one file, each when it is first asked for. */
export class Reader {
  readonly layout: Layout;
  readonly rules: RowRules;
  private readonly blocks: Blocks;
  private readonly types: Map<number, ColumnType>;
  private readonly renames: Map<number, Record<string, string>>;
  /** From the first rows: for each column, and for all together. */
  private readonly sampled: Evidence[];
  private allSampled?: Evidence;
  private readonly formats = new Map<number, Format>();
  private readonly columns = new Map<number, Column>();
  private readonly joined = new Map<number, Joined>();
  private loaded?: Body;
  private queue: Promise<unknown> = Promise.resolve();
  /** What the last version read. Whatever comes out equal is kept, so that callers can compare by identity. */
  private readonly earlier: { columns: Map<number, Column>; joined: Map<number, Joined>; formats: Map<number, Format>; lines?: Int32Array };

  /** `bytes` are UTF-8. Blocks that have not changed since `previous` are not read again. */
  constructor(
    readonly bytes: Bytes,
    readonly options: ReadOptions,
    previous?: Reader,
    blockBytes?: number,
  ) {
    const layout = (this.layout = findLayout(bytes, options));
    const { delimiter, heading, width, names, shape } = layout;
    const missing = options.missing ?? [];
    this.rules = { delimiter, heading, width, columns: names.length, firstIsTyped: shape.typed.includes(0), missing };
    this.blocks = new Blocks(bytes, layout, this.rules, previous?.blocks, blockBytes);
    this.types = byColumn(names, options.types);
    this.renames = byColumn(names, options.labels);
    // A version that could not be read hands on what the one before it had.
    this.earlier =
      !previous?.loaded && previous
        ? previous.earlier
        : {
            columns: new Map(previous?.columns),
            joined: new Map(previous?.joined),
            formats: new Map(previous?.formats),
            lines: previous?.loaded?.lines,
          };
    const records = layout.sample.slice(0, SAMPLED_ROWS).map(({ cells }) => cells);
    this.sampled = names.map((_, index) => {
      if (!shape.typed.includes(index)) return { ...new Evidence(), text: 1 };
      const converter = converterFor({ as: "number", decimal: ".", unit: "" }, missing);
      converter.add(records, index);
      return converter.finish().evidence;
    });
  }

  get body(): Body {
    if (!this.loaded) throw new Error("the file has not been read");
    return this.loaded;
  }

  /** How the column was read, or for one not yet read, how its first rows suggest that it will be. */
  format(index: number): Format {
    return this.formats.get(index) ?? decideFormat(this.sampled[index], this.conventions(index), this.types.get(index));
  }

  isLoaded(name: string): boolean {
    return this.columns.has(this.layout.names.indexOf(name));
  }

  column(name: string): Column {
    const column = this.columns.get(this.layout.names.indexOf(name));
    if (!column) throw new Problem("unknown-column", unknownColumn(this.layout.names, name));
    return column;
  }

  /** Reads these columns in one pass. Names that the file lacks are passed over. */
  load(names: readonly string[], cores: Cores): Promise<void> {
    const indices = new Map(this.layout.names.map((name, index) => [name, index]));
    const wanted = names.flatMap((name) => indices.get(name) ?? []);
    const lacking = (): number[] => [...new Set(wanted)].filter((index) => !this.columns.has(index));
    const done = this.queue.then(() => (this.loaded && lacking().length === 0 ? undefined : this.read(lacking(), cores)));
    this.queue = done.catch(() => undefined);
    return done;
  }

  private conventions(index: number): Conventions {
    const { decimal, dateOrder } = this.options;
    const all = (this.allSampled ??= this.sampled.reduce(addEvidence, new Evidence()));
    const own = this.sampled[index];
    const others = { ...all, point: all.point - own.point, comma: all.comma - own.comma };
    return {
      delimiter: this.layout.delimiter,
      chosen: { decimal, dateOrder },
      shown: { decimal: decimalShown(others), dateOrder: dateOrderShown(all) },
    };
  }

  private async read(indices: number[], cores: Cores): Promise<void> {
    const partsOf = (blocks: ReadBlock[], index: number): Part[] => blocks.flatMap(({ parts }) => parts.get(index)?.part ?? []);
    const guessed = indices.map((index) => ({ index, format: this.earlier.formats.get(index) ?? this.format(index) }));
    let blocks = await this.blocks.read(guessed, cores);
    const decided = indices.map((index) => {
      const evidence = partsOf(blocks, index).reduce((total, part) => addEvidence(total, part.evidence), new Evidence());
      return { index, evidence, format: decideFormat(evidence, this.conventions(index), this.types.get(index)) };
    });
    if (decided.some(({ format }, at) => formatKey(format) !== formatKey(guessed[at].format))) {
      blocks = await this.blocks.read(
        decided.map(({ index, format }) => ({ index, format })),
        cores,
      );
    }
    const { lines } = (this.loaded ??= this.bodyOf(blocks));
    for (const { index, evidence, format } of decided) {
      const [parts, name, earlier] = [partsOf(blocks, index), this.layout.names[index], this.earlier.columns.get(index)];
      const [kept, key] = [this.earlier.joined.get(index), JSON.stringify(format)];
      const joined =
        kept?.key === key && sameParts(kept.parts, parts) ? { ...kept.column, name } : assemble(name, parts, format, lines.length);
      const column = this.finish(index, joined, format, evidence);
      this.joined.set(index, { key, parts, column: joined });
      this.columns.set(index, earlier && sameColumn(earlier, column) ? earlier : column);
      this.formats.set(index, format);
      this.earlier.columns.delete(index);
      this.earlier.joined.delete(index);
    }
  }

  private finish(index: number, column: Column, format: Format, evidence: Evidence): Column {
    const renames = this.renames.get(index);
    if (renames) return relabel(column, renames);
    if (holdsNumbers(column)) return { ...column, unit: column.unit ?? (this.layout.units[index] || undefined) };
    const type = this.types.get(index);
    if (type === "category" || type === "text") return { ...column, type };
    return format.as === "label" && format.doubt
      ? { ...column, doubt: explainDoubt(format.doubt, column, evidence, this.body.lines) }
      : column;
  }

  private bodyOf(blocks: ReadBlock[]): Body {
    const lines = new Int32Array(blocks.reduce((total, { rows }) => total + rows.rowCount, 0));
    const [aside, short]: [SetAside, Lines] = [{}, noLines()];
    mergeAside(aside, this.layout.above, 0);
    let [row, line] = [0, this.layout.firstLine];
    for (const { rows } of blocks) {
      for (let run = 0, at = row; run < rows.runs.length; at += rows.runs[run + 1], run += 2)
        writeRun(lines, at, line + rows.runs[run], rows.runs[run + 1]);
      mergeAside(aside, rows.aside, line);
      mergeLines(short, rows.short, line);
      [row, line] = [row + rows.rowCount, line + rows.lineCount];
    }
    mergeAside(aside, this.layout.below, line);
    const earlier = this.earlier.lines;
    return { lines: earlier && sameItems(earlier, lines) ? earlier : lines, lineCount: line - 1 + this.layout.linesBelow, aside, short };
  }
}
