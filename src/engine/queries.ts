import { loadForm } from "../analyses/run";
import { namedColumns } from "../analyses/shared/options/named-columns";
import { chooseGroups, guessOptions } from "../analyses/start";
import type { Cores } from "../base/cores";
import type { Match } from "../base/exclusion";
import type { Place } from "../base/place";
import { failureOf, Problem } from "../base/problem";
import type { Options } from "../report/form";
import type { FormulaTrial, FromPanel } from "../report/messages";
import { keyOf } from "../table/exclude";
import { levelsOf } from "../table/labels";
import { derivedColumn, filter, namesInFormula, prepare } from "../table/prepare";
import { parseRecords } from "../table/read/records";
import type { Dataset } from "./dataset";
import { profilesOf } from "./overview";

// What the panel asks about the data besides results.

const MOST_LEVELS = 500;

export type FormulaUse = Extract<FromPanel, { kind: "try" }>["use"];

/** The entry with its groups written out, so that the direction of a difference is fixed and visible. */
export async function withGroups(entry: Options, dataset: Dataset, cores: Cores): Promise<Options> {
  const type = String(entry.type);
  const [by, second] = [entry.by ?? []].flat() as string[];
  const where = entry.where as string | undefined;
  const { fields } = await loadForm(type);
  if (by === undefined || second !== undefined || entry.groups || !fields.some(({ name }) => name === "groups")) return entry;
  // The card's other columns come in the same pass through the file.
  await dataset.load(
    namedColumns(fields, entry).map(({ name }) => name),
    cores,
  );
  return { ...entry, groups: await chooseGroups(type, filter(dataset.prepared(), where).table, by) };
}

/** `beforeCursor` is the text of the editor's line up to the cursor. */
export async function guessEntry(
  type: string,
  dataset: Dataset | undefined,
  cores: Cores,
  layout?: number,
  beforeCursor?: string,
): Promise<Options> {
  if (!dataset) return { type, ...(await guessOptions(type, undefined, layout)) };
  const { delimiter, names } = dataset.sources[0].reader.layout;
  const cells =
    beforeCursor === undefined
      ? undefined
      : [`${beforeCursor}x\n`, `${beforeCursor}"\n`].map((text) => parseRecords(text, delimiter).records[0]).find(Boolean);
  const columns = (await profilesOf(dataset, cores)).map((column) => ({
    ...column,
    atCursor: column.name === names[(cells?.length ?? 0) - 1],
  }));
  return { type, ...(await guessOptions(type, columns, layout)) };
}

/** The labels of the columns that a card names, for its form to offer. The card's columns must have been loaded. */
export async function levelsFor(entry: Options, dataset: Dataset): Promise<Record<string, string[]>> {
  const { table } = dataset.prepared();
  const named = namedColumns((await loadForm(String(entry.type))).fields, entry);
  const labelled = named.filter(({ name, role }) => role === "label" || (role === "any" && table.column(name).type === "category"));
  return Object.fromEntries(
    labelled.flatMap(({ name }) => {
      const column = table.labels(name);
      return column.labels.length === 0 || column.labels.length > MOST_LEVELS
        ? []
        : [[name, levelsOf(column).map((code) => column.labels[code])]];
    }),
  );
}

export async function tryFormula(text: string, use: FormulaUse, dataset: Dataset, cores: Cores): Promise<FormulaTrial> {
  try {
    await dataset.load(namesInFormula(text), cores);
    const before = prepare(dataset.read(), use === "card-filter" ? dataset.spec : { ...dataset.spec, where: undefined });
    if (use !== "column") return { passing: { rows: filter(before, text).table.rowCount, of: before.table.rowCount } };
    derivedColumn("", text, before.table, before.read);
    return {};
  } catch (error) {
    return { failure: failureOf(error) };
  }
}

/** The row whose record holds this place: a record may run over several lines. */
export function rowAt(dataset: Dataset, place: Place): number | undefined {
  const { places, files } = dataset.read();
  let [low, high] = [0, places.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (places[middle] <= place) low = middle + 1;
    else high = middle;
  }
  if (places[low - 1] === place) return low - 1;
  const isAside = dataset.sources.some(({ reader }, file) =>
    Object.values(reader.body.aside).some(({ listed }) => listed.includes(place - files[file].offset)),
  );
  return low === 0 || low === places.length || isAside ? undefined : low - 1;
}

export async function exclusionFor(place: Place, dataset: Dataset, cores: Cores): Promise<{ match: Match; rows: number }> {
  await dataset.load(dataset.fileNames, cores);
  const row = rowAt(dataset, place);
  if (row === undefined) throw new Problem("no-row", "That line is not a row of data.");
  return keyOf(dataset.read(), row);
}
