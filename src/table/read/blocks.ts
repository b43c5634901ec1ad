import type { Cores } from "../../base/cores";
import { Problem } from "../../base/problem";
import { plural } from "../../base/words";
import { MAX_RECORD_BYTES } from "../limits";
import { blockKernel, type BlockRequest, type BlockRows, readBlock, type RowRules, type Slabs, unclosedQuote } from "./block";
import { type Bytes, sharedEnds } from "./bytes";
import type { Part } from "./convert";
import { formatKey } from "./format";
import type { Layout } from "./layout";
import { countLineEnds, endOfLine, textOf } from "./lines";

const FEWEST_SLOTS = 64;

/** A block is the unit of sharing among threads, and of re-reading after an edit. Each has a cost, so a large file's are larger. */
function blockBytesFor(size: number): number {
  return Math.min(2 ** 20, Math.max(2 ** 17, size >> 7));
}

/** Roughly, on one thread. */
export function readingMilliseconds(size: number): number {
  return size / 120_000;
}

export interface Block {
  start: number;
  end: number;
  /** Missing until the block has been read. */
  rows?: BlockRows;
  /** By column index. */
  parts: Map<number, { key: string; part: Part }>;
}

export type ReadBlock = Block & { rows: BlockRows };

/** The data of one version of a file, cut into blocks that are read when a column is needed. */
export class Blocks {
  private blocks: Block[] = [];

  constructor(
    private readonly bytes: Bytes,
    private readonly layout: Layout,
    private readonly rules: RowRules,
    previous?: Blocks,
    private readonly blockBytes: number = blockBytesFor(bytes.length),
  ) {
    let at = layout.start;
    const cutUpTo = (limit: number): void => {
      while (at < limit) {
        const start = at;
        at = limit - at < blockBytes * 1.5 ? limit : endOfLine(bytes, at + blockBytes, limit);
        this.blocks.push({ start, end: at, parts: new Map() });
      }
    };
    for (const block of previous ? this.untouched(previous) : []) {
      if (block.start < at || block.end > layout.end) continue;
      cutUpTo(block.start);
      this.blocks.push(block);
      at = block.end;
    }
    cutUpTo(layout.end);
  }

  /** The previous version's blocks that an edit left alone, at their new offsets. */
  private untouched(previous: Blocks): Block[] {
    if (JSON.stringify(previous.rules) !== JSON.stringify(this.rules)) return [];
    const same = previous.bytes === this.bytes;
    const { prefix, suffix } = same ? { prefix: Infinity, suffix: 0 } : sharedEnds(previous.bytes, this.bytes);
    const shift = this.bytes.length - previous.bytes.length;
    // The byte on either side must be unchanged too, or a line end may have moved.
    return previous.blocks.flatMap(({ start, end, rows, parts }) => {
      const moved = end < prefix ? 0 : start > previous.bytes.length - suffix ? shift : undefined;
      const settled = [...parts].filter(([, { part }]) => !("inSlot" in part && part.inSlot));
      return moved === undefined || !rows || rows.fault ? [] : [{ start: start + moved, end: end + moved, rows, parts: new Map(settled) }];
    });
  }

  /** Reads every block that lacks one of these columns in its format. */
  async read(columns: BlockRequest["columns"], cores: Cores): Promise<ReadBlock[]> {
    const keys = new Map(columns.map(({ index, format }) => [index, formatKey(format)]));
    const requestFor = ({ start, end, rows, parts }: Block): BlockRequest => ({
      start,
      stop: end,
      limit: rows ? end : this.layout.end,
      columns: columns.filter(({ index }) => parts.get(index)?.key !== keys.get(index)),
    });
    const store = (block: Block, request: BlockRequest, { rows, parts }: ReturnType<typeof readBlock>): Block => {
      parts.forEach((part, at) => block.parts.set(request.columns[at].index, { key: formatKey(request.columns[at].format), part }));
      return block.rows ? block : Object.assign(block, { rows, end: rows.end });
    };

    const due = this.blocks
      .map((block) => ({ block, request: requestFor(block) }))
      .filter(({ block, request }) => !block.rows || (request.columns.length > 0 && !block.rows.fault));
    const size = due.reduce((total, { block }) => total + block.end - block.start, 0);
    const requests = due.map(({ request }) => request);
    const input = { bytes: this.bytes, rules: this.rules, requests, slabs: this.slabsFor(requests, cores) };
    const results = await cores.map(blockKernel, input, { chunks: due.length, milliseconds: readingMilliseconds(size) });
    due.forEach(({ block, request }, index) => store(block, request, results[index]));

    // A block was cut at a line end, which may have been inside quotes. Only the block before it can tell.
    const confirmed: ReadBlock[] = [];
    let [at, line] = [this.layout.start, this.layout.firstLine];
    for (let index = 0; at < this.layout.end;) {
      while (index < this.blocks.length && this.blocks[index].start < at) index++;
      let block = this.blocks[index];
      if (block?.start !== at) {
        await cores.breathe();
        const gap: Block = {
          start: at,
          end: Math.min(block?.start ?? this.layout.end, endOfLine(this.bytes, at + this.blockBytes * 2, this.layout.end)),
          parts: new Map(),
        };
        block = store(gap, requestFor(gap), readBlock(this.bytes, this.rules, requestFor(gap)));
      }
      const read = block as ReadBlock;
      if (read.rows.fault) throw this.faultAt(line + read.rows.fault.line, read.rows.fault);
      confirmed.push(read);
      [at, line] = [read.end, line + read.rows.lineCount];
    }
    this.blocks = confirmed;
    return confirmed;
  }

  /** Slabs for the numeric columns that every block of a large file is to give. */
  private slabsFor(requests: readonly BlockRequest[], cores: Cores): Slabs {
    if (requests.length < FEWEST_SLOTS || requests.length < this.blocks.length) return { rows: 0, columns: {} };
    const sampled = [0, 0.5, 0.99].map((share) => requests[Math.floor(share * requests.length)]);
    const rows = Math.ceil(1.05 * Math.max(...sampled.map(({ start, stop }) => countLineEnds(textOf(this.bytes, start, stop)))));
    const whole = requests[0].columns.filter(
      ({ index, format }, at) => format.as !== "label" && requests.every(({ columns }) => columns[at]?.index === index),
    );
    return { rows, columns: Object.fromEntries(whole.map(({ index }) => [index, cores.sharedNumbers(rows * (requests.length + 1))])) };
  }

  private faultAt(line: number, { cells, overlong }: NonNullable<BlockRows["fault"]>): Problem {
    if (overlong) {
      const message = `The row on line ${line} runs past the limit of ${MAX_RECORD_BYTES / 2 ** 20} MB. Close any quote that is left open there, or shorten its longest cell.`;
      return new Problem("too-large", message, { place: line });
    }
    if (cells === undefined) return unclosedQuote(line);
    const { headerLine, sample } = this.layout;
    const rowNames =
      headerLine > 0 && sample.length > 1 && sample.every((row) => row.cells.length === this.rules.width + 1)
        ? " If each row starts with its name, as R’s write.table has it, add a name for that column to the header."
        : "";
    const expected = `${this.layout.headerLine > 0 ? "the header has" : "the other rows have"} ${this.rules.width}`;
    return new Problem(
      "too-many-cells",
      `The row on line ${line} has ${plural(cells, "cell")}, but ${expected}. Remove the extra separator, or put quotes around a cell that contains one, such as a decimal comma.${rowNames}`,
      { place: line },
    );
  }
}
