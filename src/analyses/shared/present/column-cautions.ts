import type { LeftOut } from "../../../base/left-out";
import { capitalize, count, plural, quote, quoteList } from "../../../base/words";
import { caution, type Caution } from "../../../report/blocks";
import { describeLeftOut } from "../../../report/card";
import { holdsNumbers } from "../../../table/column";
import { caseVariants } from "../../../table/labels";
import type { Table } from "../../../table/table";
import { namesSubjects } from "../options/profile";

// Cautions about the data, which hold whatever the analysis.

export function unreadableCaution(leftOut: LeftOut): Caution | undefined {
  if (leftOut.cause !== "unreadable") return undefined;
  return caution(`${capitalize(describeLeftOut(leftOut))} ${leftOut.count === 1 ? "was" : "were"} left out.`, undefined, leftOut.places);
}

export function caseCaution(table: Table, name: string): Caution | undefined {
  const column = table.column(name);
  if (holdsNumbers(column) || column.type === "text") return undefined;
  const merges = caseVariants(column);
  const spellings = [...new Set(Object.entries(merges).flat())];
  if (spellings.length === 0) return undefined;
  const inCase = Object.entries(merges).every(([from, to]) => from.toLowerCase() === to.toLowerCase());
  return caution(
    `In ${quote(column.name)}, the labels ${quoteList(spellings)} differ only in ${inCase ? "case" : "case, spacing or a full stop"}, and count as different groups.`,
    [{ label: "Merge them", read: { labels: { [column.name]: merges } } }],
  );
}

/** The columns that `repeatedIdCaution` looks at. */
export function subjectColumns(names: readonly string[]): string[] {
  return names.filter(namesSubjects).slice(0, 2);
}

/** Rows that share a subject are not independent: they are repeats to average, or pairs. */
export function repeatedIdCaution(table: Table, id: string, by: string | undefined, canPair: boolean): Caution | undefined {
  const { name, codes, labels } = table.labels(id);
  const groups = by === undefined ? undefined : table.labels(by);
  const [subjects, cells] = [new Uint8Array(labels.length), new Set<number>()];
  let [rows, distinct] = [0, 0];
  for (let row = 0; row < codes.length; row++) {
    if (codes[row] < 0) continue;
    rows++;
    if (subjects[codes[row]] === 0) distinct += subjects[codes[row]] = 1;
  }
  if (distinct < 2 || distinct === rows) return undefined;
  for (let row = 0; row < codes.length; row++)
    if (codes[row] >= 0) cells.add(codes[row] + labels.length * (groups ? groups.codes[row] + 1 : 0));
  if (cells.size < rows) {
    const units =
      cells.size === distinct
        ? `${count(distinct)} different values of ${quote(name)}`
        : `${count(cells.size)} different combinations of ${quote(name)} and ${quote(groups?.name ?? "")}`;
    return caution(`These ${plural(rows, "row")} come from only ${units}. Counting every row as independent overstates the evidence.`, [
      { label: `Average within each ${name}`, set: { unit: name } },
    ]);
  }
  if (!canPair || distinct > 0.75 * rows) return undefined;
  return caution(
    `The same values of ${quote(name)} appear in more than one group. If they are the same subjects, the analysis should be paired.`,
    [{ label: `Pair by ${name}`, set: { pairBy: name } }],
  );
}
