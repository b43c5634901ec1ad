// Runs inside the extension host, through @vscode/test-electron.
import assert from "node:assert/strict";
import * as vscode from "vscode";

async function until(what, check) {
  for (const deadline = Date.now() + 60_000; !check(); await new Promise((resume) => setTimeout(resume, 50))) {
    assert.ok(Date.now() < deadline, `timed out waiting until ${what}`);
  }
}

const extension = () => vscode.extensions.getExtension("gosset.gosset");
const inFolder = (name) => vscode.Uri.joinPath(vscode.workspace.workspaceFolders[0].uri, name);
const panels = () => vscode.window.tabGroups.all.flatMap(({ tabs }) => tabs).filter(({ input }) => input instanceof vscode.TabInputWebview);
const flaws = (uri) => vscode.languages.getDiagnostics(uri).filter(({ source }) => source === "Gosset");
const threads = () => process.report.getReport().workers.length;

async function closePanels() {
  await vscode.window.tabGroups.close(panels());
  await until("the panels have closed", () => panels().length === 0);
}

const TESTS = {
  async "the extension does nothing until it is used"() {
    await vscode.window.showTextDocument(inFolder("seedlings.csv"));
    assert.equal(extension().isActive, false);
  },

  async "a command opens one panel beside the text, and every declared command exists"() {
    await vscode.commands.executeCommand("gosset.tTest", inFolder("seedlings.csv"));
    await vscode.commands.executeCommand("gosset.summary");
    await until("the panel is open", () => panels()[0]?.label === "Gosset: seedlings.csv");
    assert.deepEqual(
      panels().map(({ group }) => group.viewColumn),
      [2],
    );
    const known = await vscode.commands.getCommands();
    assert.deepEqual(
      extension().packageJSON.contributes.commands.filter(({ command }) => !known.includes(command)),
      [],
    );
  },

  async "an unsaved stray cell is a diagnostic on that cell while the panel is open, and the file is not written"() {
    const uri = inFolder("seedlings.csv");
    const stored = await vscode.workspace.fs.readFile(uri);
    const document = await vscode.workspace.openTextDocument(uri);
    const edit = new vscode.WorkspaceEdit();
    edit.insert(uri, new vscode.Position(3, 0), "P99,control,top,9.5,<5\n");
    await vscode.workspace.applyEdit(edit);
    await until("the cell is flagged", () => flaws(uri).length === 1);
    assert.equal(document.getText(flaws(uri)[0].range), "<5");
    await closePanels();
    await until("the flag is gone", () => flaws(uri).length === 0);
    assert.deepEqual(await vscode.workspace.fs.readFile(uri), stored);
  },

  async "a file system other than file: is read and followed, and left unwatched"() {
    let text = "v,w\n1,2\nbad,3\n4,5\n6,7\n";
    let watchers = 0;
    const changed = new vscode.EventEmitter();
    const uri = vscode.Uri.parse("memory:/data/remote.csv");
    const provider = {
      onDidChangeFile: changed.event,
      ...Object.fromEntries(
        ["readDirectory", "createDirectory", "writeFile", "delete", "rename"].map((name) => [name, () => assert.fail(name)]),
      ),
      watch: () => (watchers++, new vscode.Disposable(() => watchers--)),
      stat: () => ({ type: vscode.FileType.File, ctime: 0, mtime: text.length, size: text.length }),
      readFile: () => new TextEncoder().encode(text),
    };
    const registration = vscode.workspace.registerFileSystemProvider("memory", provider, { isReadonly: true });
    await vscode.commands.executeCommand("gosset.summary", uri);
    await until("its stray cell is flagged", () => flaws(uri).length === 1);
    text += "8,worse\n";
    changed.fire([{ type: vscode.FileChangeType.Changed, uri }]);
    await until("the change is seen", () => flaws(uri).length === 2);
    assert.ok(watchers > 0);
    await vscode.commands.executeCommand("workbench.action.closeAllEditors");
    await until("nothing is watched", () => watchers === 0);
    registration.dispose();
  },

  async "a panel closed in mid-run, and fifty openings, leave no thread behind"() {
    const uri = inFolder("many.csv");
    await vscode.workspace.fs.writeFile(
      uri,
      new TextEncoder().encode(`v\n${Array.from({ length: 300_000 }, (_, row) => Math.sqrt(row)).join("\n")}\n`),
    );
    const others = threads();
    await vscode.commands.executeCommand("gosset.bootstrap", uri);
    assert.ok(threads() > others);
    await closePanels();
    for (let opening = 0; opening < 50; opening++) {
      await vscode.commands.executeCommand("gosset.regression", inFolder("calibration.csv"));
      await until("the panel is open", () => panels().length === 1);
      await closePanels();
    }
    await until("the threads have stopped", () => threads() === others);
  },
};

export async function run() {
  for (const [name, test] of Object.entries(TESTS)) {
    await test();
    console.log(`  ✓ ${name}`);
  }
}
