import * as vscode from "vscode";
import type { TextChange } from "../engine/pieced-text";
import type { FileUpdate } from "../engine/live-files";
import type { Engine } from "./engine-client";
import { folderOf, resolvePath, sameUri } from "./paths";

/** One save can fire the watcher many times. */
const SETTLE_MILLISECONDS = 60;
/** Each change copies a piece of the text, so after more than this it is quicker to send it whole. */
const MOST_CHANGES = 20;

/** After a first edit the engine needs the whole text, and after further typing only the changes. */
export type Change = "first-edit" | "typing" | "storage";

interface Followed {
  uri: vscode.Uri;
  watcher: vscode.Disposable;
  /** What the engine has: the editor's text and the edits made since, or the stored file and whether that has changed. */
  sent?: { document: vscode.TextDocument; changes: TextChange[] } | { changed: boolean };
}

/** Keeps an engine supplied with a report's files: the editor's text while it is unsaved, and otherwise the stored file. */
export class DataFeed implements vscode.Disposable {
  private readonly followed = new Map<string, Followed>();
  private readonly subscriptions: vscode.Disposable;
  private supplied?: Engine;
  private settling?: NodeJS.Timeout;

  constructor(private readonly onChange: (cause: Change) => void) {
    this.subscriptions = vscode.Disposable.from(
      vscode.workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
        for (const { sent } of this.matching(document.uri)) {
          if (sent && "document" in sent) {
            for (const { rangeOffset, rangeLength, text } of contentChanges)
              sent.changes.push({ offset: rangeOffset, length: rangeLength, text });
            onChange("typing");
          } else if (this.comesFromEditor(document)) onChange("first-edit");
        }
      }),
      vscode.workspace.onDidCloseTextDocument(({ uri }) => this.stored(uri)),
      vscode.workspace.onDidOpenTextDocument((document) => this.comesFromEditor(document) && this.stored(document.uri)),
      vscode.workspace.onDidSaveTextDocument(({ uri }) => this.stored(uri)),
    );
  }

  /** Sets which files to follow, by their paths in the analysis file. */
  follow(folder: vscode.Uri, paths: readonly string[]): void {
    for (const [path, { watcher }] of this.followed) {
      if (paths.includes(path)) continue;
      watcher.dispose();
      this.followed.delete(path);
    }
    for (const path of paths.filter((each) => !this.followed.has(each))) {
      const uri = resolvePath(folder, path);
      this.followed.set(path, { uri, watcher: uri.scheme === "untitled" ? vscode.Disposable.from() : this.watch(uri) });
    }
  }

  /** Whether a file has edits that VS Code keeps from extensions, as it does above 50 MB. */
  get hasUnseenEdits(): boolean {
    const dirty = vscode.window.tabGroups.all
      .flatMap(({ tabs }) => tabs)
      .flatMap(({ isDirty, input }) => (isDirty && input instanceof vscode.TabInputText ? [input.uri] : []));
    return dirty.some((uri) => this.matching(uri).length > 0 && !documentOf(uri));
  }

  /** Sends the engine whatever it lacks. */
  async supply(engine: Engine): Promise<void> {
    if (this.supplied !== engine) this.forget();
    this.supplied = engine;
    await Promise.all(
      [...this.followed].map(async ([path, file]) => {
        const update = this.updateFor(file);
        // Edits are posted at once, so that they arrive in the order in which they were made.
        if (update) await engine.updateFile(path, update instanceof Promise ? await update : update);
      }),
    );
  }

  /** Makes the next `supply` send everything afresh. */
  forget(): void {
    for (const file of this.followed.values()) file.sent = undefined;
  }

  dispose(): void {
    clearTimeout(this.settling);
    this.subscriptions.dispose();
    for (const { watcher } of this.followed.values()) watcher.dispose();
  }

  private matching(uri: vscode.Uri): Followed[] {
    return [...this.followed.values()].filter((file) => sameUri(file.uri, uri));
  }

  /** An editor that was told the file's encoding knows better than the default. */
  private comesFromEditor({ isDirty, isUntitled, encoding }: vscode.TextDocument): boolean {
    return isDirty || isUntitled || !encoding.startsWith("utf");
  }

  private watch(uri: vscode.Uri): vscode.Disposable {
    // The whole folder, because a file's name may hold characters that mean something in a pattern.
    const watcher = vscode.workspace.createFileSystemWatcher(new vscode.RelativePattern(folderOf(uri), "*"));
    for (const listen of [watcher.onDidChange, watcher.onDidCreate, watcher.onDidDelete]) listen((changed) => this.stored(changed));
    return watcher;
  }

  private stored(uri: vscode.Uri): void {
    for (const { sent } of this.matching(uri)) {
      if (sent && "changed" in sent) sent.changed = true;
      this.settling ??= setTimeout(() => {
        this.settling = undefined;
        this.onChange("storage");
      }, SETTLE_MILLISECONDS);
    }
  }

  private updateFor(file: Followed): FileUpdate | Promise<FileUpdate> | undefined {
    const { uri, sent } = file;
    const document = documentOf(uri);
    const path = uri.scheme === "file" ? uri.fsPath : undefined;
    if (document && this.comesFromEditor(document)) {
      file.sent = { document, changes: [] };
      if (!sent || !("document" in sent) || sent.document !== document || sent.changes.length > MOST_CHANGES)
        return { kind: "text", text: document.getText(), path };
      return sent.changes.length > 0 ? { kind: "changes", changes: sent.changes } : undefined;
    }
    file.sent = { changed: false };
    if (sent && "changed" in sent && !sent.changed) return undefined;
    if (path !== undefined) return { kind: "disk", path };
    return Promise.resolve(vscode.workspace.fs.readFile(uri)).then(
      (bytes): FileUpdate => ({ kind: "bytes", bytes }),
      (error: Error): FileUpdate => ({ kind: "unreadable", message: `The file “${uri.path}” could not be read (${error.message}).` }),
    );
  }
}

export function documentOf(uri: vscode.Uri): vscode.TextDocument | undefined {
  return vscode.workspace.textDocuments.find((document) => !document.isClosed && sameUri(document.uri, uri));
}
