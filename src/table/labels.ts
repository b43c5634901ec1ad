import { withUnit } from "../base/words";
import { type Column, Dictionary, holdsNumbers, type LabelColumn, labelCounts, labelType, type NumberColumn } from "./column";
import { classify, cleanCell } from "./read/cell";
import { formatDate } from "./read/date";
import { convertUnit } from "./read/units";

function numberLabel({ type, unit, unitInCells }: NumberColumn, value: number): string {
  return type === "date" ? formatDate(value) : withUnit(String(value), unitInCells ? unit : undefined);
}

/** Writes the codes of rows from `from` on while they are small whole numbers met before, the usual case. Gives the row at which it stopped. */
function writeKnown(values: Float64Array, from: number, small: Int32Array, codes: Int32Array): number {
  let row = from;
  for (const end = Math.min(values.length, from + 4096); row < end; row++) {
    const value = values[row];
    if ((value & 255) !== value || (codes[row] = small[value & 255]) < 0) break;
  }
  return row;
}

/** Any column as groups. Equal numbers share a label, and a stray cell is a label of its own. */
export function asLabels(column: Column): LabelColumn {
  if (!holdsNumbers(column)) return column;
  const { values, strays } = column;
  const dictionary = new Dictionary();
  const met = new Map<number, number>([[NaN, -1]]);
  const [small, codes] = [new Int32Array(256).fill(-1), new Int32Array(values.length)];
  for (let row = 0; (row = writeKnown(values, row, small, codes)) < values.length; row++) {
    const value = values[row];
    let code = met.get(value);
    if (code === undefined) met.set(value, (code = dictionary.codeOf(numberLabel(column, value))));
    codes[row] = code;
    if ((value & 255) === value) small[value] = code;
  }
  strays.rows.forEach((row, index) => (codes[row] = dictionary.codeOf(strays.texts[index])));
  const { labels } = dictionary;
  return { type: labelType(labels.length, codes.length), name: column.name, codes, labels };
}

/** The label that `asLabels` gives to a cell with this text or number. */
export function labelFor(column: Column, wanted: string | number | boolean): string {
  const text = cleanCell(String(wanted));
  const cell = classify(text);
  if (column.type === "date" && cell.kind === "date") return formatDate(cell.dayFirst || cell.monthFirst);
  if (column.type !== "number" || cell.kind !== "number" || column.strays.texts.includes(text)) return text;
  const written = Number.isNaN(cell.point) ? cell.comma : cell.point;
  const value = cell.unit && column.unit ? convertUnit(written, cell.unit, column.unit) : written;
  return Number.isNaN(value) ? text : numberLabel(column, value);
}

/** Renames labels, which merges those given the same name. */
export function relabel(column: Column, renames: Record<string, string>): LabelColumn {
  const source = asLabels(column);
  const renamed = new Map(Object.entries(renames).map(([from, to]) => [labelFor(column, from), to]));
  const dictionary = new Dictionary();
  const recode = source.labels.map((label) => dictionary.codeOf(renamed.get(label) ?? label));
  const codes = source.codes.map((code) => (code < 0 ? -1 : recode[code]));
  return { type: source.type, name: source.name, codes, labels: dictionary.labels };
}

/** A text whose plain order is the natural one: no case or accents, and runs of digits by value. */
function sortKey(label: string): string {
  return label
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .replace(/(\d+)(\.\d+)?/g, (_, whole: string, fraction: string = "") => whole.padStart(20, "0") + fraction);
}

/** Sorts label codes in natural order: numbers by value, then "a2" before "A10". */
export function sortNaturally(codes: readonly number[], labels: readonly string[]): number[] {
  const order = (a: string, b: string): number => (a < b ? -1 : a > b ? 1 : 0);
  const keyed = codes.map((code) => {
    const value = labels[code] === "" ? NaN : Number(labels[code]);
    return Number.isFinite(value) ? { code, value, key: "" } : { code, value: Number.MAX_VALUE, key: sortKey(labels[code]) };
  });
  keyed.sort((a, b) => a.value - b.value || order(a.key, b.key) || order(labels[a.code], labels[b.code]));
  return keyed.map(({ code }) => code);
}

/** The codes of the labels that some row holds, in natural order. */
export function levelsOf(column: LabelColumn): number[] {
  const counts = labelCounts(column);
  return sortNaturally(
    [...counts.keys()].filter((code) => counts[code] > 0),
    column.labels,
  );
}

/** For labels that differ only in case, spacing or a final full stop: each rarer spelling, and the commonest one. */
export function caseVariants(column: LabelColumn): Record<string, string> {
  const folded = column.labels.map((label) =>
    label
      .toLowerCase()
      .replace(/(?<=\p{L})\.$/u, "")
      .replace(/\s+/g, " "),
  );
  if (new Set(folded).size === folded.length) return {};
  const counts = labelCounts(column);
  const commonest = new Map<string, number>();
  folded.forEach((key, code) => {
    if (counts[code] > (counts[commonest.get(key) ?? -1] ?? -1)) commonest.set(key, code);
  });
  const pairs = column.labels.map((label, code) => [label, column.labels[commonest.get(folded[code]) ?? code]]);
  return Object.fromEntries(pairs.filter(([from, to]) => from !== to));
}
