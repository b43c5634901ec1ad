import * as vscode from "vscode";
import type { Place } from "../base/place";
import { type Failure, failureOf, Problem, rethrow } from "../base/problem";
import { type AnalysisFile, filesOf, parseAnalysisFile } from "../engine/analysis-file";
import type { Edit, EngineEvent, FromPanel, ToPanel } from "../report/messages";
import { type Identified, identify } from "./card-ids";
import { catalog } from "./catalog";
import { type Change, DataFeed } from "./data-feed";
import { EditorLink, otherColumn } from "./editor-link";
import { type Engine, EngineClient } from "./engine-client";
import { askExclusion } from "./exclude-row";
import { Outbox } from "./outbox";
import { runExport } from "./panel-exports";
import { pathFrom, resolvePath } from "./paths";
import { pickAnalysis } from "./picker";
import { type Hints, ReportEditor } from "./report-editor";
import type { ReportText } from "./report-text";
import { SavedReport } from "./saved-report";
import { loadPage } from "./webview-page";

/** Joins a report's text, its data, its engine and its webview. */
export class ReportPanel implements vscode.Disposable {
  readonly link: EditorLink;
  private readonly client: EngineClient;
  private readonly feed: DataFeed;
  private readonly outbox = new Outbox((messages) => void this.view.webview.postMessage(messages));
  private readonly subscriptions: vscode.Disposable;
  /** The last version of the text that could be read. */
  private file?: AnalysisFile;
  private fault?: Failure;
  private cards: Identified[] = [];
  private readonly folds = new Map<number, string[]>();
  private readonly outOfView = new Set<number>();
  private revision = 0;
  private running = false;
  /** A change in storage waits for the run in hand, or a file that keeps growing would never show a result. */
  private storageChanged = false;
  private timer?: NodeJS.Timeout;
  private edits: Promise<unknown> = Promise.resolve();
  private finished: Promise<void> = Promise.resolve();
  private comparing = false;
  /** How many cards are being added. An empty report waits for them, or its run would be a wasted pass through the file. */
  private adding = 0;
  private ready = false;
  private resend = false;
  private unguessed = false;
  private focus?: number;
  private disposed = false;

  constructor(
    readonly view: vscode.WebviewPanel,
    readonly report: ReportText,
    extension: vscode.Uri,
    private readonly onSave: () => Promise<void>,
  ) {
    this.client = new EngineClient({
      event: (event) => this.relay(event),
      flaws: (flaws) => !this.disposed && this.link.showFlaws(flaws, (path) => resolvePath(report.folder, path)),
    });
    this.feed = new DataFeed((cause) => this.dataChanged(cause));
    this.link = new EditorLink(
      () => this.files,
      (place) => this.attempt(this.showCursor(place)),
    );
    let unseenEdits = false;
    this.subscriptions = vscode.Disposable.from(
      report.onDidChange(() => this.readText()),
      view.webview.onDidReceiveMessage((message: FromPanel) => this.attempt(this.receive(message))),
      vscode.window.tabGroups.onDidChangeTabs(() => unseenEdits !== (unseenEdits = this.feed.hasUnseenEdits) && this.postState()),
    );
    loadPage(view, extension);
    this.readText();
  }

  get files(): vscode.Uri[] {
    return filesOf(this.file?.data).map((path) => resolvePath(this.report.folder, path));
  }

  add(type: string, hints: Hints = {}): Promise<void> {
    this.adding++;
    return this.change(async (editor) => {
      const { text, index } = await editor.add(type, hints);
      await this.report.replace(text);
      this.unguessed ||= Object.keys(this.cards[index].entry).length === 1;
      this.focus = this.cards[index].id;
      this.postState();
    }).finally(() => {
      this.adding--;
      this.schedule();
    });
  }

  async exclude(place: Place): Promise<void> {
    const data = this.file?.data;
    const key = data && (await (await this.suppliedEngine()).exclusionFor(data, place));
    if (key?.failure) return void vscode.window.showWarningMessage(key.failure.message);
    const value = key && (await askExclusion(key.value));
    if (value) await this.edit({ kind: "data", path: ["exclude", this.file?.data?.exclude?.length ?? 0], value });
  }

  dispose(): void {
    this.disposed = true;
    clearTimeout(this.timer);
    vscode.Disposable.from(this.subscriptions, this.outbox, this.feed, this.link, this.client, this.report).dispose();
  }

  private attempt(work: Promise<unknown>): void {
    work.catch((error: unknown) => {
      if (!this.disposed) void vscode.window.showErrorMessage(failureOf(error).message);
    });
  }

  private post(message: ToPanel): void {
    if (this.ready && !this.disposed) this.outbox.post(message);
  }

  private postState(): void {
    const { key, name, canUndo, canRedo } = this.report;
    const { revision, cards, fault } = this;
    this.post({
      kind: "state",
      state: {
        revision,
        key,
        name,
        saved: this.report instanceof SavedReport,
        locked: this.file?.plan !== undefined,
        comparing: this.comparing,
        data: this.file?.data,
        cards,
        canUndo,
        canRedo,
        fault,
        unseenEdits: this.feed.hasUnseenEdits,
      },
    });
    if (!this.ready || this.focus === undefined) return;
    this.post({ kind: "focus", id: this.focus });
    this.focus = undefined;
  }

  private relay(event: EngineEvent): void {
    if (event.kind === "read" && !event.failure) {
      this.link.spans = event.files;
      if (this.unguessed) this.attempt(this.change(async (editor) => this.report.replace(await editor.fillIn())));
      this.unguessed = false;
    }
    this.post(event);
  }

