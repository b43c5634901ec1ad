import { expect, test } from "vitest";
import { answer, choose, closeAll, cursorStatus, expectText, fill, pointAt, press, useWorkbench } from "./support";

const PLATE =
  '# reader 2\nwell;dose;od;note\nA1;1;0,5;ok\nA2;2;0,9;"two\nlines"\nA3;3;<0,1;ok\nA4;4;2,2;ok\nA5;5;9,9;odd\nA6;6;3,1\nA7;7;3,4;ok\n';
const vscode = useWorkbench({
  files: {
    "plate.csv": PLATE,
    "western.csv": Buffer.from("caf\xe9,price\nx,1.5\ny,2.5\nz,5\n", "latin1"),
    "main.csv": "run,ms\n1,10.5\n2,11\n3,11.5\n",
    "pr.csv": "ms,run\n12.5,1\n13,2\n13.5,3\n",
  },
});

test("the strip says how the file was read, and the editor flags what could not be", async () => {
  const { bench } = vscode;
  await bench.analyze("plate.csv", "Regression");
  await expectText(
    bench.panel.locator(".strip"),
    /7 rows, 4 columns · semicolon-separated · decimal commas · header on line 2.*Set aside line 1/,
  );
  await expect.poll(() => bench.page.locator(".squiggly-warning").count()).toBe(2);
  await bench.command("View: Focus Problems");
  await expectText(
    bench.page.locator(".markers-panel"),
    /“<0,1” is not a number like the rest of “od”.*\[Ln 6, Col 6\].*fewer than 4 cells.*\[Ln 9/,
  );
  await press(bench.panel, /7 rows, 4 columns/);
  await expectText(bench.panel.locator(".preview tbody tr").first(), /^3A110.5ok$/);
  await vscode.picture("strip");
  await press(bench.panel, /7 rows, 4 columns/);
  await bench.command("View: Toggle Panel Visibility");
});

test("a point leads to its line, and the cursor lights up its point", async () => {
  const { bench } = vscode;
  await (await pointAt(bench, 8)).click();
  await expectText(cursorStatus(bench), /Ln 8, .*\(12 selected\)/);
  await bench.goTo(5);
  await expect
    .poll(() =>
      bench
        .card()
        .locator(".at-cursor")
        .first()
        .evaluate((point) => point.__data__.datum.place),
    )
    .toBe(4);
});

test("a point's menu excludes its row by the smallest key", async () => {
  const { bench } = vscode;
  await bench.menu(await pointAt(bench, 8), "Exclude This Row");
  await expectText(bench.page.locator(".quick-input-title"), /Exclude the row where well is “A5”/);
  await bench.page.keyboard.type("bubble\n");
  await expectText(bench.card().locator(".rows"), /1 row excluded where well is “A5” \(bubble\)/);
});

test("the formula box completes names, points at a fault and counts the rows that pass", async () => {
  const { bench } = vscode;
  await press(bench.panel, /1 exclusion/);
  const box = bench.panel.getByRole("combobox", { name: "Only rows where, for every analysis" });
  await box.pressSequentially("do");
  await box.press("Tab");
  await box.pressSequentially(" > * 2");
  await expectText(bench.panel.locator(".formula-fault mark"), /^\*$/);
  await vscode.picture("formula");
  await box.fill("dose > 1");
  await expectText(bench.panel.locator(".strip"), /5 of 6 rows pass/);
  await box.press("Enter");
  // An edit that would leave the report unreadable is refused.
  await fill(bench.panel, "New column’s name", "__proto__");
  await fill(bench.panel, "New column’s formula", "od");
  await expectText(bench.page.locator(".notifications-toasts"), /cannot use “__proto__”/);
  await bench.command("Notifications: Clear All Notifications");
  await fill(bench.panel, "New column’s name", "twice");
  await fill(bench.panel, "New column’s formula", "od * 2");
  await choose(bench.card(), "Outcome", "twice");
  await expectText(bench.card(), /twice is 1.00 higher.*1 row outside the filter dose > 1/);
  await closeAll(bench);
});

test("Analyze Selection uses only the selected lines", async () => {
  const { bench } = vscode;
  await bench.openFile("main.csv");
  await bench.goTo(3);
  await bench.page.keyboard.press("Control+Shift+End");
  await bench.command("Gosset: Analyze Selection");
  await bench.pick("Summary");
  await expectText(bench.card().locator(".rows"), /3 rows read, 1 left out, 2 used/);
  await closeAll(bench);
});

test("bytes in another encoding get a one-click choice, and then a result", async () => {
  const { bench } = vscode;
  await bench.analyze("western.csv", "Bootstrap CI");
  await expectText(bench.panel.locator(".notice.error"), /not valid UTF-8/);
  await vscode.picture("encoding");
  await press(bench.panel, "Western (Windows-1252)");
  await expectText(answer(bench), /Mean price is 3.00/);
  await closeAll(bench);
});

test("files selected together are stacked, and a point leads to its own file", async () => {
  const { bench } = vscode;
  await bench.selectFiles("main.csv", "pr.csv");
  await bench.analyze("pr.csv", "t-test");
  await expectText(answer(bench), /2.00 higher for pr than for main/);
  await (await pointAt(bench, 7)).click();
  await expectText(bench.page.locator(".tab.active").first(), /^pr.csv/);
  await expectText(cursorStatus(bench), /Ln 3,/);
});

test("an untitled editor can be analysed", async () => {
  const { bench } = vscode;
  await closeAll(bench);
  await bench.command("File: New Untitled Text File");
  await bench.page.keyboard.type("v\n1.5\n4.5\n");
  await bench.menu(bench.page.locator(".editor-instance .view-lines").first(), "Analyze with Gosset", "Summary");
  await expectText(answer(bench), /Mean v is 3.0/);
});
