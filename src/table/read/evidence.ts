import type { Cell } from "./cell";

/** What a column's cells say about its type. It is the same however the column was converted. */
export class Evidence {
  numbers = 0;
  /** Numbers that can only be read with a decimal point, or only with a decimal comma. */
  point = 0;
  comma = 0;
  /** Numbers like "1.742" and "1,742", which can be read with either. */
  eitherPoint = 0;
  eitherComma = 0;
  bareZeros = 0;
  codes = 0;
  dates = 0;
  dayFirst = 0;
  monthFirst = 0;
  eitherOrder = 0;
  text = 0;
  /** Text such as "EU", beside which "NA" is a label. */
  capitalPairs = 0;
  /** How many numbers carry each unit. Bare numbers are not listed. */
  units = new Map<string, number>();
}

const COUNTS = Object.keys(new Evidence()).filter((key) => key !== "units") as Exclude<keyof Evidence, "units">[];

export function addEvidence(total: Evidence, part: Evidence): Evidence {
  for (const key of COUNTS) total[key] += part[key];
  for (const [unit, times] of part.units) total.units.set(unit, (total.units.get(unit) ?? 0) + times);
  return total;
}

export function weighCell(evidence: Evidence, text: string, cell: Cell, times: number): void {
  if (cell.kind === "text") {
    evidence.text += times;
    if (/^[A-Z]{2}$/.test(text)) evidence.capitalPairs += times;
  } else if (cell.kind === "date") {
    evidence.dates += times;
    if (Number.isNaN(cell.monthFirst)) evidence.dayFirst += times;
    else if (Number.isNaN(cell.dayFirst)) evidence.monthFirst += times;
    else if (cell.dayFirst !== cell.monthFirst) evidence.eitherOrder += times;
  } else if (cell.kind === "number") {
    evidence.numbers += times;
    if (Number.isNaN(cell.comma)) evidence.point += times;
    else if (Number.isNaN(cell.point)) evidence.comma += times;
    else if (cell.point !== cell.comma) evidence[text.includes(",") ? "eitherComma" : "eitherPoint"] += times;
    if (cell.code) evidence.codes += times;
    if (cell.unit) evidence.units.set(cell.unit, (evidence.units.get(cell.unit) ?? 0) + times);
    else if (cell.point === 0 || cell.comma === 0) evidence.bareZeros += times;
  }
}
