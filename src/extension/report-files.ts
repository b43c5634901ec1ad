import * as vscode from "vscode";
import { Problem } from "../base/problem";
import { filesOf, parseAnalysisFile } from "../engine/analysis-file";
import { setValue } from "../engine/edits";
import { Exporter, exists } from "./exporter";
import { baseName, pathFrom, folderOf, resolvePath } from "./paths";
import type { ReportText } from "./report-text";

export const SUFFIX = ".gosset.json";

/** "spring" for spring.csv and for spring.gosset.json. */
export function stemOf(name: string): string {
  return name.endsWith(SUFFIX)
    ? name.slice(0, -SUFFIX.length)
    : name
        .replace(/\.(csv|tsv|txt|tab|dat)\b/gi, "")
        .replaceAll(" + ", "-")
        .replaceAll(" ", "-");
}

/** The data files that a report's text names. None where the text cannot be read. */
export function dataIn(text: string, folder: vscode.Uri): vscode.Uri[] {
  try {
    return filesOf(parseAnalysisFile(text).data).map((path) => resolvePath(folder, path));
  } catch (error) {
    if (error instanceof Problem) return [];
    throw error;
  }
}

/** The text for a report in `to`, with each data file wherever `moved` says that it now is. A path that still leads there is left as it is. */
export function repathed(text: string, from: vscode.Uri, to: vscode.Uri, moved: (file: vscode.Uri) => vscode.Uri = (file) => file): string {
  const files = dataIn(text, from).map(moved);
  if (files.length === 0) return text;
  const { data } = parseAnalysisFile(text);
  return filesOf(data).reduce((edited, path, index) => {
    const where = Array.isArray(data?.file) ? ["data", "file", index] : ["data", "file"];
    return resolvePath(to, path).toString() === files[index].toString() ? edited : setValue(edited, where, pathFrom(to, files[index]));
  }, text);
}

/** Writes a report beside its data, asking for another name only if that one is taken. Gives the new file. */
export async function saveReport({ text, folder, name }: ReportText): Promise<vscode.Uri | undefined> {
  const data = dataIn(text, folder);
  if (data.some(({ scheme }) => scheme === "untitled"))
    throw new Problem("untitled", "Save the data to a file first, so that the analysis can refer to it.");
  const exporter = new Exporter(folder, data);
  const beside = vscode.Uri.joinPath(folder, (data.length > 0 ? stemOf(name) : "analysis") + SUFFIX);
  const target = data.length > 0 && !(await exists(beside)) ? beside : await exporter.choose(baseName(beside));
  if (!target) return undefined;
  if (!target.path.endsWith(SUFFIX))
    throw new Problem("bad-name", `An analysis file’s name must end in ${SUFFIX}, or it will not open as a report.`);
  await exporter.write(target, repathed(text, folder, folderOf(target)));
  return target;
}

/** The saved report that stands beside these files under their name, if it is about them. */
export async function savedBeside({ folder, name, text }: ReportText): Promise<vscode.Uri | undefined> {
  const wanted = dataIn(text, folder).map(String).sort().join();
  const uri = vscode.Uri.joinPath(folder, stemOf(name) + SUFFIX);
  if (wanted === "" || folder.scheme === "untitled" || !(await exists(uri))) return undefined;
  return dataIn((await vscode.workspace.openTextDocument(uri)).getText(), folder)
    .map(String)
    .sort()
    .join() === wanted
    ? uri
    : undefined;
}
