import type { Cores } from "../base/cores";
import { Problem } from "../base/problem";
import type { Draft, Drafts } from "../report/blocks";
import type { RowAccount } from "../report/card";
import { activeLayout, type Form, type Options } from "../report/form";
import { Format } from "../report/format";
import { filter, type Prepared } from "../table/prepare";
import { Table } from "../table/table";
import type { Analysis, Declaration, Outcome } from "./analysis";
import { ANALYSIS_TYPES, analysisOf } from "./registry";
import { caseCaution, repeatedIdCaution, subjectColumns, unreadableCaution } from "./shared/column-cautions";
import { formOf } from "./shared/fields";
import { namedColumns } from "./shared/named-columns";
import { parseOptions } from "./shared/parse-options";
import type { SplitOutcome } from "./shared/split";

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
  readsFile: boolean;
}

export interface Result {
  outcome: Outcome;
  /** The rows that the analysis was given. */
  table: Table;
  rows?: RowAccount;
}

/** Keys of an entry that belong to the card and do not reach its analysis. */
export const CARD_KEYS: readonly string[] = ["type", "collapsed"];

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
  return { analysis, declaration, form, options, readsFile: !form.layouts[activeLayout(form, given)].typed };
}

/** The ID columns in which a repeat would make this job's n too large. */
function subjectsToCheck({ form, options }: Job, names: readonly string[]): string[] {
  if (!form.fields.some(({ name }) => name === "unit") || (options.unit ?? options.pairBy) !== undefined) return [];
  const named = namedColumns(form.fields, options).map(({ name }) => name);
  return subjectColumns(names).filter((name) => !named.includes(name));
}

/** The columns that a job needs. Its cautions need more than its values do. */
export function columnsOf(job: Job, names: readonly string[], presenting: boolean): string[] {
  const named = namedColumns(job.form.fields, job.options).map(({ name }) => name);
  return [...named, ...(job.declaration.alsoReads?.(job.options, names) ?? []), ...(presenting ? subjectsToCheck(job, names) : [])];
}

export async function computeJob({ analysis, options, readsFile }: Job, prepared: Prepared | undefined, cores: Cores): Promise<Result> {
  const { compute } = await analysis.compute();
  if (!readsFile) return { outcome: await compute(NO_TABLE, options, cores), table: NO_TABLE };
  if (!prepared) throw new Problem("no-data", "This analysis needs a data file. Name one (data.file), or open it from a CSV file.");

  const { table, read, leftOut: earlier } = filter(prepared, options.where);
  if (read.rowCount === 0) throw new Problem("empty", "The file has a header but no rows of data yet. Add some under it.");
  if (table.rowCount === 0) throw new Problem("too-few-rows", "No rows are left after the filters and exclusions. Loosen or remove them.");
  const outcome =
    options.split === undefined
      ? await compute(table, options, cores)
      : await (await import("./shared/split")).computeSplit(table, options.split, (part) => compute(part, options, cores), cores);
  const leftOut = [...earlier, ...outcome.leftOut];
  const used = leftOut.reduce((rest, { count, cellsOnly }) => (cellsOnly ? rest : rest - count), read.rowCount);
  return { outcome, table, rows: { read: read.rowCount, leftOut, used } };
}

function dataCautions(job: Job, { table, rows }: Result): Drafts {
  if (!rows) return [];
  const { form, options } = job;
  const labelled = namedColumns(form.fields, options).filter(({ role }) => role === "label" || role === "any");
  const by = [options.by].flat()[0] as string | undefined;
  const canPair = form.fields.some(({ name }) => name === "pairBy");
  return [
    ...rows.leftOut.map(unreadableCaution),
    ...[...new Set(labelled.map(({ name }) => name))].map((name) => caseCaution(table, name)),
    subjectsToCheck(job, table.names)
      .map((id) => repeatedIdCaution(table, id, by, canPair))
      .find(Boolean),
  ];
}

/** The card's blocks: the analysis's own, with the cautions about its data after its tables. */
export async function presentJob(job: Job, result: Result): Promise<Drafts> {
  const { analysis, options } = job;
  const { present } = await analysis.present();
  const format = new Format(options.digits);
  const own =
    options.split === undefined || !job.readsFile
      ? present(result.outcome, options, format)
      : (await import("./shared/split")).presentSplit(
          result.outcome as SplitOutcome,
          (part) => present(part, options, format),
          options.confidence ?? 0.95,
          format,
        );
  const drafts = own.filter((draft): draft is Draft => Boolean(draft));
  const at = drafts.findIndex(({ kind }) => kind === "check" || kind === "caution" || kind === "fold" || kind === "method");
  return (drafts as Drafts).toSpliced(at < 0 ? drafts.length : at, 0, ...dataCautions(job, result));
}
