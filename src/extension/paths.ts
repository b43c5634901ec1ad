import { isAbsolute, posix } from "node:path";
import * as vscode from "vscode";

export function baseName(uri: vscode.Uri): string {
  return posix.basename(uri.path);
}

export function folderOf(uri: vscode.Uri): vscode.Uri {
  return uri.scheme === "untitled" ? uri : uri.with({ path: posix.dirname(uri.path) });
}

export function sameUri(a: vscode.Uri | undefined, b: vscode.Uri | undefined): boolean {
  return a !== undefined && a.toString() === b?.toString();
}

/** The file that an analysis file in `folder` means by this path. */
export function resolvePath(folder: vscode.Uri, path: string): vscode.Uri {
  if (path.startsWith("untitled:")) return vscode.Uri.parse(path);
  if (!isAbsolute(path)) return vscode.Uri.joinPath(folder, path.replaceAll("\\", "/"));
  return folder.scheme === "file" ? vscode.Uri.file(path) : folder.with({ path });
}

/** How an analysis file in `folder` names a file. */
export function pathFrom(folder: vscode.Uri, file: vscode.Uri): string {
  if (file.scheme === "untitled") return file.toString();
  const drive = (uri: vscode.Uri): string | undefined => /^\/[a-z]:/i.exec(uri.path)?.[0].toLowerCase();
  const inDrive = (uri: vscode.Uri): string => uri.path.slice(drive(uri)?.length ?? 0) || "/";
  return drive(folder) === drive(file) ? posix.relative(inDrive(folder), inDrive(file)) : file.fsPath;
}
