import { headlinesOf } from "../analyses/analysis";
import { testsSection } from "../analyses/record";
import { columnsOf, computeJob, type Job, loadJob, presentJob, type Result, usedColumns } from "../analyses/run";
import { Cancelled, type Cores } from "../base/cores";
import { type Failure, failureOf, Problem, rethrow } from "../base/problem";
import { buildBlocks, type Drafts, type Outline, type Sight } from "../report/blocks";
import type { Card, Report } from "../report/card";
import type { Options } from "../report/form";
import type { Reader } from "../table/read/reader";
import { fileSpans } from "../table/stack";
import { type AnalysisFile, type DataSpec, FILE_VERSION } from "./analysis-file";
import { Dataset, type OpenFile } from "./dataset";
import { standingsOf } from "./plan";
import type { Pool } from "./pool";

export interface RunRequest {
  /** What will be seen of each card. Where there is nothing, only its values are made. */
  sight(index: number): Sight | undefined;
  /** How many milliseconds a card waits before it is computed. */
  delay?(index: number): number;
  /** Told once the files are read, before any card. */
  onData?(data: { dataset?: Dataset; failure?: Failure }): void;
  /** Told of a new card's words and numbers, before its plots are built. */
  onNumbers?(index: number, blocks: Outline[], rows: Result["rows"]): Promise<void>;
  /** Told of each card when it is ready. A card that has not changed is the same object as before. */
  onCard?(index: number, card: Card): void;
  onProgress?(index: number | "reading", share: number): void;
}

/** An analysis being computed, or done. It lives as long as its options and columns stay the same. */
interface Computation {
  job: Job;
  stop: AbortController;
  cores: Cores;
  result: Promise<Result>;
  drafts?: Promise<Drafts>;
  /** The last card made from it, and what that was made for. */
  shown?: { key: string; card: Promise<Card> };
  onProgress?(share: number): void;
}

interface Run {
  file: AnalysisFile;
  jobs: (Job | Failure)[];
  /** Each card's computation. */
  keys: (string | undefined)[];
  dataset?: Dataset;
  /** Why the data could not be read. */
  failure?: Failure;
}

const identities = new WeakMap<object, number>();
let lastIdentity = 0;

function identityOf(object: object): number {
  if (!identities.has(object)) identities.set(object, ++lastIdentity);
  return identities.get(object) ?? 0;
}

function headingOf(entry: Options, job?: Job): Pick<Card, "type" | "title"> {
  const type = String(entry.type ?? "");
  return { type, title: (typeof entry.title === "string" && entry.title) || (job?.form.title ?? type) };
}

/** Before the read, the rows can only be guessed: a cell takes about eight bytes. */
function expectedMilliseconds(jobs: readonly (Job | Failure)[], { sources, fileNames }: Dataset): number {
  const rows = sources.reduce((total, { bytes }) => total + bytes.length, 0) / (8 * Math.max(1, fileNames.length));
  return (rows * Math.max(0, ...jobs.map((job) => ("form" in job && job.declaration.nanosecondsPerRow?.(job.options)) || 0))) / 1e6;
}

function failed(error: unknown): Failure {
  if (error instanceof Cancelled) throw error;
  return failureOf(error);
}

/** Runs an analysis file, again and again as it or its data changes, redoing only what a change touches. */
export class Session {
  private readers = new Map<string, Reader>();
  private computations = new Map<string, Computation>();
  /** The last run that got as far as its cards. */
  last: Run = { file: { version: FILE_VERSION, analyses: [] }, jobs: [], keys: [] };
  private reading?: AbortController;

  constructor(
    private readonly open: OpenFile,
    private readonly pool: Pool,
  ) {}

  /** Rejects with `Cancelled` if another run starts before this one has read its data. */
  async run(file: AnalysisFile, request: RunRequest): Promise<Report> {
    const { data, analyses } = file;
    this.reading?.abort();
    const { signal } = (this.reading = new AbortController());
    const cores = this.pool.cores({ signal, onProgress: (share) => request.onProgress?.("reading", share) });
    const jobs = await Promise.all(analyses.map((entry) => loadJob(entry).catch(failureOf)));

    let dataset: Dataset | undefined;
    let failure: Failure | undefined;
    let wanted: string[][] = [];
    try {
      dataset = data && (await this.dataset(data));
      const names = dataset?.names ?? [];
      wanted = jobs.map((job, index) => ("form" in job && job.readsFile ? columnsOf(job, names, request.sight(index) !== undefined) : []));
      if (dataset) await this.pool.warm(expectedMilliseconds(jobs, dataset));
      await dataset?.load(wanted.flat(), cores);
    } catch (error) {
      [dataset, failure] = [undefined, failed(error)];
    }
    if (signal.aborted) throw new Cancelled();
    request.onData?.({ dataset, failure });

    const earlier = this.computations;
    this.computations = new Map();
    const keys = jobs.map((job, index) => {
      if (!("form" in job) || (job.readsFile && failure)) return undefined;
      const inputs = job.readsFile && dataset ? [dataset.spec, dataset.names, dataset.ingredients(wanted[index]).map(identityOf)] : [];
      const key = JSON.stringify([job.form.type, { ...job.options, title: undefined }, inputs]);
      this.computations.set(key, this.computations.get(key) ?? earlier.get(key) ?? this.start(job, dataset, request.delay?.(index)));
      return key;
    });
    for (const [key, { stop }] of earlier) if (!this.computations.has(key)) stop.abort();

    this.last = { file, jobs, keys, dataset, failure };
    return this.report(request);
  }