  private readText(): void {
    try {
      this.file = parseAnalysisFile(this.report.text);
      this.fault = undefined;
      this.cards = identify(this.file.analyses, this.cards);
      this.feed.follow(this.report.folder, filesOf(this.file.data));
    } catch (error) {
      this.fault = failureOf(error);
    }
    this.schedule();
  }

  private dataChanged(cause: Change): void {
    if (cause === "storage" && this.running) return void (this.storageChanged = true);
    if (cause !== "typing") return this.schedule();
    // A keystroke does not wait for a timer, which the host's other work delays. The engine skips runs that queue up.
    this.outbox.hold();
    this.finished = this.run();
  }

  /** Changes that come in one burst share a run. */
  private schedule(): void {
    this.timer ??= setTimeout(() => {
      this.timer = undefined;
      this.finished = this.run();
    });
  }

  private async suppliedEngine(): Promise<Engine> {
    const { engine } = this.client;
    await this.feed.supply(engine);
    return engine;
  }

  private async run(): Promise<void> {
    const revision = ++this.revision;
    const { file, cards, resend } = this;
    this.postState();
    if (!file || this.fault || (this.adding > 0 && cards.length === 0)) return void (this.running = false);
    [this.running, this.storageChanged, this.resend] = [true, false, false];
    try {
      const views = cards.map(({ id }) => ({ id, folds: this.folds.get(id) ?? [], outOfView: this.outOfView.has(id) }));
      const onDisk = this.files.map((uri, index) => [filesOf(file.data)[index], uri.scheme === "file" ? uri.fsPath : undefined]);
      await (
        await this.suppliedEngine()
      ).run({ revision, file, views, resend, committed: this.comparing ? Object.fromEntries(onDisk) : undefined });
    } catch (error) {
      this.post({ kind: "read", revision, files: [], readings: [], failure: failureOf(error) });
      for (const { id } of cards) this.post({ kind: "card", revision, id, card: { type: "", title: "", error: failureOf(error) } });
      this.resend = true;
    }
    if (revision !== this.revision || this.disposed) return;
    this.running = false;
    if (this.storageChanged) this.schedule();
  }

  /** Edits wait their turn, since each starts from the text that the one before it left. */
  private inTurn(action: () => Promise<void>): Promise<void> {
    const done = this.edits.then(action);
    this.edits = done.catch(() => undefined);
    return done;
  }

  private change(action: (editor: ReportEditor) => Promise<void>): Promise<void> {
    return this.inTurn(async () => action(new ReportEditor(this.report.text, await this.suppliedEngine())));
  }

  private edit(edit: Edit): Promise<void> {
    if (edit.kind === "undo" || edit.kind === "redo") return this.inTurn(() => this.report[edit.kind]());
    return this.change(async (editor) => {
      const known = new Set(this.cards.map(({ id }) => id));
      const index = this.cards.findIndex(({ id }) => "id" in edit && id === edit.id);
      const text = await editor.apply(edit, index);
      // An edit that would leave the text unreadable is refused: an unsaved report has no other way back.
      parseAnalysisFile(text);
      await this.report.replace(text, edit.kind === "set" && edit.transient);
      this.focus = this.cards.find(({ id }) => !known.has(id))?.id;
    });
  }

  /** Points the report at other data, as when its own was moved outside VS Code. */
  private async locateData(): Promise<void> {
    const stacked = Array.isArray(this.file?.data?.file);
    const chosen = await vscode.window.showOpenDialog({
      defaultUri: this.report.folder,
      canSelectMany: stacked,
      title: "Choose this report’s data",
    });
    const paths = chosen?.map((uri) => pathFrom(this.report.folder, uri));
    if (paths) await this.edit({ kind: "data", path: ["file"], value: stacked ? paths : paths[0] });
  }

  private async showCursor(place: Place | undefined): Promise<void> {
    this.post({ kind: "cursor", place: place === undefined ? undefined : await this.client.engine.rowPlace(place) });
  }

  private async receive(message: FromPanel): Promise<void> {
    switch (message.kind) {
      case "ready":
        this.ready = this.resend = true;
        this.post({ kind: "forms", ...catalog() });
        return this.schedule();
      case "export":
        return runExport(message.request, this.report, this.files, async () => {
          await this.finished;
          return this.fault ? rethrow(this.fault) : this.client.engine;
        });
      case "save":
        return this.onSave();
      case "show-text":
        if (this.report instanceof SavedReport)
          await vscode.commands.executeCommand("vscode.openWith", this.report.document.uri, "default", otherColumn(this.view.viewColumn));
        return;
      case "compare":
        if (!vscode.workspace.isTrusted)
          throw new Problem(
            "untrusted",
            "Comparing with the last commit runs git, which Restricted Mode does not allow. Trust this workspace first.",
          );
        this.comparing = !this.comparing;
        return this.schedule();
      case "locate":
        return this.locateData();
      case "edit":
        return this.edit(message.edit);
      case "pick": {
        const type = await pickAnalysis(this.files.length > 0);
        return type === undefined ? undefined : this.add(type);
      }
      case "fold": {
        const others = (this.folds.get(message.id) ?? []).filter((fold) => fold !== message.fold);
        this.folds.set(message.id, message.open ? [...others, message.fold] : others);
        return this.schedule();
      }
      case "in-view":
        return void this.outOfView[message.inView ? "delete" : "add"](message.id);
      case "reveal":
        return this.link.reveal(message.place, this.view.viewColumn);
      case "cancel":
        return this.client.engine.cancel(message.id);
      case "rerun":
        if (message.id === "reading") this.feed.forget();
        else await this.client.engine.forget(message.id);
        return this.schedule();
      case "try": {
        const data = this.file?.data;
        const trial = data ? await (await this.suppliedEngine()).tryFormula(data, message.formula, message.use) : {};
        return this.post({ kind: "trial", ticket: message.ticket, trial });
      }
    }
  }
}
