import * as vscode from "vscode";
import { type FileSpan, locate, type Place } from "../base/place";
import type { Flaw } from "../engine/overview";
import { documentOf } from "./data-feed";
import { sameUri } from "./paths";

/** A quoted cell may start this many lines after its row does. */
const LINES_SEARCHED = 20;

function rangeOf({ line, cell }: Flaw, document: vscode.TextDocument | undefined): vscode.Range {
  const first = line - 1;
  if (!document || first >= document.lineCount) return new vscode.Range(first, 0, first, Number.MAX_SAFE_INTEGER);
  for (let at = first; cell && at < Math.min(document.lineCount, first + LINES_SEARCHED); at++) {
    const { text } = document.lineAt(at);
    // Separators inside quotes make this start early, never late.
    const from = at === first ? text.split(cell.delimiter, cell.column).join(cell.delimiter).length : 0;
    const start = text.indexOf(cell.text, from);
    if (start >= 0) return new vscode.Range(at, start, at, start + cell.text.length);
  }
  return document.lineAt(first).range;
}

/** Where to open text so that it does not cover the panel. */
export function otherColumn(panelColumn: vscode.ViewColumn | undefined): vscode.ViewColumn {
  return panelColumn === vscode.ViewColumn.One ? vscode.ViewColumn.Two : vscode.ViewColumn.One;
}

/** Ties a report to its files' text: rows to lines, the cursor to a point, and flaws to squiggles. */
export class EditorLink implements vscode.Disposable {
  /** As of the last time that the files were read. */
  spans: FileSpan[] = [];
  private readonly diagnostics = vscode.languages.createDiagnosticCollection("gosset");
  private readonly subscription: vscode.Disposable;

  constructor(
    private readonly files: () => vscode.Uri[],
    onCursor: (place: Place | undefined) => void,
  ) {
    this.subscription = vscode.window.onDidChangeTextEditorSelection(({ textEditor }) => {
      const place = this.placeOf(textEditor);
      if (place !== undefined) onCursor(place);
    });
  }

  placeOf({ document, selection }: vscode.TextEditor): Place | undefined {
    const file = this.files().findIndex((uri) => sameUri(uri, document.uri));
    return file < 0 ? undefined : (this.spans[file]?.offset ?? 0) + selection.active.line + 1;
  }

  /** Selects a row's line, in any column but the panel's own. */
  async reveal(place: Place, panelColumn: vscode.ViewColumn | undefined): Promise<void> {
    const { file, line } = locate(this.spans, place);
    const uri = this.files()[file];
    const holding = vscode.window.tabGroups.all.find(
      ({ tabs, viewColumn }) =>
        viewColumn !== panelColumn && tabs.some(({ input }) => input instanceof vscode.TabInputText && sameUri(input.uri, uri)),
    );
    const viewColumn = holding?.viewColumn ?? otherColumn(panelColumn);
    // The command works on files over 50 MB too, where `showTextDocument` does not.
    await vscode.commands.executeCommand("vscode.open", uri, {
      viewColumn,
      preview: false,
      selection: new vscode.Range(line - 1, 0, line - 1, 2 ** 30),
    });
  }

  showFlaws(flaws: readonly Flaw[], resolve: (file: string) => vscode.Uri): void {
    this.diagnostics.clear();
    for (const file of new Set(flaws.map((flaw) => flaw.file))) {
      const uri = resolve(file);
      const document = documentOf(uri);
      const own = flaws
        .filter((flaw) => flaw.file === file)
        .map((flaw) => {
          const severity = flaw.severe ? vscode.DiagnosticSeverity.Error : vscode.DiagnosticSeverity.Warning;
          return Object.assign(new vscode.Diagnostic(rangeOf(flaw, document), flaw.message, severity), { source: "Gosset" });
        });
      this.diagnostics.set(uri, own);
    }
  }

  dispose(): void {
    this.subscription.dispose();
    this.diagnostics.dispose();
  }
}
