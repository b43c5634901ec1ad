import { Dictionary, labelCounts, recode, type Strays } from "../column";
import { type Cell, classify, cleanCell } from "./cell";
import { Evidence, weighCell } from "./evidence";
import type { Format } from "./format";
import { convertUnit } from "./units";

/** One block's share of a column. Values `inSlot` lie in a slab, and will move when it is closed up. */
export type Part = { evidence: Evidence } & (
  | { values: Float64Array; strays: Strays; gaps: number; inSlot: boolean }
  | { codes: Int8Array | Int32Array; labels: string[]; counts: number[] }
);

/** Turns the cells of one column into a `Part`, a slice of records at a time. */
export interface Converter {
  add(records: string[][], column: number): void;
  finish(): Part;
}

const POWERS_OF_TEN = Array.from({ length: 16 }, (_, power) => Number(`1e${power}`));
const EXPONENT = /^-?\d+(?:[.,]\d+)?[eE][-+]?\d{1,2}$/;
const [MINUS, ZERO, NINE] = [45, 48, 57];

/** The user's own missing-value codes: "-99" also covers "-99.0". */
function missingTest(codes: readonly string[]): (text: string, cell: Cell) => boolean {
  const texts = new Set(codes.map(cleanCell));
  const numbers = new Set([...texts].map((text) => Number(text.replace(",", "."))).filter((value) => !Number.isNaN(value)));
  return (text, cell) => texts.has(text) || (cell.kind === "number" && numbers.has(Number.isNaN(cell.point) ? cell.comma : cell.point));
}

function grown<Values extends Float64Array | Int32Array>(values: Values, needed: number): Values {
  if (needed <= values.length) return values;
  const length = needed * 4;
  const larger = values instanceof Float64Array ? new Float64Array(length) : new Int32Array(length);
  larger.set(values);
  return larger as Values;
}

/** A copy that does not keep alive the whole slice of text that it was cut from. */
function detached(text: string): string {
  return ` ${text}`.slice(1);
}

class NumberConverter implements Converter {
  private values: Float64Array;
  private length = 0;
  private gaps = 0;
  private readonly evidence = new Evidence();
  private readonly strays: Strays = { rows: [], texts: [] };
  private readonly isMissing: (text: string, cell: Cell) => boolean;
  /** The decimal mark's character code, or 0 where no cell may take the short cut. */
  private readonly mark: number;

  constructor(
    private readonly format: Exclude<Format, { as: "label" }>,
    missing: readonly string[],
    private readonly room?: Float64Array,
  ) {
    this.values = room ?? new Float64Array(0);
    this.isMissing = missingTest(missing);
    const plain = format.as === "number" && format.unit === "" && !missing.some((code) => /\d/.test(code));
    this.mark = plain ? format.decimal.charCodeAt(0) : 0;
  }

  /** Reads plain numbers in place, with the value and evidence that `classify` would give. */
  add(records: string[][], column: number): void {
    const values = (this.values = grown(this.values, this.length + records.length));
    const { mark, evidence } = this;
    let row = this.length;
    let [numbers, certain, either] = [0, 0, 0];
    for (let index = 0; index < records.length; index++, row++) {
      const cell = records[index][column] ?? "";
      const length = cell.length;
      if (length === 0) {
        values[row] = NaN;
        this.gaps++;
        continue;
      }
      const start = cell.charCodeAt(0) === MINUS ? 1 : 0;
      let digits = 0;
      let markAt = -1;
      let at = start;
      for (; at < length; at++) {
        const char = cell.charCodeAt(at);
        if (char >= ZERO && char <= NINE) digits = digits * 10 + (char - ZERO);
        else if (char === mark && markAt < 0) markAt = at;
        else break;
      }
      const whole = (markAt < 0 ? at : markAt) - start;
      const decimals = markAt < 0 ? 0 : at - markAt - 1;
      const leadingZero = whole > 0 && cell.charCodeAt(start) === ZERO;
      const plain = mark !== 0 && whole > 0 && whole < 16 && !(leadingZero && whole > 1) && (markAt < 0 || decimals > 0);
      if (!plain || (at < length && (cell.charCodeAt(at) | 32) !== 101) || (at < length && !EXPONENT.test(cell))) {
        if (Number.isNaN((values[row] = this.convertUnusual(cell, row)))) this.gaps++;
        continue;
      }
      // Up to 15 digits, both operands are exact, so the quotient is correctly rounded (Clinger 1990).
      const exact = at === length && whole + decimals <= 15;
      const value = exact
        ? (start === 1 ? -digits : digits) / POWERS_OF_TEN[decimals]
        : Number(mark === 44 ? cell.replace(",", ".") : cell);
      values[row] = value + 0;
      numbers++;
      if (value === 0) evidence.bareZeros++;
      if (markAt < 0) continue;
      if (decimals === 3 && whole <= 3 && !leadingZero && at === length) either++;
      else certain++;
    }
    this.length = row;
    evidence.numbers += numbers;
    evidence[mark === 44 ? "comma" : "point"] += certain;
    evidence[mark === 44 ? "eitherComma" : "eitherPoint"] += either;
  }

