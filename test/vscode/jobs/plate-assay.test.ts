import { expect, test } from "vitest";
import { plateAssay } from "../../support/job-files";
import { answer, choose, chooseItem, clipboard, cursorStatus, expectText, fill, pointAt, press, saveAs, useWorkbench } from "../support";

const vscode = useWorkbench({
  files: { "plate.csv": plateAssay() },
  width: 1600,
  height: 1000,
  settings: { "files.simpleDialog.enable": true },
});

test("a plate assay becomes a figure and a paragraph", async () => {
  const { bench } = vscode;
  const step = vscode.steps("plate");
  await bench.analyze("plate.csv", "Compare groups");
  await expectText(bench.panel.locator(".strip"), /90 rows, 5 columns · semicolon-separated · decimal commas · header on line 3/);
  await expectText(bench.page.locator('[id="status.problems"]'), /0 +1/);
  await step();

  await press(bench.panel, "Filter rows or add columns");
  await fill(bench.panel, "New column’s name", "Log change");
  await fill(bench.panel, "New column’s formula", "log(`IL-6 day 7 [pg/mL]` / `IL-6 day 0 [pg/mL]`)");
  await choose(bench.card(), "Outcome", "Log change");
  await expectText(answer(bench), /Log change/);
  await step();
  await press(bench.panel, "1 new column");

  await press(bench.card(), /\d cautions/);
  await expectText(bench.card(), /90 rows come from only 30 different values of “Mouse”/);
  await press(bench.card(), "Average within each Mouse");
  await expectText(bench.card(), /one mean for each Mouse/);
  await step();

  await press(bench.card(), "Duplicate");
  await press(bench.card(0), "Each against vehicle");
  await expectText(
    bench.card(0).locator("table").first(),
    /1 mg\/kg − vehicle.*3 mg\/kg − vehicle.*10 mg\/kg − vehicle.*30 mg\/kg − vehicle/,
  );
  await step(0);
  for (const position of [4, 3, 1]) {
    await press(bench.card(1), `Remove groups ${position}`);
    await bench.settled();
  }
  await expectText(answer(bench, 1), /for 3 mg\/kg than for vehicle/);
  await step(1);

  // The odd mouse's point leads to its first well, and the odd well is the next.
  const before = await answer(bench, 1).textContent();
  await (await pointAt(bench, 40, 1)).click();
  await expectText(cursorStatus(bench), /Ln 40,/);
  await bench.page.keyboard.press("ArrowRight");
  for (const key of ["ArrowDown", "End", "Backspace", "Backspace", "Backspace"]) await bench.page.keyboard.press(key);
  await bench.page.keyboard.type(",96");
  await expect.poll(() => answer(bench, 1).textContent()).not.toBe(before);
  await expectText(bench.page.locator(".tab.dirty"), /plate.csv/);
  await step(1);

  await bench.goTo(44);
  await bench.command("Gosset: Exclude This Row");
  await expectText(bench.page.locator(".quick-input-title"), /Well is “D5”/);
  await bench.page.keyboard.type("contaminated\n");
  await expectText(bench.card(1).locator(".rows"), /1 row excluded where Well is “D5” \(contaminated\) line 44/);
  const sentence = await answer(bench, 1).textContent();
  await bench.goTo(4);
  for (const key of ["Control+Shift+End", "Shift+ArrowLeft"]) await bench.page.keyboard.press(key);
  await bench.command("Sort Lines Descending");
  await expectText(bench.card(1).locator(".rows"), /“D5” \(contaminated\) line 53/);
  expect(await answer(bench, 1).textContent()).toBe(sentence);
  await step(1);

  await chooseItem(bench.card(1), "Save this plot", "Save as SVG…");
  expect((await saveAs(bench, "figure.svg")).toString()).toMatch(/<svg[^]*contaminated/);
  await chooseItem(bench.card(1), "Copy or save", "Copy the sentence in APA style");
  await expect.poll(() => clipboard(bench)).toMatch(/3 mg\/kg.*t\(\d.*contaminated/);
  await chooseItem(bench.card(0), "Copy this table", "Copy as rich text");
  await expect.poll(() => clipboard(bench, "text/html")).toMatch(/<table[^]*30 mg\/kg − vehicle/);
  await step(0);
});
