import { setImmediate } from "node:timers/promises";
import { Cancelled } from "../base/cores";
import type { Match } from "../base/exclusion";
import type { Place } from "../base/place";
import { type Failure, failureOf } from "../base/problem";
import type { Card, Section } from "../report/card";
import type { Options } from "../report/form";
import type { EngineEvent, FormulaTrial } from "../report/messages";
import { fileSpans } from "../table/stack";
import { type AnalysisFile, type DataSpec, filesOf } from "./analysis-file";
import { CommitComparison } from "./committed";
import type { Dataset } from "./dataset";
import { type Attachment, type DocumentFormat, exportDocument, sightFor } from "./exports";
import { type FileUpdate, LiveFiles } from "./live-files";
import { loadDrawing } from "./load-drawing";
import { type Flaw, flawsOf, overviewOf } from "./overview";
import type { Pool } from "./pool";
import { exclusionFor, type FormulaUse, guessEntry, levelsFor, rowAt, tryFormula, withGroups } from "./queries";
import { Session } from "./session";

/** What the panel shows of a card. */
export interface CardView {
  id: number;
  folds: string[];
  outOfView?: boolean;
}

export interface PanelRun {
  revision: number;
  file: AnalysisFile;
  views: CardView[];
  /** The panel has lost the cards that it was sent. */
  resend: boolean;
  /** To compare with the last commit: the path on disk of each data file that has one. */
  committed?: Record<string, string | undefined>;
}

export interface EngineListener {
  event(event: EngineEvent): void;
  flaws(flaws: Flaw[]): void;
}

/** An error loses its fields between threads, so an expected failure travels as a value. */
export type Answer<Value> = { value: Value; failure?: undefined } | { failure: Failure };

function answered<Value>(work: () => Promise<Value>): Promise<Answer<Value>> {
  return work().then(
    (value) => ({ value }),
    (error: unknown) => ({ failure: failureOf(error) }),
  );
}

/** A card that is out of view waits this long, so that those in view come first and a burst of typing runs it once. */
const OUT_OF_VIEW_MILLISECONDS = 300;
const PROGRESS_MILLISECONDS = 100;
/** The overview waits for the results, and for a pause in typing. */
const OVERVIEW_DELAY_MILLISECONDS = { first: 60, later: 250 };

/** One panel's side of the engine. It lives in a worker thread, and its methods are called from the extension host. */
export class PanelEngine {
  private readonly files: LiveFiles;
  private readonly session: Session;
  /** What the panel has of each card. Nothing, where it has numbers and not yet their plots. */
  private sent = new Map<number, Card | undefined>();
  private views: CardView[] = [];
  private readonly lastProgress = new Map<number | "reading", number>();
  private comparison?: CommitComparison;
  private committedPaths: PanelRun["committed"];
  private compared: Section[] = [];
  /** A new card’s groups are the first thing read from a file. */
  private grouping?: AbortController;
  private revision = 0;
  private dataset?: Dataset;
  private overviewTimer?: NodeJS.Timeout;

  constructor(
    private readonly pool: Pool,
    private readonly listener: EngineListener,
  ) {
    this.files = new LiveFiles(pool);
    this.session = new Session(this.files.open, pool);
  }

  updateFile(file: string, update: FileUpdate): void {
    this.files.update(file, update);
  }

  /** Sends events until every card is done, or until a later run takes over. */
  async run({ revision, file, views, resend, committed }: PanelRun): Promise<void> {
    this.revision = revision;
    if (resend) this.sent.clear();
    if (!committed) this.comparison?.stop();
    clearTimeout(this.overviewTimer);
    // Runs that queued up behind a busy thread are skipped for the last of them.
    await setImmediate();
    if (this.revision !== revision) return;
    this.views = views;
    this.sent = new Map([...this.sent].filter(([id]) => views.some((view) => view.id === id)));
    this.files.keepOnly(filesOf(file.data));
    const sending: Promise<void>[] = [];
    try {
      const { cards, record } = await this.session.run(file, {
        sight: (index) => ({ plots: file.analyses[index].collapsed !== true, folds: views[index].folds }),
        delay: (index) => (views[index].outOfView ? OUT_OF_VIEW_MILLISECONDS : 0),
        onData: ({ dataset, failure }) => this.announce(revision, file.data, dataset, failure),
        onNumbers: (index, blocks, rows) =>
          this.sendNumbers({ kind: "numbers", revision, id: views[index].id, blocks, rows }, views[index]),
        onCard: (index, card) => void sending.push(this.send(revision, views[index].id, file.analyses[index], card)),
        onProgress: (index, share) => this.progress(revision, index === "reading" ? index : views[index].id, share),
      });
      await Promise.all(sending);
      if (this.revision !== revision) return;
      this.committedPaths = committed;
      this.comparison = committed && (this.comparison ?? new CommitComparison("HEAD", (path) => this.committedPaths?.[path], this.pool));
      this.compared = this.comparison ? [await this.comparison.section(file, cards)] : [];
      this.listener.event({ kind: "record", revision, sections: [...this.compared, ...record] });
    } catch (error) {
      if (!(error instanceof Cancelled)) throw error;
      if (this.revision !== revision) return;
      const failure = failureOf(error);
      this.announce(revision, file.data, undefined, failure);
      for (const [index, { id }] of views.entries())
        await this.send(revision, id, {}, { type: String(file.analyses[index].type), title: "", error: failure });
    }
  }

