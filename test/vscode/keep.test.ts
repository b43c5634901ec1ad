import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, rmSync } from "node:fs";
import { expect, test } from "vitest";
import { answer, choose, chooseItem, clipboard, closeAll, expectText, fill, press, saveAs, useWorkbench } from "./support";

const TRIAL = "time (s),arm\n10,drug\n12,drug\n11,drug\n15,placebo\n17,placebo\n16.5,placebo\n";
const git = (cwd, ...args) =>
  execFileSync("git", ["-c", "user.name=test", "-c", "user.email=test@example.com", ...args], { cwd, stdio: "ignore" });
const vscode = useWorkbench({
  files: { "trial.csv": TRIAL, "planned.csv": "score,arm\n" },
  settings: { "gosset.confidence": 0.9, "files.simpleDialog.enable": true, "git.enabled": false, "files.autoSave": "off" },
  prepare: (folder) => [["init"], ["add", "."], ["commit", "-m", "Add data"]].forEach((args) => git(folder, ...args)),
});
const stored = (name) => (existsSync(vscode.bench.path(name)) ? readFileSync(vscode.bench.path(name), "utf8") : undefined);
const REPORT_MENU = "Export, plan and compare";

test("a saved analysis holds its settings and no defaults, and the panel and the text stay in step", async () => {
  const { bench } = vscode;
  await bench.analyze("trial.csv", "t-test");
  await expectText(answer(bench), /90% CI/);
  await press(bench.panel, "Save analysis");
  await expectText(bench.panel.locator("h1"), /trial.gosset.json/);
  expect(JSON.parse(stored("trial.gosset.json"))).toEqual({
    version: 1,
    data: { file: "trial.csv" },
    analyses: [{ type: "t-test", y: "time (s)", by: "arm", groups: ["drug", "placebo"], confidence: 0.9 }],
  });

  await chooseItem(bench.panel, REPORT_MENU, "Open as text");
  const text = bench.page.locator('.editor-instance[data-mode-id="jsonc"] .view-lines');
  await text.getByText('"t-test"').click();
  await bench.page.keyboard.press("End");
  await bench.page.keyboard.insertText(' "mu" // mine');
  await expectText(bench.panel.locator("main > .notice"), /not valid JSON on line/);
  await expectText(answer(bench), /5.17 s lower for drug/);
  for (let step = 0; step < " // mine".length; step++) await bench.page.keyboard.press("ArrowLeft");
  await bench.page.keyboard.insertText(": -1,");
  await expectText(answer(bench), /tests a difference of −1/);

  await press(bench.card(), "Swap");
  await expectText(text, /\/\/ mine.*"placebo", "drug"/);
  await vscode.picture("saved");
  await press(bench.panel, "Undo");
  await expectText(text, /\/\/ mine.*"drug", "placebo"/);
  await press(bench.card(), "Swap");
  await expectText(answer(bench), /higher for placebo/);
});

test("unsaved changes survive a reload", async () => {
  const { bench } = vscode;
  expect(stored("trial.gosset.json")).not.toContain("mine");
  await bench.page.waitForTimeout(2000);
  await bench.reload();
  await expectText(answer(bench), /higher for placebo.*tests a difference of −1/);
  await closeAll(bench);
  expect(stored("trial.gosset.json")).toContain("// mine");
});

test("the panel, the clipboard, the export and the command line agree to the digit", async () => {
  const { bench } = vscode;
  await bench.analyze("trial.csv", "Open Report");
  await bench.settled();
  const cli = (format) =>
    execFileSync(process.execPath, ["dist/cli.js", "run", bench.path("trial.gosset.json"), "--format", format]).toString();
  const sentence = cli("sentence").trim();
  expect((await answer(bench).textContent()).replaceAll("\u00a0", " ")).toBe(sentence);
  await chooseItem(bench.card(), "Copy or save", "Copy the sentence");
  await expect.poll(() => clipboard(bench)).toBe(sentence);
  await chooseItem(bench.card(), "Copy or save", "Copy the card as rich text");
  await expect.poll(() => clipboard(bench, "text/html")).toMatch(/<table/);

  await chooseItem(bench.panel, REPORT_MENU, "Export as HTML…");
  const page = (await saveAs(bench, "report.html")).toString();
  const words = (html) => html.replace(/<svg[^]*?<\/svg>/g, "");
  expect(page).toContain(sentence);
  expect(words(page)).toBe(words(cli("html")));
});

