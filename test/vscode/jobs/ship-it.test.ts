import { expect, test } from "vitest";
import { dailyConversions, revenue } from "../../support/job-files";
import { answer, choose, chooseItem, clipboard, closeAll, expectText, fill, press, useWorkbench } from "../support";

const vscode = useWorkbench({ files: { "daily.csv": dailyConversions(), "revenue.csv": revenue() }, width: 1600, height: 1000 });

test("an A/B test is planned, read, followed and shared", async () => {
  const { bench } = vscode;
  const step = vscode.steps("ship");
  await bench.command("Gosset: Power and Sample Size");
  await choose(bench.card(), "Test", "Two rates (A/B test)");
  await fill(bench.card(), "Baseline (0.04 = 4%)", "4%");
  await expectText(answer(bench), /You need 39,475 in each group.*a 10% lift/);
  await step();
  await closeAll(bench);

  await bench.analyze("daily.csv", "Compare groups");
  await press(bench.panel, "Filter rows or add columns");
  await fill(bench.panel, "Only rows where, for every analysis", 'date > "2026-05-04"');
  await expectText(bench.card(), /0.59 percentage points higher.*p = 0.023.*\+14.8%.*551 ?11,985.*482 ?12,040.*98.8%/);
  await press(bench.panel, /Only rows where date/);
  await step();

  await press(bench.card(), "Duplicate");
  await press(bench.card(1), "More options");
  await choose(bench.card(1), "Repeat for each", "platform");
  await expectText(bench.card(1).locator("table"), /Holm p.*desktop.*mobile/);
  await expectText(bench.card(1).locator('[data-plot="splits"] svg'), /desktop.*mobile/);
  await step(1);

  await bench.analyze("revenue.csv", "Bootstrap CI");
  await expectText(bench.card(), /Mean revenue is 0.\d+ higher for new than for control.*300,000 rows read and used/);
  await step();

  await bench.analyze("daily.csv", "Open Report");
  bench.write("daily.csv", dailyConversions(true));
  await expectText(bench.card(0), /826 ?17,985.*719 ?18,040/);
  await step(0);

  await chooseItem(bench.panel, "Export, plan and compare", "Copy the report as Markdown");
  await expect.poll(() => clipboard(bench)).toMatch(/\| new \| 826 \| 17,985 \|[^]*2026-05-04[^]*\| mobile \|/);
});
