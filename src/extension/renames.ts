import * as vscode from "vscode";
import { folderOf } from "./paths";
import { repathed, SUFFIX } from "./report-files";
import { filesIn, keyFor, StoredReport } from "./report-text";
import { SavedReport } from "./saved-report";

type Renames = vscode.FileRenameEvent["files"];

/** Where something is after renames, of itself or of a folder that holds it. */
function mover(renames: Renames): (uri: vscode.Uri) => vscode.Uri {
  return (uri) => {
    const rename = renames.find(({ oldUri }) => `${uri.toString()}/`.startsWith(`${oldUri.toString()}/`));
    return rename ? rename.newUri.with({ path: rename.newUri.path + uri.path.slice(rename.oldUri.path.length) }) : uri;
  };
}

/** The analysis files in the workspace, those beside what was renamed, and those that are open. */
async function analysisFiles(renames: Renames): Promise<vscode.Uri[]> {
  const folders = renames.flatMap(({ oldUri, newUri }) => [folderOf(oldUri), folderOf(newUri)]);
  const listings = folders.map(async (folder) =>
    (await vscode.workspace.fs.readDirectory(folder)).map(([name]) => vscode.Uri.joinPath(folder, name)),
  );
  const found = await Promise.allSettled([...listings, vscode.workspace.findFiles(`**/*${SUFFIX}`, "**/node_modules/**", 2000)]);
  const all = [
    ...found.flatMap((each) => (each.status === "fulfilled" ? each.value : [])),
    ...vscode.workspace.textDocuments.map(({ uri }) => mover(renames)(uri)),
  ];
  return [
    ...new Map(
      all.filter(({ path, scheme }) => path.endsWith(SUFFIX) && scheme === renames[0].newUri.scheme).map((uri) => [uri.toString(), uri]),
    ).values(),
  ];
}

/** Keeps saved reports pointing at their data, whichever of the two has moved. */
export async function followInFiles(renames: Renames): Promise<void> {
  const before = mover(renames.map(({ oldUri, newUri }) => ({ oldUri: newUri, newUri: oldUri })));
  for (const uri of await analysisFiles(renames)) {
    const report = new SavedReport(await vscode.workspace.openTextDocument(uri));
    const text = repathed(report.text, folderOf(before(uri)), report.folder, mover(renames));
    // Changes that the user has not saved are not saved for them.
    const save = text !== report.text && !report.document.isDirty;
    await report.replace(text).finally(() => report.dispose());
    if (save) await report.document.save();
  }
}

/** Files unsaved reports under their data's new names. Gives each changed key, with the new one. */
export function followInStorage(renames: Renames, storage: vscode.Memento): Map<string, string> {
  const changed = new Map<string, string>();
  for (const key of storage.keys()) {
    const next = keyFor(filesIn(key).map(mover(renames)));
    if (next === key) continue;
    const [old, moved] = [key, next].map((each) => new StoredReport(each, storage));
    void storage.update(next, repathed(old.text, old.folder, moved.folder, mover(renames)));
    void storage.update(key, undefined);
    changed.set(key, next);
  }
  return changed;
}
