import * as vscode from "vscode";
import { sameUri } from "./paths";
import { followInFiles, followInStorage } from "./renames";
import { savedBeside, saveReport, SUFFIX } from "./report-files";
import { ReportPanel } from "./report-panel";
import { keyFor, type ReportText, StoredReport } from "./report-text";
import { SavedReport } from "./saved-report";

const VIEW_TYPE = "gosset.report";
const SAVED_VIEW_TYPE = "gosset.analysisFile";
const VIEW_OPTIONS = { retainContextWhenHidden: true, enableFindWidget: true };

/** The open panels: one for each report. */
export class Panels implements vscode.Disposable {
  private readonly open = new Set<ReportPanel>();
  /** Saved reports that are being opened, by key. */
  private readonly awaited = new Map<string, (panel: ReportPanel) => void>();
  private readonly subscriptions: vscode.Disposable;

  constructor(private readonly context: vscode.ExtensionContext) {
    const saved = vscode.window.registerCustomEditorProvider(
      SAVED_VIEW_TYPE,
      { resolveCustomTextEditor: (document, view) => void this.attach(view, new SavedReport(document)) },
      { webviewOptions: VIEW_OPTIONS },
    );
    const unsaved = vscode.window.registerWebviewPanelSerializer(VIEW_TYPE, {
      deserializeWebviewPanel: async (view, state: { key?: string } | undefined) => {
        if (state?.key && !this.find(state.key)) this.attach(view, new StoredReport(state.key, context.workspaceState));
        else view.dispose();
      },
    });
    this.subscriptions = vscode.Disposable.from(
      saved,
      unsaved,
      vscode.workspace.onDidRenameFiles(({ files }) => this.follow(files)),
    );
  }

  get active(): ReportPanel | undefined {
    return [...this.open].find(({ view }) => view.active);
  }

  /** Shows these files' report beside their text. */
  async show(files: readonly vscode.Uri[]): Promise<ReportPanel> {
    if (files[0]?.path.endsWith(SUFFIX)) return this.openSaved(files[0], vscode.ViewColumn.Beside);
    const key = keyFor(files);
    const existing = this.find(key) ?? [...this.open].find((panel) => files.length > 0 && keyFor(panel.files) === key);
    if (existing) {
      existing.view.reveal(undefined, true);
      return existing;
    }
    const textColumn = files.length > 0 ? await showText(files[0]) : undefined;
    const withOthers = [...this.open].map(({ view }) => view.viewColumn).find((column) => column !== undefined && column !== textColumn);
    const viewColumn = withOthers ?? (textColumn === undefined ? vscode.ViewColumn.Active : textColumn + 1);
    const report = new StoredReport(key, this.context.workspaceState);
    const saved = this.context.workspaceState.get(key) === undefined ? await savedBeside(report) : undefined;
    return saved ? this.openSaved(saved, viewColumn) : (this.find(key) ?? this.openStored(report, viewColumn, files.length > 0));
  }

  /** From a point's menu, or else for the row at the editor's cursor. */
  async excludeRow(point: { report?: string; place?: number } | undefined): Promise<void> {
    if (point?.report !== undefined && point.place !== undefined) return this.find(point.report)?.exclude(point.place);
    const editor = vscode.window.activeTextEditor;
    const panel = editor && [...this.open].find(({ files }) => files.some((file) => sameUri(file, editor.document.uri)));
    const place = editor && panel?.link.placeOf(editor);
    if (place === undefined) void vscode.window.showInformationMessage("Put the cursor on a row of a file whose Gosset report is open.");
    else await panel?.exclude(place);
  }

  dispose(): void {
    this.subscriptions.dispose();
    for (const panel of this.open) panel.dispose();
  }

  private find(key: string): ReportPanel | undefined {
    return [...this.open].find(({ report }) => report.key === key);
  }

  private openStored(report: StoredReport, viewColumn: vscode.ViewColumn, preserveFocus: boolean): ReportPanel {
    return this.attach(vscode.window.createWebviewPanel(VIEW_TYPE, "Gosset", { viewColumn, preserveFocus }, VIEW_OPTIONS), report);
  }

  private async openSaved(uri: vscode.Uri, viewColumn: vscode.ViewColumn | undefined): Promise<ReportPanel> {
    const attached = new Promise<ReportPanel>((resolve) => this.awaited.set(uri.toString(), resolve));
    await vscode.commands.executeCommand("vscode.openWith", uri, SAVED_VIEW_TYPE, { viewColumn, preview: false });
    return this.find(uri.toString()) ?? attached;
  }

  /** An unsaved report becomes a file, and its panel gives way to that file's. */
  private async save({ report, view }: ReportPanel): Promise<void> {
    if (report instanceof SavedReport) return void (await report.document.save());
    const uri = await saveReport(report);
    if (!uri) return;
    await this.openSaved(uri, view.viewColumn);
    view.dispose();
    await this.context.workspaceState.update(report.key, undefined);
  }

  private async follow(renames: vscode.FileRenameEvent["files"]): Promise<void> {
    for (const [oldKey, key] of followInStorage(renames, this.context.workspaceState)) {
      const view = this.find(oldKey)?.view;
      if (view) this.openStored(new StoredReport(key, this.context.workspaceState), view.viewColumn ?? vscode.ViewColumn.Beside, true);
      view?.dispose();
    }
    await followInFiles(renames);
    this.tellMenus();
  }

  private attach(view: vscode.WebviewPanel, report: ReportText): ReportPanel {
    if (report instanceof StoredReport) view.title = `Gosset: ${report.name}`;
    const panel: ReportPanel = new ReportPanel(view, report, this.context.extensionUri, () => this.save(panel));
    this.awaited.get(report.key)?.(panel);
    this.awaited.delete(report.key);
    this.open.add(panel);
    this.tellMenus();
    view.onDidDispose(() => {
      this.open.delete(panel);
      panel.dispose();
      this.tellMenus();
    });
    return panel;
  }

  /** A line's menu offers to exclude its row only while the file has a report open. */
  private tellMenus(): void {
    const paths = [...this.open].flatMap(({ files }) => files.flatMap(({ path, fsPath }) => [path, fsPath]));
    void vscode.commands.executeCommand("setContext", "gosset.openFiles", paths);
  }
}

/** Opening a larger file takes the editor longer than the analysis takes. */
const MOST_BYTES_TO_SHOW = 20 * 2 ** 20;

/** Brings a file's text into view, and gives its column. */
async function showText(file: vscode.Uri): Promise<vscode.ViewColumn | undefined> {
  const showing = vscode.window.tabGroups.all.find(
    ({ activeTab }) => activeTab?.input instanceof vscode.TabInputText && sameUri(activeTab.input.uri, file),
  );
  if (showing) return showing.viewColumn;
  const small = await vscode.workspace.fs.stat(file).then(
    ({ size }) => size <= MOST_BYTES_TO_SHOW,
    () => false,
  );
  if (!small) return undefined;
  await vscode.commands.executeCommand("vscode.open", file, { viewColumn: vscode.ViewColumn.One, preview: false });
  return vscode.ViewColumn.One;
}
