import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { classSurvey } from "../../support/job-files";
import { answer, choose, chooseItem, expectText, fill, press, saveAs, useWorkbench } from "../support";

const vscode = useWorkbench({
  files: { "survey.csv": classSurvey() },
  width: 1600,
  height: 1000,
  settings: { "files.simpleDialog.enable": true },
});

async function add(bench, name) {
  const count = await bench.panel.locator("section.card").count();
  await press(bench.panel, "Add analysis");
  await bench.pick(name);
  await answer(bench, count).waitFor();
  return bench.card(count);
}

async function heightOfTwoSections(bench, card) {
  await press(card, "More options");
  await choose(card, "Data", "Values in one column");
  await choose(card, "Values", "Height (cm)");
  await choose(card, "Grouped by", "Section");
  await expectText(card.locator(".answer"), /Height is .* for Section A than for Section B/);
  await press(card, "More options");
}

test("a class survey makes one lesson", async () => {
  const { bench } = vscode;
  const { keyboard } = bench.page;
  const step = vscode.steps("lesson");
  await bench.analyze("survey.csv", "Summary");
  const heights = bench.card(0).locator("tr", { hasText: "Height (cm)" });
  await expectText(heights, /168.0.*1.72.*169/);
  await step();
  await bench.goTo(9, 5);
  await keyboard.press("Backspace");
  await expectText(heights, /170.8.*164 ?170 ?180/);

  const pulse = await add(bench, "Compare groups");
  await expectText(pulse, /14.5 higher for Pulse after.*paired t-test was used, because each row was measured twice.*line 22 ?line 35/);
  await step(1);

  await heightOfTwoSections(bench, await add(bench, "t-test"));
  await heightOfTwoSections(bench, await add(bench, "Permutation test"));
  const elsewhere = ["permutation", bench.path("survey.csv"), "--y", "Height (cm)", "--by", "Section", "--groups", "A", "--groups", "B"];
  const { stdout } = spawnSync(process.execPath, ["dist/cli.js", ...elsewhere, "--format", "sentence"], { encoding: "utf8" });
  expect((await answer(bench, 3).textContent()).replaceAll("\u00a0", " ")).toBe(stdout.trim());
  await step(3);

  const line = await add(bench, "Regression");
  await choose(line, "Predictors 1", "Pulse before");
  await expectText(answer(bench, 4), /in Pulse before/);
  const fitted = await answer(bench, 4).textContent();
  await bench.goTo(5, 7);
  await keyboard.type("1");
  await expectText(line, /influen.*line 5/i);
  await step(4);
  await keyboard.press("Control+Z");
  await expect.poll(() => answer(bench, 4).textContent()).toBe(fitted);

  const book = await add(bench, "t-test");
  await press(book, "More options");
  await choose(book, "Data", "Typed means and SDs");
  for (const [sample, summary] of [
    [1, { Mean: 20.1, SD: 2, n: 8 }],
    [2, { Mean: 17.4, SD: 4, n: 12 }],
  ])
    for (const [name, value] of Object.entries(summary)) await fill(book, `Summaries ${sample}: ${name}`, String(value));
  await expectText(book, /p = 0.062.*Welch/);
  await book.getByLabel("Assume equal variances").check();
  await expectText(book, /p = 0.096.*Student/);
  await step(5);

  await chooseItem(bench.panel, "Export, plan and compare", "Export as HTML…");
  await saveAs(bench, "lesson.html");
  const offline = await bench.browser.newPage({ offline: true });
  await offline.goto(`file://${bench.path("lesson.html")}`);
  expect(await offline.locator(".answer").count()).toBe(6);
  expect(await offline.locator("figure svg:visible").count()).toBeGreaterThan(6);
});
