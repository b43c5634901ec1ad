import { spawnSync } from "node:child_process";
import { appendFileSync } from "node:fs";
import { expect, test } from "vitest";
import { benchmarks } from "../../support/job-files";
import { answer, choose, chooseItem, clipboard, expectText, fill, press, useWorkbench } from "../support";

const vscode = useWorkbench({ files: { "main.csv": benchmarks("main"), "pr.csv": benchmarks("pr") }, width: 1600, height: 1000 });

test("two benchmark files show what the change slowed down, and fail the build", async () => {
  const { bench } = vscode;
  const step = vscode.steps("slowdown");
  await bench.selectFiles("main.csv", "pr.csv");
  await bench.analyze("pr.csv", "Compare groups");
  await expectText(answer(bench), /pr − main, for each of the 3 levels of benchmark/);
  // Pairs would number 120.
  await expectText(bench.card().locator("table"), /parse ?240/);
  await step();

  await press(bench.panel, "Add analysis");
  await bench.pick("Summary");
  await press(bench.card(1), "More plots of “time (ms)”");
  await bench.card(1).locator('[data-plot^="order"]').scrollIntoViewIfNeeded();
  await bench.card(1).locator('[data-plot^="order"] svg').waitFor();
  await step();
  await press(bench.panel, "Filter rows or add columns");
  await fill(bench.panel, "Only rows where, for every analysis", "run > 5");
  await press(bench.panel, /690 rows left/);
  await press(bench.card(1), "Remove");

  await press(bench.panel, "Add analysis");
  await bench.pick("Bootstrap CI");
  await expectText(bench.card(1).locator("h2"), /Bootstrap/);
  await choose(bench.card(1), "Statistic", "Median");
  await press(bench.card(1), "More options");
  await choose(bench.card(1), "Compare by", "Ratio");
  await choose(bench.card(1), "Repeat for each", "benchmark");
  await fill(bench.card(1), "Margin: Low", "0.98");
  await fill(bench.card(1), "Margin: High", "1.02");
  await expectText(bench.card(1).locator("table"), /parse ?230 ?1.09.*above.*render ?230.*inside/);
  await expectText(bench.card(1), /No result for “noop”/);
  await step(1);
  await press(bench.card(1), "Duplicate");
  await choose(bench.card(2), "Statistic", "Quantile");
  await fill(bench.card(2), "Quantile", "0.95");
  await expectText(answer(bench, 2), /95th percentile.*above for “parse”/);
  await step(2);

  appendFileSync(bench.path("pr.csv"), "parse,121,131.20\nparse,122,1");
  await expectText(bench.panel.locator(".strip"), /721 rows.*unfinished last line is held back/);
  await expectText(bench.card(1).locator("table"), /parse ?231 ?1.09/);
  await step(0);
  appendFileSync(bench.path("pr.csv"), "30.90\n");
  await expectText(bench.card(1).locator("table"), /parse ?232 ?1.09/);

  await chooseItem(bench.card(1), "Copy this table", "Copy as Markdown");
  await expect.poll(() => clipboard(bench)).toMatch(/\| parse \| 232 \|.*\| above \|[^]*run > 5/);
  await press(bench.panel, "Save analysis");
  await expectText(bench.panel.locator("h1"), /main-pr.gosset.json/);
  await step(1);
  const inCi = (verdict) =>
    spawnSync(process.execPath, ["dist/cli.js", "run", bench.path("main-pr.gosset.json"), "--fail-on", verdict]).status;
  expect([inCi("above"), inCi("below")]).toEqual([3, 0]);
});
