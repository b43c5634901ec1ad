import type { ColumnType } from "../column";
import type { Evidence } from "./evidence";
import type { DateOrder, DecimalMark } from "./options";
import { convertUnit, isCurrency } from "./units";

/** Why a column that looks like numbers or dates is read as labels. */
export type Doubt = "decimal" | "date-order" | "codes" | "units";

/** How every cell of one column is converted. */
export type Format =
  | { as: "number"; decimal: DecimalMark; unit: string }
  | { as: "date"; order: DateOrder }
  | { as: "label"; naIsLabel: boolean; doubt?: Doubt };

/** What decides a column when its own cells do not. */
export interface Conventions {
  delimiter: string;
  /** Set by the user, and so above any evidence. */
  chosen: { decimal?: DecimalMark; dateOrder?: DateOrder };
  /** What the file's columns show, taken together. */
  shown: { decimal?: DecimalMark; dateOrder?: DateOrder };
}

export function decimalShown({ point, comma }: Evidence): DecimalMark | undefined {
  return point + comma === 0 ? undefined : comma > point ? "," : ".";
}

export function dateOrderShown({ dayFirst, monthFirst }: Evidence): DateOrder | undefined {
  return dayFirst + monthFirst === 0 ? undefined : monthFirst > dayFirst ? "month-first" : "day-first";
}

function decimalFromDelimiter({ eitherPoint, eitherComma }: Evidence, delimiter: string): DecimalMark | undefined {
  if (eitherComma === 0) return eitherPoint > 0 && delimiter.trim() === ";" ? undefined : ".";
  if (eitherPoint > 0) return undefined;
  return delimiter.trim() === ";" ? "," : delimiter.trim() === "," ? "." : undefined;
}

function decideDecimal(evidence: Evidence, { chosen, shown, delimiter }: Conventions): DecimalMark | undefined {
  const { point, comma, eitherPoint, eitherComma } = evidence;
  // One mistyped "1,5" must not make thousands of a column full of "1.742".
  const loneTypo = point + comma === 1 && (comma === 1 ? eitherPoint > 1 && eitherComma === 0 : eitherComma > 1 && eitherPoint === 0);
  if (loneTypo && !chosen.decimal && !shown.decimal) return undefined;
  // Where both marks are in use as decimal marks, "1,250" among "1.5" and "2,5" may be either.
  if (point > 0 && comma > 0 && (comma > point ? eitherPoint : eitherComma) > 0) return chosen.decimal;
  const own = loneTypo ? undefined : decimalShown(evidence);
  return chosen.decimal ?? own ?? shown.decimal ?? decimalFromDelimiter(evidence, delimiter);
}

/** The commonest unit, and how many numbers do not convert to it. */
function decideUnit({ units, numbers, bareZeros }: Evidence): { unit: string; odd: number } {
  const marked = [...units].sort((a, b) => b[1] - a[1] || (a[0] < b[0] ? -1 : 1));
  const bare = marked.reduce((rest, [, times]) => rest - times, numbers - bareZeros);
  const [commonest, times] = marked[0] ?? ["", 0];
  const unit = times >= bare || isCurrency(commonest) ? commonest : "";
  const all: [string, number][] = [...marked, ["", bare]];
  return { unit, odd: all.reduce((odd, [other, n]) => odd + (Number.isNaN(convertUnit(1, other, unit)) ? n : 0), 0) };
}

export function decideFormat(evidence: Evidence, conventions: Conventions, forced?: ColumnType): Format {
  const { numbers, dates, text } = evidence;
  const naIsLabel = text > 0 && evidence.capitalPairs === text && numbers + dates === 0;
  const labels = (doubt?: Doubt): Format => ({ as: "label", naIsLabel, doubt });
  const type = forced ?? (dates > numbers + text ? "date" : numbers >= dates + text ? "number" : "category");
  if (type === "date") {
    const order = conventions.chosen.dateOrder ?? dateOrderShown(evidence) ?? conventions.shown.dateOrder;
    return order || evidence.eitherOrder === 0 ? { as: "date", order: order ?? "day-first" } : labels("date-order");
  }
  if (type !== "number") return labels();
  const { unit, odd } = decideUnit(evidence);
  const whole = evidence.point + evidence.comma + evidence.eitherPoint + evidence.eitherComma === 0;
  if (!forced && evidence.codes > 0 && whole) return labels("codes");
  if (!forced && odd > Math.max(1, numbers / 20)) return labels("units");
  const decimal = decideDecimal(evidence, conventions);
  return decimal ? { as: "number", decimal, unit } : labels("decimal");
}

/** Formats with the same key convert a block alike. */
export function formatKey(format: Format): string {
  return format.as === "label" ? "label" : JSON.stringify(format);
}
