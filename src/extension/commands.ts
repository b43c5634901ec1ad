import * as vscode from "vscode";
import { formFor } from "./catalog";
import type { Panels } from "./panels";
import { sameUri } from "./paths";
import { needsFile, pickAnalysis } from "./picker";
import { sampleFor } from "./samples";

/** The analyses that have a command of their own. */
const SHORTCUTS: Record<string, string> = {
  summary: "summary",
  compare: "compare",
  tTest: "t-test",
  regression: "regression",
  bootstrap: "bootstrap",
  distribution: "distribution",
  bayes: "bayes",
  power: "power",
};
const DATA_EXTENSIONS = ["csv", "tsv", "txt", "tab", "dat"];

function isData(uri: vscode.Uri): boolean {
  return uri.scheme === "untitled" || DATA_EXTENSIONS.some((extension) => uri.path.toLowerCase().endsWith(`.${extension}`));
}

/** The files that a command is about: those clicked, or else the data in view. */
function targets(panels: Panels, clicked: unknown, selected: unknown): vscode.Uri[] | undefined {
  if (Array.isArray(selected) && selected.length > 1 && selected.every((uri) => uri instanceof vscode.Uri)) return selected.filter(isData);
  if (clicked instanceof vscode.Uri) return [clicked];
  if (panels.active) return panels.active.files;
  // A file over 50 MB has a tab, but no editor that an extension can see.
  const groups = [vscode.window.tabGroups.activeTabGroup, ...vscode.window.tabGroups.all];
  const shown = groups.flatMap(({ activeTab }) =>
    activeTab?.input instanceof vscode.TabInputText || activeTab?.input instanceof vscode.TabInputCustom ? [activeTab.input.uri] : [],
  );
  const file = shown.find(isData);
  return file && [file];
}

function editorOn(files: readonly vscode.Uri[]): vscode.TextEditor | undefined {
  return files.length === 1 ? vscode.window.visibleTextEditors.find(({ document }) => sameUri(document.uri, files[0])) : undefined;
}

/** Where the cursor has been put, it says which column is meant. */
function textBeforeCursor(editor: vscode.TextEditor | undefined): string | undefined {
  const cursor = editor?.selection.active;
  return !cursor || cursor.character === 0 ? undefined : editor.document.lineAt(cursor.line).text.slice(0, cursor.character);
}

function selectionFilter(editor: vscode.TextEditor): string {
  const spans = editor.selections.map(({ start, end }) => [
    start.line + 1,
    end.character === 0 && end.line > start.line ? end.line : end.line + 1,
  ]);
  return spans.map(([first, last]) => `line() >= ${first} and line() <= ${last}`).join(" or ");
}

async function analyze(
  panels: Panels,
  shortcut: string | undefined,
  clicked: unknown,
  selected: unknown,
  selectionOnly: boolean = false,
): Promise<void> {
  let files = targets(panels, clicked, selected) ?? [];
  const editor = editorOn(files);
  const hints = { beforeCursor: textBeforeCursor(editor), where: selectionOnly && editor ? selectionFilter(editor) : undefined };
  const type = shortcut ?? (await pickAnalysis(files.length > 0));
  const form = formFor(type);
  if (!form) return;
  if (files.length === 0 && needsFile(form)) {
    files =
      (await vscode.window.showOpenDialog({
        title: `Choose the data for ${form.title}`,
        filters: { Data: DATA_EXTENSIONS },
        canSelectMany: true,
      })) ?? [];
    if (files.length === 0) return;
  }
  const inPanel = clicked === undefined ? panels.active : undefined;
  await (inPanel && (inPanel.files.length > 0 || files.length === 0) ? inPanel : await panels.show(files)).add(form.type, hints);
}

export function registerCommands(panels: Panels, context: vscode.ExtensionContext): vscode.Disposable {
  const on = (name: string, run: (first: unknown, second: unknown) => unknown): vscode.Disposable =>
    vscode.commands.registerCommand(`gosset.${name}`, run);
  return vscode.Disposable.from(
    ...Object.entries(SHORTCUTS).map(([name, type]) => on(name, (clicked, selected) => analyze(panels, type, clicked, selected))),
    // One picker under two titles: the menu's and the palette's.
    ...["more", "analyze"].map((name) => on(name, (clicked, selected) => analyze(panels, undefined, clicked, selected))),
    on("analyzeSelection", (clicked) => analyze(panels, undefined, clicked, undefined, true)),
    on("openReport", async (clicked, selected) => void (await panels.show(targets(panels, clicked, selected) ?? []))),
    on("openSample", async (wanted) => {
      const { type, file } = await sampleFor(wanted, context);
      await analyze(panels, type, file, undefined);
    }),
    on("excludeRow", (point) => panels.excludeRow(point as { report?: string; place?: number } | undefined)),
  );
}
