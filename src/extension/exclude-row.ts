import * as vscode from "vscode";
import { describeMatch, type Exclusion, type Match } from "../base/exclusion";

/** Asks why a row is excluded, and first whether to go on where it has identical twins. */
export async function askExclusion({ match, rows }: { match: Match; rows: number }): Promise<Exclusion | undefined> {
  if (rows > 1) {
    const all = `Exclude all ${rows}`;
    const detail =
      "Exclusions go by what a row holds, so that sorting the file cannot move them. To exclude only one, give the file an ID column.";
    if ((await vscode.window.showWarningMessage(`${rows} rows are identical to this one.`, { modal: true, detail }, all)) !== all)
      return undefined;
  }
  const reason = await vscode.window.showInputBox({
    title: `Exclude ${rows > 1 ? "the rows" : "the row"} where ${describeMatch(match)}`,
    prompt: "Why? The reason is printed with every result. The file itself is not changed.",
    placeHolder: "contaminated sample",
  });
  return reason === undefined ? undefined : { match, reason: reason.trim() || undefined };
}
