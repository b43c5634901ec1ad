import type { Cores } from "../base/cores";
import { Problem } from "../base/problem";
import { type Draft, type Drafts, fold } from "../report/blocks";
import type { RowAccount } from "../report/card";
import { activeLayout, type Form, type Options } from "../report/form";
import { Format } from "../report/format";
import type { PlotSettings } from "../report/plot/settings";
import { type Column, holdsNumbers } from "../table/column";
import { MAX_LISTED } from "../table/limits";
import { filter, type Prepared } from "../table/prepare";
import { findName, Table } from "../table/table";
import type { Analysis, Declaration, Outcome } from "./analysis";
import { ANALYSIS_TYPES, analysisOf } from "./registry";
import { formOf } from "./shared/options/fields";
import { namedColumns } from "./shared/options/named-columns";
import { parseOptions } from "./shared/options/parse-options";
import { plotsSchema } from "./shared/options/plot-options";
import { caseCaution, repeatedIdCaution, subjectColumns, unreadableCaution } from "./shared/present/column-cautions";
import type { SplitOutcome } from "./shared/split/compute";

/** The options that are handled here, for every analysis that has them. */
interface CommonOptions extends Options {
  title?: string;
  digits?: number;
  where?: string;
  split?: string;
  confidence?: number;
}

/** One entry of an analysis file, checked and ready to run. */
export interface Job {
  analysis: Analysis;
  declaration: Declaration;
  form: Form;
  options: CommonOptions;
  plots?: Record<string, PlotSettings>;
  readsFile: boolean;
}

export interface Result {
  outcome: Outcome;
  /** The rows that the analysis was given. */
  table: Table;
  rows?: RowAccount;
}

/** Keys of an entry that belong to the card and do not reach its analysis. */
const CARD_KEYS: readonly string[] = ["type", "collapsed", "plots"];

const NO_TABLE = new Table([], () => undefined as never, new Int32Array(0), []);

export async function loadForm(type: string): Promise<Form> {
  return formOf(type, (await analysisOf(type).declaration()).declaration);
}

export function loadForms(): Promise<Form[]> {
  return Promise.all(ANALYSIS_TYPES.map(loadForm));
}

export async function loadJob(entry: Options): Promise<Job> {
  if (typeof entry.type !== "string") throw new Problem("missing-option", 'Each analysis needs a type, as in {"type": "summary"}.');
  const analysis = analysisOf(entry.type);
  const { declaration } = await analysis.declaration();
  const form = formOf(entry.type, declaration);
  const given = Object.fromEntries(Object.entries(entry).filter(([key]) => !CARD_KEYS.includes(key)));
  const options = parseOptions(declaration.options, given, `The ${entry.type} analysis`);
  const { plots } = entry.plots === undefined ? {} : parseOptions(plotsSchema(), { plots: entry.plots }, "A card");
  return { analysis, declaration, form, options, plots, readsFile: !form.layouts[activeLayout(form, given)].typed };
}

/** The ID columns in which a repeat would make this job's n too large. */
function subjectsToCheck({ form, options, declaration }: Job, names: readonly string[]): string[] {
  if (!(declaration.countsRows ?? form.fields.some(({ name }) => name === "unit")) || (options.unit ?? options.pairBy) !== undefined)
    return [];
  const named = namedColumns(form.fields, options).map(({ name }) => name);
  return subjectColumns(names).filter((name) => !named.includes(name));
}

/** The columns that a job needs. Its cautions need more than its values do. */
export function columnsOf(job: Job, names: readonly string[], presenting: boolean): string[] {
  const named = namedColumns(job.form.fields, job.options).map(({ name }) => name);
  return [...named, ...(job.declaration.alsoReads?.(job.options, names) ?? []), ...(presenting ? subjectsToCheck(job, names) : [])];
}

/** Whether a result holds NaN, or an infinity anywhere but at the end of an interval. */
function isOutOfRange(value: unknown, inPair: boolean = false): boolean {
  if (typeof value === "number") return Number.isNaN(value) || (!inPair && !Number.isFinite(value));
  if (typeof value !== "object" || value === null) return false;
  return Object.values(value).some((item) => isOutOfRange(item, Array.isArray(value) && value.length === 2));
}

/** The last guard against overflow. An analysis should name any more particular cause itself. */
function requireNumbers(outcome: Outcome): Outcome {
  if (!isOutOfRange(outcome.values)) return outcome;
  throw new Problem(
    "out-of-range",
    "Part of this result is too large or too small to be held as a number. Look for an extreme value, or rescale the columns, such as to other units.",
  );
}

