import { type DateReading, readDate } from "./date";
import { unitNamed } from "./units";

export interface NumberReading {
  kind: "number";
  /** The value with each decimal mark. NaN where that reading is impossible. */
  point: number;
  comma: number;
  unit: string;
  /** Digits that would not survive as a number: "007", or an ID too long for a double. */
  code: boolean;
}

/** What one cell could be, before its column decides. */
export type Cell =
  | { kind: "missing" }
  /** Missing among numbers, but a label among labels: "-" is also a DNA strand. */
  | { kind: "placeholder" }
  /** Belongs among numbers but has no value, such as "<0.5". */
  | { kind: "censored" }
  | { kind: "text" }
  | NumberReading
  | ({ kind: "date" } & DateReading);

const MISSING =
  /^(?:|NA|<NA>|[nN]\/[aA]|[nN]\.[aA]\.|-?(?:NaN|nan|NAN)|NaT|NULL|\\N|-{2,}|\*{3,}|#{3,}|#(?:N\/A|NV|[A-Z/0_]{3,}[!?])|Err:\d+)$/;
const PLACEHOLDER = /^(?:[-–—.?*]|\.{2,3}|…|na|null|missing)$/i;
const CENSORED = /^(?:[<>≤≥]=?\s*\S+(?: \S+)?|[+-]?(?:inf|infinity|∞))$/i;
const NUMBER =
  /^(\()?([-+−–])?\s?([A-Z]{0,2}\p{Sc}|(?:USD|EUR|GBP|CHF) )?\s*(\()?([-+−–])?([\d.,](?:[\d.,'’]|\s(?=\d{3}))*)(?:[eE]([-+−]?\d+))?(\))?(-)?\s?([\p{L}%‰°\p{Sc}][\p{L}%°/²³·]{0,11})?(\))?$/u;
const WITH_POINT = /^(?:\d*|[1-9]\d{0,2}(?:(?:,\d\d)*(?:,\d{3})+|(?:['’\s]\d{3})+))(?:\.\d*)?$/;
const WITH_COMMA = /^(?:\d*|[1-9]\d{0,2}(?:(?:\.\d{3})+|(?:['’\s]\d{3})+))(?:,\d+)?$/;

/** A cell without its padding, invisible marks, or the wrapping that keeps spreadsheets from reading it. */
export function cleanCell(raw: string): string {
  const text = raw.trim();
  if (/^[ !#-&(-~]*$/.test(text)) return text;
  const visible = text
    .replace(/[\u200b\u200e\u200f\u2060\ufeff]/g, "")
    .replace(/\u00a0/g, " ")
    .replace(/[０-９Ａ-Ｚａ-ｚ．－＋％]/g, (fullWidth) => fullWidth.normalize("NFKC"))
    .normalize()
    .trim();
  return /^(?:="(.*)"|"([^"]*)"|'([-+]?[\d.,]+))$/.exec(visible)?.slice(1).join("").trim() ?? visible;
}

/** The groups of `NUMBER`, which takes longer to compile than a small file takes to read. Bare numbers and words do without it. */
function numberParts(text: string): string[] | undefined {
  const [, sign, digits] = /^(-?)([\d.,]+)$/.exec(text) ?? [];
  if (digits) return Object.assign([], { 1: sign, 5: digits });
  return /^(?:[a-z]|[A-Z]{1,2}[\da-z_-])/.test(text) ? undefined : NUMBER.exec(text)?.slice(1);
}

function readNumber(text: string): NumberReading | undefined {
  const parts = numberParts(text);
  if (!parts) return undefined;
  const [outerOpen, outerSign, currency, innerOpen, innerSign, digits, exponent, innerClose, lastSign, suffix, outerClose] = parts;
  const bracketed = Boolean(outerOpen ?? innerOpen);
  const signs = [outerSign, innerSign, lastSign].filter(Boolean);
  if (!/\d/.test(digits) || bracketed !== Boolean(innerClose ?? outerClose) || signs.length + Number(bracketed) > 1) return undefined;
  const sign = bracketed || (signs.length > 0 && signs[0] !== "+") ? "-" : "";
  const power = exponent ? `e${exponent.replace("−", "-")}` : "";
  const value = (plain: string): number => Number(sign + plain + power) + 0;
  const grouped = (mark: string): boolean => power !== "" && digits.includes(mark);
  const point = WITH_POINT.test(digits) && !grouped(",") ? value(digits.replace(/[^\d.]/g, "")) : NaN;
  const comma = WITH_COMMA.test(digits) && !grouped(".") ? value(digits.replace(/[^\d,]/g, "").replace(",", ".")) : NaN;
  if (Number.isNaN(point) && Number.isNaN(comma)) return undefined;
  const unit = (currency?.trim() ?? "") + unitNamed(suffix ?? "");
  const code = /^\d+$/.test(text) && (/^0\d/.test(text) || !Number.isSafeInteger(point));
  return { kind: "number", point, comma, unit, code };
}

/** Takes a cell that `cleanCell` has cleaned. */
export function classify(text: string): Cell {
  if (text.length > 400) return { kind: "text" };
  if (MISSING.test(text)) return { kind: "missing" };
  if (PLACEHOLDER.test(text)) return { kind: "placeholder" };
  if (CENSORED.test(text)) return { kind: "censored" };
  if (!/\d/.test(text)) return { kind: "text" };
  const number = readNumber(text);
  if (number) return Math.abs(number.point) === Infinity || Math.abs(number.comma) === Infinity ? { kind: "censored" } : number;
  const date = readDate(text);
  return date ? { kind: "date", ...date } : { kind: "text" };
}

export function kindOf(raw: string | undefined): Cell["kind"] {
  // Finding a file's layout asks this of thousands of cells, nearly all of them plain numbers.
  return /^-?\d{1,15}(?:\.\d{1,20})?$/.test(raw ?? "") ? "number" : classify(cleanCell(raw ?? "")).kind;
}

export function isValue(kind: Cell["kind"]): boolean {
  return kind === "number" || kind === "date" || kind === "censored";
}
