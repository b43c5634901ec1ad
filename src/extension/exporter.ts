import { realpath } from "node:fs/promises";
import * as vscode from "vscode";
import { Problem } from "../base/problem";
import { plural } from "../base/words";
import { baseName, folderOf } from "./paths";

export function exists(uri: vscode.Uri): Thenable<boolean> {
  return vscode.workspace.fs.stat(uri).then(
    () => true,
    () => false,
  );
}

/** The same for two names of one file, whatever their links and case. */
async function identity(uri: vscode.Uri): Promise<string> {
  return (uri.scheme === "file" ? await realpath(uri.fsPath).catch(() => uri.fsPath) : uri.toString()).toLowerCase();
}

/** Writes a report's exports: never over its inputs, and over nothing else unasked. */
export class Exporter {
  constructor(
    private readonly folder: vscode.Uri,
    private readonly inputs: readonly vscode.Uri[],
  ) {}

  /** The dialog itself asks before replacing a file. */
  async choose(name: string): Promise<vscode.Uri | undefined> {
    const folder = this.folder.scheme === "untitled" ? vscode.workspace.workspaceFolders?.[0].uri : this.folder;
    const target = await vscode.window.showSaveDialog({
      defaultUri: folder && vscode.Uri.joinPath(folder, name.replace(/[\\/:*?"<>|]+/g, "-")),
      title: "Save from Gosset",
    });
    if (target) await this.refuseInputs([target]);
    return target;
  }

  /** `attachments` have paths from the target's folder. */
  async write(
    target: vscode.Uri,
    content: string | Uint8Array,
    attachments: readonly { path: string; content: string | Uint8Array }[] = [],
  ): Promise<void> {
    const others = attachments.map((each) => ({ ...each, uri: vscode.Uri.joinPath(folderOf(target), each.path) }));
    await this.refuseInputs(others.map(({ uri }) => uri));
    const taken = (await Promise.all(others.map(({ uri }) => exists(uri)))).filter(Boolean).length;
    const question = `Replace ${plural(taken, "image")} in ${others[0] && baseName(folderOf(others[0].uri))}?`;
    if (taken > 0 && !(await vscode.window.showWarningMessage(question, { modal: true }, "Replace"))) return;
    for (const file of [{ uri: target, content }, ...others]) {
      await Promise.resolve(
        vscode.workspace.fs.writeFile(file.uri, typeof file.content === "string" ? Buffer.from(file.content) : file.content),
      ).catch((error: Error) => {
        throw new Problem("unwritable", `${baseName(file.uri)} could not be written (${error.message}). Choose another place.`);
      });
    }
    vscode.window.setStatusBarMessage(`Gosset saved ${baseName(target)}`, 5000);
  }

  private async refuseInputs(targets: readonly vscode.Uri[]): Promise<void> {
    const inputs = await Promise.all(this.inputs.map(identity));
    for (const target of targets) {
      if (!inputs.includes(await identity(target))) continue;
      throw new Problem(
        "overwrite",
        `${baseName(target)} is this report’s data or its analysis file, which Gosset never writes over. Choose another name.`,
      );
    }
  }
}
