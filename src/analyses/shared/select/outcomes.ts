import { Problem } from "../../../base/problem";
import { quote, quoteList, suggest } from "../../../base/words";
import { gather, holdsNumbers } from "../../../table/column";
import { labelFor, levelsOf } from "../../../table/labels";
import type { Table } from "../../../table/table";
import type { Label } from "../options/common";
import { MOST_TRIALS, YES } from "../options/tally-options";

const YES_OR_NO = /^(?:[01]|true|false|yes|no)$/i;

/** A column of counts, refused unless each is a whole number from 0 up. It must have no missing values. */
export function countsIn(table: Table, name: string): Float64Array {
  const column = table.numbers(name);
  const { values } = column;
  for (let row = 0; row < values.length; row++) {
    if (values[row] >= 0 && values[row] <= MOST_TRIALS && Number.isInteger(values[row])) continue;
    throw new Problem(
      "not-a-count",
      `${quote(column.name)} must hold counts, but it is ${values[row]} on ${table.describe(row)}. Use a column of whole numbers from 0 to a trillion, not shares or rates.`,
      { place: table.places[row] },
    );
  }
  return values;
}

/** The labels of `y` that count as a success. There may be none, as in a subset where every answer is no. */
export function successLabels(table: Table, y: string, success: Label | undefined): string[] {
  const column = table.labels(y);
  const { name, labels } = column;
  const present = (): string[] => levelsOf(column).map((code) => labels[code]);
  const plain = labels.every((label) => YES_OR_NO.test(label));
  if (success !== undefined) {
    const wanted = labelFor(table.column(y), success);
    const found = labels.filter((label) => (typeof success === "boolean" ? label.toLowerCase() : label) === wanted);
    if (found.length > 0) return found;
    if (plain && labels.length < 2 && YES_OR_NO.test(wanted) && YES.test(wanted) !== YES.test(labels[0])) return [wanted];
    throw new Problem("unknown-group", `No row in use has ${quote(wanted)} in ${quote(name)}. ${suggest(wanted, present())}`);
  }
  const measured = holdsNumbers(table.column(y)) && labels.length > 2;
  const found = labels.filter((label) => YES.test(label));
  if (plain || (found.length > 0 && !measured))
    return found.length > 0 ? found : [{ 0: "1", f: "true" }[labels[0]?.[0].toLowerCase()] ?? "yes"];
  const levels = present();
  throw new Problem(
    "missing-option",
    `${quote(name)} holds ${quoteList(levels)}, so it is not clear what a success is. Choose the outcome to count (success)${measured ? ", or, if these are counts, the column that they are out of (trials)" : ""}.`,
    { remedies: levels.length > 4 ? [] : levels.map((label) => ({ label: `Count ${quote(label)}`, set: { success: label } })) },
  );
}

/** For each label of `y`, 1 if it is a success and 0 if not. */
export function worthOfLabels(table: Table, y: string, success: readonly string[]): Float64Array {
  return Float64Array.from(table.labels(y).labels, (label) => Number(success.includes(label)));
}

export function outcomesIn(table: Table, y: string, success: readonly string[]): Float64Array {
  return gather(worthOfLabels(table, y, success), table.labels(y).codes);
}

/** Counts are typed or read from the file, and never both. `ofFile` are the options that choose from the file. */
export function refuseMixedCounts<Given extends { counts?: unknown[] }>(options: Given, ofFile: readonly (keyof Given & string)[]): void {
  const other = ofFile.find((name) => options[name] !== undefined);
  if (!options.counts?.length || !other) return;
  throw new Problem("bad-option", `“counts” and ${quote(other)} cannot be used together. Type the counts, or choose columns of the file.`);
}