  cancel(id: number | "reading"): void {
    if (id !== "reading") return this.session.cancel(this.views.findIndex((view) => view.id === id));
    this.grouping?.abort();
    this.session.cancelReading();
  }

  forget(id: number): void {
    this.session.forget(this.views.findIndex((view) => view.id === id));
  }

  /** A new card, or nothing where the file cannot be read. */
  async guess(data: DataSpec | undefined, type: string, layout?: number, beforeCursor?: string): Promise<Options | undefined> {
    const guessed = data
      ? await this.ask(data, (dataset) => guessEntry(type, dataset, this.pool.cores(), layout, beforeCursor))
      : { value: await guessEntry(type, undefined, this.pool.cores(), layout) };
    return guessed.failure ? undefined : guessed.value;
  }

  async writeGroups(data: DataSpec, entry: Options): Promise<Options> {
    const { signal } = (this.grouping = new AbortController());
    const cores = this.pool.cores({ signal, onProgress: (share) => this.progress(this.revision, "reading", share) });
    const written = await this.ask(data, (dataset) => withGroups(entry, dataset, cores));
    return written.failure ? entry : written.value;
  }

  async tryFormula(data: DataSpec, text: string, use: FormulaUse): Promise<FormulaTrial> {
    const tried = await this.ask(data, (dataset) => tryFormula(text, use, dataset, this.pool.cores()));
    return tried.failure ? tried : tried.value;
  }

  exclusionFor(data: DataSpec, place: Place): Promise<Answer<{ match: Match; rows: number }>> {
    return this.ask(data, (dataset) => exclusionFor(place, dataset, this.pool.cores()));
  }

  /** The whole report as of the last run. */
  document(format: DocumentFormat, title: string, imageFolder?: string): Promise<Answer<{ text: string; attachments: Attachment[] }>> {
    return answered(async () => {
      const report = await this.session.report({ sight: (index) => sightFor(format, imageFolder !== undefined, this.views[index].folds) });
      return exportDocument(
        this.session,
        { ...report, record: [...this.compared, ...report.record] },
        { format, title, imageFolder, drawing: loadDrawing },
      );
    });
  }

  rowsUsed(id: number): Promise<Answer<string[]>> {
    return answered(() => this.session.rowsUsed(this.views.findIndex((view) => view.id === id)));
  }

  /** The place of the row that holds this place, as of the last run. */
  rowPlace(place: Place): Place | undefined {
    return this.dataset?.read().places[rowAt(this.dataset, place) ?? -1];
  }

  private progress(revision: number, id: number | "reading", share: number): void {
    if (performance.now() - (this.lastProgress.get(id) ?? 0) < PROGRESS_MILLISECONDS) return;
    this.lastProgress.set(id, performance.now());
    this.listener.event({ kind: "progress", revision, id, share });
  }

  private ask<Value>(data: DataSpec, question: (dataset: Dataset) => Promise<Value>): Promise<Answer<Value>> {
    return answered(async () => question(await this.session.dataset(data)));
  }

  private announce(revision: number, data: DataSpec | undefined, dataset: Dataset | undefined, failure: Failure | undefined): void {
    this.dataset = dataset;
    this.listener.event({
      kind: "read",
      revision,
      files: dataset ? fileSpans(dataset.sources) : [],
      readings: dataset?.readings() ?? [],
      failure,
    });
    if (!dataset) {
      const [file] = filesOf(data);
      return this.listener.flaws(
        failure?.place === undefined ? [] : [{ file, line: failure.place, message: failure.message, severe: true }],
      );
    }
    const delay = OVERVIEW_DELAY_MILLISECONDS[this.overviewTimer ? "later" : "first"];
    this.overviewTimer = setTimeout(() => {
      void overviewOf(dataset, this.pool.cores())
        .then((overview) => this.revision === revision && this.listener.event({ kind: "overview", revision, overview }))
        // A sample that cannot be read costs only the preview: the results rest on the whole file.
        .catch(() => undefined)
        .then(() => this.revision === revision && this.listener.flaws(flawsOf(dataset, this.session.last.jobs)));
    }, delay);
  }

  /** Only for a card that is on screen already. The pause lets the message leave before the plots are built. */
  private async sendNumbers(event: Extract<EngineEvent, { kind: "numbers" }>, { outOfView }: CardView): Promise<void> {
    if (this.revision !== event.revision || outOfView || !this.sent.has(event.id)) return;
    this.sent.set(event.id, undefined);
    this.listener.event(event);
    await setImmediate();
  }

  private async send(revision: number, id: number, entry: Options, card: Card): Promise<void> {
    const changed = this.sent.get(id) !== card;
    // A card whose options are wrong has no levels to offer, and says so itself.
    const levels = changed && this.dataset ? await levelsFor(entry, this.dataset).catch(() => undefined) : undefined;
    if (this.revision !== revision) return;
    this.sent.set(id, card);
    // Values computed from a file can be long, and only a calculator's controls use any.
    this.listener.event({
      kind: "card",
      revision,
      id,
      levels,
      card: !changed ? undefined : card.error ? card : { ...card, headlines: [], values: card.rows ? undefined : card.values },
    });
  }
}