  private convertUnusual(raw: string, row: number): number {
    const text = cleanCell(raw);
    const cell = classify(text);
    if (cell.kind === "missing" || cell.kind === "placeholder" || this.isMissing(text, cell)) return NaN;
    weighCell(this.evidence, text, cell, 1);
    const value = this.valueOf(cell);
    if (Number.isNaN(value)) {
      this.strays.rows.push(row);
      this.strays.texts.push(detached(text));
    }
    return value;
  }

  private valueOf(cell: Cell): number {
    const { format } = this;
    if (format.as === "date") return cell.kind !== "date" ? NaN : format.order === "day-first" ? cell.dayFirst : cell.monthFirst;
    if (cell.kind !== "number") return NaN;
    const value = format.decimal === "." ? cell.point : cell.comma;
    return value === 0 && cell.unit === "" ? 0 : convertUnit(value, cell.unit, format.unit);
  }

  finish(): Part {
    return {
      values: this.values.subarray(0, this.length),
      inSlot: this.values === this.room,
      strays: this.strays,
      gaps: this.gaps,
      evidence: this.evidence,
    };
  }
}

const MOST_LABELS_REMEMBERED = 20_000;
const labelsRead = new Map<string, { text: string; cell: Cell }>();

/** Remembered, because a column's labels come again in every block. */
function readLabel(spelling: string): { text: string; cell: Cell } {
  let read = labelsRead.get(spelling);
  if (!read) {
    const text = detached(cleanCell(spelling));
    read = { text, cell: classify(text) };
    if (labelsRead.size < MOST_LABELS_REMEMBERED && spelling.length < 100) labelsRead.set(detached(spelling), read);
  }
  return read;
}

/** Codes of spellings by a hash of their own, since a `Map` takes several times as long over a new string. A slot is only a hint. */
const hints = new Int32Array(16_384);

/** Writes the code of each row's spelling from `offset` on. */
function encode(records: string[][], column: number, spellings: Dictionary, codes: Int32Array, offset: number): void {
  const { labels } = spellings;
  for (let index = 0; index < records.length; index++) {
    const cell = records[index][column] ?? "";
    const { length } = cell;
    let hash = length;
    for (let at = Math.max(0, length - 6); at < length; at++) hash = (hash * 37 + cell.charCodeAt(at)) & 16_383;
    let code = hints[hash];
    if (code >= labels.length || labels[code] !== cell) hints[hash] = code = spellings.codeOf(cell);
    codes[offset + index] = code;
  }
}

class LabelConverter implements Converter {
  private codes = new Int32Array(0);
  private length = 0;
  private readonly spellings = new Dictionary();

  constructor(private readonly missing: readonly string[]) {}

  add(records: string[][], column: number): void {
    this.codes = grown(this.codes, this.length + records.length);
    encode(records, column, this.spellings, this.codes, this.length);
    this.length += records.length;
  }

  /** Each different spelling is cleaned and weighed once. */
  finish(): Part {
    const codes = this.codes.subarray(0, this.length);
    const times = labelCounts({ codes, labels: this.spellings.labels });
    const [evidence, dictionary, isMissing] = [new Evidence(), new Dictionary(), missingTest(this.missing)];
    const counts: number[] = [];
    const newCodes = Int32Array.from(this.spellings.labels, (spelling, code) => {
      const { text, cell } = readLabel(spelling);
      // Whether "NA" is a label is for the whole column to decide.
      if ((cell.kind === "missing" && text !== "NA") || isMissing(text, cell)) return -1;
      weighCell(evidence, text, cell, times[code]);
      const newCode = dictionary.codeOf(text);
      counts[newCode] = (counts[newCode] ?? 0) + times[code];
      return newCode;
    });
    recode(codes, newCodes);
    return { codes: dictionary.labels.length <= 128 ? new Int8Array(codes) : codes.slice(), labels: dictionary.labels, counts, evidence };
  }
}

/** Numbers are written to `room`, if they fit. */
export function converterFor(format: Format, missing: readonly string[], room?: Float64Array): Converter {
  return format.as === "label" ? new LabelConverter(missing) : new NumberConverter(format, missing, room);
}