export async function computeJob({ analysis, options, readsFile }: Job, prepared: Prepared | undefined, cores: Cores): Promise<Result> {
  const { compute } = await analysis.compute();
  const computeOn = async (part: Table): Promise<Outcome> => requireNumbers(await compute(part, options, cores));
  if (!readsFile) return { outcome: await computeOn(NO_TABLE), table: NO_TABLE };
  if (!prepared) throw new Problem("no-data", "This analysis needs a data file. Name one (data.file), or open it from a CSV file.");

  const { table, read, leftOut: earlier } = filter(prepared, options.where);
  if (read.rowCount === 0) throw new Problem("empty", "The file has a header but no rows of data yet. Add some under it.");
  if (table.rowCount === 0) throw new Problem("too-few-rows", "No rows are left after the filters and exclusions. Loosen or remove them.");
  const outcome =
    options.split === undefined
      ? await computeOn(table)
      : await (await import("./shared/split/compute")).computeSplit(table, options.split, computeOn, cores);
  const leftOut = [...earlier, ...outcome.leftOut];
  const used = leftOut.reduce((rest, { count, cellsOnly }) => (cellsOnly ? rest : rest - count), read.rowCount);
  return {
    outcome,
    table,
    rows: { read: read.rowCount, leftOut: leftOut.map((part) => ({ ...part, places: part.places.slice(0, MAX_LISTED) })), used },
  };
}

function dataCautions(job: Job, { table, rows }: Result): Drafts {
  if (!rows) return [];
  const { form, options } = job;
  const labelled = namedColumns(form.fields, options).filter(({ role }) => role === "label" || role === "any");
  const by = [options.by].flat()[0] as string | undefined;
  const { countsRows } = job.declaration;
  const canPair = countsRows ?? form.fields.some(({ name }) => name === "pairBy");
  return [
    ...rows.leftOut.map(unreadableCaution),
    ...[...new Set([...labelled.map(({ name }) => name), ...(job.declaration.alsoReads?.(options, table.names) ?? [])])]
      .flatMap((name) => caseCaution(table, name) ?? [])
      .slice(0, 3),
    subjectsToCheck(job, table.names)
      .map((id) => repeatedIdCaution(table, id, by, canPair))
      .map((found) => (found && countsRows ? { ...found, remedies: undefined } : found))
      .find(Boolean),
  ];
}

function rFold(job: Job, { table }: Result, drafts: Draft[]): Draft | undefined {
  const r = drafts.find((draft) => draft.kind === "r");
  return (
    r &&
    fold("r", "The same in R", async () =>
      (await import("./shared/present/rows-used")).rScript(r, job.readsFile ? usedColumns(job, table) : undefined),
    )
  );
}

/** The columns that an analysis works on, leaving out those that only its filter reads. */
export function usedColumns({ form, options, declaration }: Job, table: Table): { column: Column; asLabels: boolean }[] {
  const named = namedColumns(form.fields, { ...options, where: undefined }).filter(
    ({ name, role }) => role !== "formula" || findName(table.names, name),
  );
  const all = [...named, ...(declaration.alsoReads?.(options, table.names) ?? []).map((name) => ({ name, role: "any" }))];
  const columns = [...new Set(all.map(({ name }) => table.column(name)))];
  return columns.map((column) => ({
    column,
    asLabels: !holdsNumbers(column) || all.every(({ name, role }) => role === "label" || table.column(name) !== column),
  }));
}

/** The card's blocks: the analysis's own, with every caution, those about its data first, gathered after its tables. */
export async function presentJob(job: Job, result: Result): Promise<Drafts> {
  const { analysis, options } = job;
  const { present } = await analysis.present();
  const format = new Format(options.digits);
  const own =
    options.split === undefined || !job.readsFile
      ? present(result.outcome, options, format)
      : (await import("./shared/split/present")).presentSplit(
          result.outcome as SplitOutcome,
          (part) => present(part, options, format),
          options.confidence ?? 0.95,
          format,
        );
  const drafts = own.filter((draft): draft is Draft => Boolean(draft));
  const at = drafts.findIndex(({ kind }) => kind === "check" || kind === "caution" || kind === "fold" || kind === "method");
  const [before, after] = at < 0 ? [drafts, []] : [drafts.slice(0, at), drafts.slice(at)];
  const cautions = after.filter(({ kind }) => kind === "caution");
  return [
    ...before,
    ...dataCautions(job, result),
    ...cautions,
    ...after.filter(({ kind }) => kind !== "caution"),
    rFold(job, result, drafts),
  ];
}
