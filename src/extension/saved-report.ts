import * as vscode from "vscode";
import { Problem } from "../base/problem";
import { baseName, folderOf } from "./paths";
import type { ReportText } from "./report-text";

const DRAG_PAUSE_MILLISECONDS = 300;

/** A report in a `.gosset.json` file. Its text is the editor's document, so undo, saving and hot exit are VS Code's own. */
export class SavedReport implements ReportText {
  readonly key: string;
  readonly name: string;
  readonly folder: vscode.Uri;
  // VS Code does not say whether a document has anything to undo.
  readonly canUndo = true;
  readonly canRedo = true;

  /** The text during a drag. Each change to the document is an undo step, so it gets only the drag's last. */
  private dragged?: { text: string; timer: NodeJS.Timeout };
  private readonly changed = new vscode.EventEmitter<void>();
  readonly onDidChange = this.changed.event;
  private readonly subscription: vscode.Disposable;

  constructor(readonly document: vscode.TextDocument) {
    this.key = document.uri.toString();
    this.name = baseName(document.uri);
    this.folder = folderOf(document.uri);
    this.subscription = vscode.workspace.onDidChangeTextDocument((event) => {
      if (event.document === document && event.contentChanges.length > 0) this.changed.fire();
    });
  }

  get text(): string {
    return this.dragged?.text ?? this.document.getText();
  }

  async replace(text: string, transient: boolean = false): Promise<void> {
    clearTimeout(this.dragged?.timer);
    this.dragged = transient ? { text, timer: setTimeout(() => void this.replace(text), DRAG_PAUSE_MILLISECONDS) } : undefined;
    if (transient) this.changed.fire();
    else await this.write(text);
  }

  /** Replaces only the part that differs, so that a cursor elsewhere in the text stays put. */
  private async write(text: string): Promise<void> {
    const { document } = this;
    const old = document.getText();
    if (text === old) return;
    let [start, end] = [0, 0];
    while (start < old.length && old[start] === text[start]) start++;
    if (old[start - 1] === "\r") start--;
    while (end < Math.min(old.length, text.length) - start && old[old.length - 1 - end] === text[text.length - 1 - end]) end++;
    if (old[old.length - end - 1] === "\r") end--;
    const edit = new vscode.WorkspaceEdit();
    edit.replace(
      document.uri,
      new vscode.Range(document.positionAt(start), document.positionAt(old.length - end)),
      text.slice(start, text.length - end),
    );
    if (!(await vscode.workspace.applyEdit(edit)))
      throw new Problem("read-only", `${this.name} could not be changed. Check that it is not read-only.`);
  }

  async undo(): Promise<void> {
    await vscode.commands.executeCommand("undo");
  }

  async redo(): Promise<void> {
    await vscode.commands.executeCommand("redo");
  }

  dispose(): void {
    vscode.Disposable.from(this.subscription, this.changed).dispose();
  }
}
