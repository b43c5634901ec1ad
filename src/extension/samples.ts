import * as vscode from "vscode";
import { exists } from "./exporter";

/** The sample that each step of the walkthrough opens, by its analysis. */
const SAMPLES = new Map([
  ["compare", "seedlings.csv"],
  ["regression", "calibration.csv"],
  ["bootstrap", "page-loads.csv"],
]);

/** The user's own copy of an analysis's sample, so that it can be edited. */
export async function sampleFor(
  wanted: unknown,
  { extensionUri, globalStorageUri }: vscode.ExtensionContext,
): Promise<{ type: string; file: vscode.Uri }> {
  const [type, name] = [...SAMPLES].find(([each]) => each === wanted) ?? [...SAMPLES][0];
  const file = vscode.Uri.joinPath(vscode.Uri.file(globalStorageUri.fsPath), name);
  const original = vscode.Uri.joinPath(extensionUri, "media", "samples", name);
  if (!(await exists(file))) await vscode.workspace.fs.writeFile(file, await vscode.workspace.fs.readFile(original));
  return { type, file };
}
