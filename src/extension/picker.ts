import * as vscode from "vscode";
import type { Form } from "../report/form";
import { catalog } from "./catalog";

export function needsFile({ layouts }: Form): boolean {
  return !layouts.some(({ typed }) => typed);
}

/** One searchable list of the analyses, by name and by question. Gives the type chosen. */
export async function pickAnalysis(hasFile: boolean): Promise<string | undefined> {
  const forms = catalog().forms.filter((form) => hasFile || !needsFile(form));
  const items = forms.flatMap((form, index): (vscode.QuickPickItem & { type?: string })[] => [
    ...(forms[index - 1]?.family === form.family ? [] : [{ label: form.family, kind: vscode.QuickPickItemKind.Separator }]),
    { label: form.title, description: form.question, type: form.type },
  ]);
  const placeHolder = hasFile
    ? "Search by name, or by what you want to know"
    : "These need no file. Right-click a CSV file for the others.";
  return (await vscode.window.showQuickPick(items, { title: "Analyze with Gosset", placeHolder, matchOnDescription: true }))?.type;
}