test("a plot is saved on white in a dark theme, under the title that it was given", async () => {
  const { bench } = vscode;
  await bench.setTheme("dark");
  await press(bench.card(), "Plot titles, scales and size");
  await fill(bench.card().locator("figure").first(), "Plot title", "Figure 2");
  await expectText(bench.card().locator("figure h3"), /Figure 2/);
  await vscode.picture("plot-settings");
  await chooseItem(bench.card(), "Save this plot", "Save as SVG…");
  expect((await saveAs(bench, "figure.svg")).toString()).toMatch(/<rect [^>]*fill="(white|#fff+)"[^]*Figure 2/);
  await chooseItem(bench.card(), "Save this plot", "Save as PNG…");
  expect((await saveAs(bench, "figure.png")).subarray(1, 4).toString()).toBe("PNG");
  await bench.setTheme("light");
});

test("the results are compared with the last commit's", async () => {
  const { bench } = vscode;
  bench.write("trial.csv", `${TRIAL}3,drug\n`);
  await chooseItem(bench.panel, REPORT_MENU, "Compare with last commit");
  await expectText(bench.panel.locator(".record"), /5.17 ?7.17 ?\+2.00.*6 → 7/);
  await vscode.picture("compared");
  await chooseItem(bench.panel, REPORT_MENU, "Stop comparing with last commit");
});

test("a rename is followed, and a lost column or file costs no settings", async () => {
  const { bench } = vscode;
  await bench.command("File: Save All");
  await bench.inExplorer("trial.csv").click();
  await bench.menu(bench.inExplorer("trial.csv"), "Rename...");
  await bench.page.locator(".explorer-folders-view input").fill("study.csv");
  await bench.page.keyboard.press("Enter");
  await expect.poll(() => stored("trial.gosset.json")).toContain('"study.csv"');
  await bench.openFile("trial.gosset.json");
  await expectText(answer(bench), /7.2 s higher for placebo/);

  const settings = stored("trial.gosset.json");
  bench.write("study.csv", TRIAL.replace("time (s)", "duration"));
  await expectText(bench.card().locator(".notice"), /no column “time \(s\)”/);
  rmSync(bench.path("study.csv"));
  await expectText(bench.panel.locator("main"), /does not exist/);
  await vscode.picture("deleted");
  bench.write("study.csv", TRIAL);
  await expectText(answer(bench), /5.17 s higher for placebo/);
  await closeAll(bench);
  expect(stored("trial.gosset.json")).toBe(settings);
});

test("a plan is locked on a bare header, and a later change is exploratory", async () => {
  const { bench } = vscode;
  await bench.analyze("planned.csv", "t-test");
  await choose(bench.card(), "Values", "score");
  await choose(bench.card(), "Grouped by", "arm");
  await expectText(bench.card(), /no rows of data yet/);
  await chooseItem(bench.panel, REPORT_MENU, "Lock plan");
  await expectText(bench.panel.locator(".record"), /before there was any data/);
  await vscode.picture("plan");
  bench.write("planned.csv", "score,arm\n1,a\n2,a\n4,a\n3,b\n5,b\n9,b\n");
  await expectText(answer(bench), /lower for arm = a/);
  await expectText(bench.card().locator(".badge"), /planned/);
  await press(bench.card(), "Duplicate");
  await press(bench.card(1), "More options");
  await fill(bench.card(1), "Only rows where", "score > 1");
  await expectText(bench.panel.locator(".badge"), /planned exploratory/);
  await expectText(bench.panel.locator(".record"), /has 2 tests/);
  await bench.panel.locator(".record").last().scrollIntoViewIfNeeded();
  await vscode.picture("record");
});

test("the text of an analysis file has completion and errors", async () => {
  const { bench } = vscode;
  await closeAll(bench);
  bench.write("typed.gosset.json", '{ "version": 1, "analyses": [{ "type": "power", "efect": 0.5,\n} ] }\n');
  await bench.openFile("typed.gosset.json");
  await expectText(bench.card(), /efect.*Did you mean “effect”/);
  await chooseItem(bench.panel, REPORT_MENU, "Open as text");
  await expectText(bench.page.locator('[id="status.problems"]'), /[1-9]/);
  await bench.goTo(2);
  // The list closes at any change of focus, so it is asked for until it shows.
  const suggested = async () => {
    await bench.page.keyboard.press("Control+Space");
    await bench.page.waitForTimeout(1000);
    return (await bench.page.locator(".suggest-widget .monaco-list-row").allTextContents()).join();
  };
  await expect.poll(suggested).toMatch(/alpha.*baseline/);
});
