import * as vscode from "vscode";
import { newReport } from "../engine/edits";
import { baseName, folderOf, pathFrom } from "./paths";

/** Where a report's only state, its analysis-file text, is kept. */
export interface ReportText extends vscode.Disposable {
  readonly key: string;
  readonly name: string;
  /** What its paths are relative to. */
  readonly folder: vscode.Uri;
  readonly text: string;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  readonly onDidChange: vscode.Event<unknown>;
  /** A `transient` text carries on a drag, and needs no undo step of its own. */
  replace(text: string, transient?: boolean): Promise<void>;
  undo(): Promise<void>;
  redo(): Promise<void>;
}

const MOST_UNDOS = 200;
const KEY_PREFIX = "report:";

/** The same files give the same report, in whatever order they were selected. */
export function keyFor(files: readonly vscode.Uri[]): string {
  return KEY_PREFIX + JSON.stringify(files.map(String).sort());
}

export function filesIn(key: string): vscode.Uri[] {
  return (JSON.parse(key.slice(KEY_PREFIX.length)) as string[]).map((text) => vscode.Uri.parse(text));
}

/** A report that has no file of its own. It lives in workspace storage, under its data files. */
export class StoredReport implements ReportText {
  readonly name: string;
  readonly folder: vscode.Uri;
  text: string;
  private readonly past: string[] = [];
  private future: string[] = [];
  private readonly changed = new vscode.EventEmitter<void>();
  readonly onDidChange = this.changed.event;

  constructor(
    readonly key: string,
    private readonly storage: vscode.Memento,
  ) {
    const files = filesIn(key);
    this.name = files.length === 0 ? "No file" : files.length > 2 ? `${files.length} files` : files.map(baseName).join(" + ");
    this.folder = files.length > 0 ? folderOf(files[0]) : (vscode.workspace.workspaceFolders?.[0].uri ?? vscode.Uri.file("/"));
    const paths = files.map((file) => pathFrom(this.folder, file));
    this.text = storage.get<string>(key) ?? newReport(paths.length === 0 ? undefined : { file: paths.length === 1 ? paths[0] : paths });
  }

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  async replace(text: string, transient: boolean = false): Promise<void> {
    if (text === this.text) return;
    if (!transient && this.past.push(this.text) > MOST_UNDOS) this.past.shift();
    this.future = [];
    this.store(text);
  }

  async undo(): Promise<void> {
    this.step(this.past, this.future);
  }

  async redo(): Promise<void> {
    this.step(this.future, this.past);
  }

  dispose(): void {
    this.changed.dispose();
  }

  private step(from: string[], to: string[]): void {
    const text = from.pop();
    if (text === undefined) return;
    to.push(this.text);
    this.store(text);
  }

  private store(text: string): void {
    this.text = text;
    void this.storage.update(this.key, text);
    this.changed.fire();
  }
}