  /** The last run's cards, as seen by another reader. Nothing is computed again. */
  async report(request: RunRequest): Promise<Report> {
    const { file, jobs, keys, dataset, failure } = this.last;
    const standings = file.plan && (await standingsOf(file, file.plan));
    const cards = await Promise.all(
      jobs.map(async (job, index): Promise<Card> => {
        const heading = { ...headingOf(file.analyses[index], "form" in job ? job : undefined), standing: standings?.cards[index] };
        const computation = this.computations.get(keys[index] ?? "");
        if (computation && request.onProgress) computation.onProgress = (share) => request.onProgress?.(index, share);
        const sight = request.sight(index);
        const card =
          "form" in job && computation
            ? await this.show(
                computation,
                job,
                heading,
                sight && { ...sight, settings: job.plots },
                request.onNumbers?.bind(request, index),
              )
            : { ...heading, error: "form" in job ? (failure ?? failureOf(new Cancelled())) : job };
        request.onCard?.(index, card);
        return card;
      }),
    );
    const sections = [testsSection(cards), standings?.section].flatMap((section) => section ?? []);
    return { files: dataset ? fileSpans(dataset.sources) : [], readings: dataset?.readings() ?? [], cards, record: sections };
  }

  /** The files as they are now. Nothing but their two ends has been read until `load` is called. */
  async dataset(data: DataSpec): Promise<Dataset> {
    const dataset = await Dataset.open(data, this.open, this.readers);
    this.readers = new Map(dataset.sources.map(({ path, reader }) => [path, reader]));
    return dataset;
  }

  /** The rows that a card of the last run used, as CSV. */
  async rowsUsed(index: number): Promise<string[]> {
    const computation = this.computations.get(this.last.keys[index] ?? "");
    if (!computation?.job.readsFile) throw new Problem("no-data", "This analysis used no rows from a file.");
    const { table, outcome } = await computation.result;
    const columns = usedColumns(computation.job, table).map(({ column, asLabels }) =>
      asLabels && column.type === "number" && column.unitInCells ? table.labels(column.name) : column,
    );
    return (await import("../analyses/shared/present/rows-used")).rowsUsedCsv(columns, table.places, outcome.leftOut);
  }

  /** Stops one card's work. It stays stopped until `forget`, or until its options or data change. */
  cancel(index: number): void {
    this.computations.get(this.last.keys[index] ?? "")?.stop.abort();
  }

  /** Makes the next run compute this card afresh. */
  forget(index: number): void {
    this.cancel(index);
    this.computations.delete(this.last.keys[index] ?? "");
  }

  stop(): void {
    this.cancelReading();
    for (const { stop } of this.computations.values()) stop.abort();
  }

  cancelReading(): void {
    this.reading?.abort();
  }

  private start(job: Job, dataset: Dataset | undefined, delay?: number): Computation {
    const stop = new AbortController();
    const cores = this.pool.cores({ signal: stop.signal, onProgress: (share) => computation.onProgress?.(share) });
    const result = Promise.resolve(delay && new Promise((resume) => setTimeout(resume, delay)))
      .then(() => cores.breathe())
      .then(() => computeJob(job, job.readsFile ? dataset?.prepared() : undefined, cores))
      .catch((error: unknown) => (dataset && error instanceof Problem ? rethrow(dataset.explain(error.failure)) : Promise.reject(error)));
    const computation: Computation = { job, stop, cores, result };
    return computation;
  }

  private show(
    computation: Computation,
    job: Job,
    heading: Pick<Card, "type" | "title" | "standing">,
    sight: Sight | undefined,
    onNumbers?: (blocks: Outline[], rows: Result["rows"]) => Promise<void>,
  ): Promise<Card> {
    const make = async (): Promise<Card> => {
      const result = await computation.result;
      const { outcome, rows } = result;
      const drafts = sight && (await (computation.drafts ??= presentJob(job, result)));
      const blocks = drafts ? await buildBlocks(drafts, sight, computation.cores, async (outline) => onNumbers?.(outline, rows)) : [];
      return { ...heading, values: outcome.values, headline: outcome.headline, headlines: headlinesOf(outcome), rows, blocks };
    };
    const key = JSON.stringify([heading, sight]);
    if (computation.shown?.key !== key) {
      const card = make().catch((error: unknown) => ({ ...heading, error: failureOf(error) }));
      computation.shown = { key, card };
    }
    return computation.shown.card;
  }
}
