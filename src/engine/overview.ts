import type { Job } from "../analyses/run";
import { namedColumns } from "../analyses/shared/options/named-columns";
import { profileOf } from "../analyses/shared/options/profile";
import type { Cores } from "../base/cores";
import { type Failure, Problem } from "../base/problem";
import { quote } from "../base/words";
import type { ColumnProfile } from "../report/form";
import type { Overview } from "../report/messages";
import { type Column, holdsNumbers } from "../table/column";
import { matchingRows } from "../table/exclude";
import { MAX_LISTED } from "../table/limits";
import { formatDate } from "../table/read/date";
import { findName } from "../table/table";
import type { Dataset } from "./dataset";

const PREVIEW_ROWS = 5;
const PREVIEW_COLUMNS = 60;

/** Something wrong at a line of a file, for the editor to underline. */
export interface Flaw {
  file: string;
  line: number;
  message: string;
  severe: boolean;
  /** The cell's text, and where among the cells to look for it. */
  cell?: { text: string; column: number; delimiter: string };
}

function attempt<Value>(action: () => Value): Value | Problem {
  try {
    return action();
  } catch (error) {
    if (error instanceof Problem) return error;
    throw error;
  }
}

function cellText(column: Column, row: number): string {
  if (!holdsNumbers(column)) return column.labels[column.codes[row]]?.slice(0, 80) ?? "";
  const value = column.values[row];
  if (Number.isNaN(value)) return column.strays.texts[column.strays.rows.indexOf(row)] ?? "";
  return column.type === "date" ? formatDate(value) : String(Number(value.toPrecision(12)));
}

async function glimpseColumns(dataset: Dataset, cores: Cores): Promise<{ columns: (Column | Problem)[]; places: Int32Array }> {
  const sample = dataset.glimpse();
  await sample.load(sample.names, cores);
  const { table } = sample.prepared();
  return { columns: sample.names.map((name) => attempt(() => table.column(name))), places: table.places };
}

export async function profilesOf(dataset: Dataset, cores: Cores): Promise<ColumnProfile[]> {
  return (await glimpseColumns(dataset, cores)).columns.flatMap((column) => (column instanceof Problem ? [] : [profileOf(column)]));
}

/** The dataset must have been loaded. */
export async function overviewOf(dataset: Dataset, cores: Cores): Promise<Overview> {
  const { columns, places } = await glimpseColumns(dataset, cores);
  const sound = columns.flatMap((column) => (column instanceof Problem ? [] : [column]));
  const faults = columns.flatMap((column, index): [string, Failure][] =>
    column instanceof Problem ? [[dataset.names[index], column.failure]] : [],
  );
  const prepared = attempt(() => dataset.prepared());
  const matches = (dataset.spec.exclude ?? []).map(({ match }) => attempt(() => matchingRows(dataset.read(), match).length));
  return {
    columns: sound.map(profileOf),
    preview: [...places.subarray(0, PREVIEW_ROWS)].map((place, row) => ({
      place,
      cells: sound.slice(0, PREVIEW_COLUMNS).map((column) => cellText(column, row)),
    })),
    deriveFaults: Object.fromEntries(faults),
    excluded: matches.map((rows) => (rows instanceof Problem ? 0 : rows)),
    ...(prepared instanceof Problem ? { failure: prepared.failure } : { remaining: prepared.table.rowCount }),
  };
}

/** In a column that only divides the rows into groups, a word among numbers is a group too, such as "vehicle" among doses. */
function groupingColumns({ names }: Dataset, jobs: readonly (Job | Failure)[]): (string | undefined)[] {
  const uses = jobs.flatMap((job) => ("form" in job ? namedColumns(job.form.fields, job.options) : []));
  const numeric = uses.filter(({ role }) => role === "number").map(({ name }) => findName(names, name));
  return uses
    .filter(({ role }) => role === "label")
    .map(({ name }) => findName(names, name))
    .filter((name) => !numeric.includes(name));
}

/** The ragged rows, and the unreadable cells of the columns that have been read. */
export function flawsOf(dataset: Dataset, jobs: readonly (Job | Failure)[]): Flaw[] {
  const grouping = groupingColumns(dataset, jobs);
  return dataset.sources.flatMap(({ path: file, reader }) => {
    const { names, delimiter } = reader.layout;
    const { lines, short } = reader.body;
    const cells = names.flatMap((name, index) => {
      const column = reader.isLoaded(name) && !grouping.includes(name) ? reader.column(name) : undefined;
      if (!column || !holdsNumbers(column)) return [];
      return column.strays.rows.slice(0, MAX_LISTED).map((row, at): Flaw => {
        const text = column.strays.texts[at];
        const message = `${quote(text)} is not a ${column.type} like the rest of ${quote(name)}. Analyses of that column leave this row out.`;
        return { file, line: lines[row], message, severe: false, cell: { text, column: index, delimiter } };
      });
    });
    const message = `This row has fewer than ${names.length} cells. The last ones count as missing.`;
    return [...short.listed.map((line): Flaw => ({ file, line, message, severe: false })), ...cells].slice(0, 5 * MAX_LISTED);
  });
}
