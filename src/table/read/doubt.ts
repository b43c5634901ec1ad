import type { Failure } from "../../base/problem";
import { quote, quoteList } from "../../base/words";
import type { LabelColumn } from "../column";
import { type Cell, classify } from "./cell";
import type { Evidence } from "./evidence";
import type { Doubt } from "./format";

function raises(doubt: Doubt, cell: Cell): boolean {
  if (cell.kind === "date") return doubt === "date-order" && cell.dayFirst !== cell.monthFirst;
  if (cell.kind !== "number") return false;
  if (doubt === "decimal") return Math.abs(cell.point - cell.comma) > 0;
  return doubt === "codes" ? cell.code : cell.unit !== "";
}

/** Says why a column was not read as numbers or dates, and offers each way to settle it. */
export function explainDoubt(doubt: Doubt, column: LabelColumn, evidence: Evidence, lines: Int32Array): Failure {
  const code = column.labels.findIndex((label) => raises(doubt, classify(label)));
  const place = lines[column.codes.indexOf(code)];
  const name = quote(column.name);
  const example = `${quote(column.labels[code] ?? "")} on line ${place}`;
  const asNumbers = { types: { [column.name]: "number" } };
  switch (doubt) {
    case "decimal":
      return {
        code: "ambiguous-decimal",
        message: `In ${name}, the mark in ${example} could be a decimal mark or a thousands mark. Say which is the decimal mark (read.decimal).`,
        place,
        remedies: [
          { label: "1.5 is one and a half", read: { decimal: "." } },
          { label: "1,5 is one and a half", read: { decimal: "," } },
        ],
      };
    case "date-order":
      return {
        code: "ambiguous-date",
        message: `In ${name}, the date ${example} could have the day or the month first. Say which (read.dateOrder).`,
        place,
        remedies: [
          { label: "Day first", read: { dateOrder: "day-first" } },
          { label: "Month first", read: { dateOrder: "month-first" } },
        ],
      };
    case "codes":
      return {
        code: "not-numeric",
        message: `${name} was read as labels, because ${example} would lose digits as a number. If these are amounts, set the column's type to number (read.types).`,
        place,
        remedies: [{ label: "Read as numbers", read: asNumbers }],
      };
    case "units": {
      const units = [...evidence.units.keys()].sort();
      const mix = units.length > 1 ? `the units ${quoteList(units)}` : `bare numbers with the unit ${quoteList(units)}`;
      return {
        code: "mixed-units",
        message: `${name} mixes ${mix} (${example}), so it was not read as numbers. Put its cells in one unit.`,
        place,
      };
    }
  }
}
