import { appendFileSync } from "node:fs";
import { expect, test } from "vitest";
import { answer, choose, closeAll, expectText, press, sample, useWorkbench } from "./support";

const TRIAL = "time (s),arm,site\n10,drug,a\n12,drug,b\n11,drug,c\n15,placebo,a\n17,placebo,b\n16,placebo,c\n";
const vscode = useWorkbench({ files: { "trial.csv": TRIAL, "calibration.csv": sample("calibration.csv"), "log.csv": "ms\n1.5\n2.5\n" } });

test("a right-click gives a result, which follows typing and survives a half-typed row", async () => {
  const { bench } = vscode;
  await bench.analyze("trial.csv", "t-test");
  await expectText(answer(bench), /Mean time is 5.00 s lower for drug than for placebo/);
  await bench.settled();
  expect(await bench.card().locator(".mark-symbol.role-mark path").count()).toBeGreaterThanOrEqual(6);

  await bench.goTo(8);
  await bench.page.keyboard.type("3,drug,a");
  await expectText(answer(bench), /7.0 s lower/);
  await bench.page.keyboard.type('\n4,"dru');
  await expectText(bench.card().locator(".notice.stale"), /last good result.*quote that opens on line 9/);
  await expectText(answer(bench), /7.0 s lower/);
  await vscode.picture("stale");
  await bench.page.keyboard.type('g",b');
  await expectText(answer(bench), /8.0 s lower/);
  expect(await bench.card().locator(".notice.stale").count()).toBe(0);
});

test("options re-run the card, and of three groups the panel picks two and says so", async () => {
  const { bench } = vscode;
  await press(bench.card(), "Swap");
  await expectText(answer(bench), /8.0 s higher for placebo/);
  await choose(bench.card(), "Grouped by", "site");
  await expectText(bench.card(), /This uses 2 of the 3 groups in “site”, and leaves out “c”/);
  await press(bench.panel, "Undo");
  await expectText(answer(bench), /8.0 s higher for placebo/);
});

test("cards are duplicated, moved, collapsed and removed, and come back after closing and reloading", async () => {
  const { bench } = vscode;
  const titles = bench.panel.locator("section.card h2");
  await bench.analyze("trial.csv", "Bootstrap CI");
  await expectText(bench.card(1), /10,000 resamples/);
  await press(bench.card(1), "Duplicate");
  await expectText(titles, /^ ?t-test Bootstrap CI Bootstrap CI$/);
  await press(bench.card(0), "Move down");
  await expectText(titles, /^ ?Bootstrap CI t-test Bootstrap CI$/);
  await press(bench.card(2), "Remove");
  await press(bench.card(0), "Bootstrap CI");
  await expect.poll(() => bench.card(0).locator("table").count()).toBe(0);

  await closeAll(bench);
  await bench.analyze("trial.csv", "Open Report");
  await expectText(answer(bench, 1), /8.0 s higher for placebo/);
  await bench.reload();
  await expectText(answer(bench, 1), /8.0 s higher for placebo/);
  await closeAll(bench);
});

test("an edit keeps the scroll position, the focus and the drawn plot", async () => {
  const { bench } = vscode;
  await bench.analyze("calibration.csv", "Regression");
  await bench.settled();
  const body = bench.panel.locator("body");
  await body.evaluate(() => {
    scrollTo(0, 150);
    window.blanks = 0;
    new MutationObserver(() => (window.blanks += Number(!document.querySelector(".plot svg")))).observe(document.body, {
      childList: true,
      subtree: true,
    });
  });
  await bench.goTo(26);
  await bench.page.keyboard.type("24,1.01", { delay: 60 });
  await expectText(bench.card().locator(".rows"), /25 rows read and used/);
  await bench.settled();
  expect(await body.evaluate(() => [scrollY, window.blanks, document.hasFocus()])).toEqual([150, 0, false]);
  await closeAll(bench);
});

test("changes on disk are followed, and a half-written last line is held back", async () => {
  const { bench } = vscode;
  await bench.analyze("log.csv", "Summary");
  await expectText(answer(bench), /Mean ms is 2.00?/);
  appendFileSync(bench.path("log.csv"), "5\n1");
  await expectText(bench.panel.locator(".strip"), /3 rows.*unfinished last line is held back/);
  appendFileSync(bench.path("log.csv"), "1\n");
  await expectText(answer(bench), /Mean ms is 5.0/);
  await closeAll(bench);
});

test("a file over 50 MB is read from disk", async () => {
  const { bench } = vscode;
  const padding = "x".repeat(100);
  bench.write("large.csv", `v,arm,note\n${`1.5,a,${padding}\n2.5,a,${padding}\n4.5,b,${padding}\n5.5,b,${padding}\n`.repeat(130_000)}`);
  await bench.analyze("large.csv", "t-test");
  await expectText(answer(bench), /3.0+ lower for arm = a/);
  await expectText(bench.card().locator(".rows"), /520,000 rows read and used/);
});

test("a long run shows progress, holds up no other card, and can be cancelled", async () => {
  const { bench } = vscode;
  await closeAll(bench);
  bench.write("long.csv", `v\n${Array.from({ length: 200_000 }, (_, row) => Math.sqrt(row)).join("\n")}\n`);
  const analyses = [{ type: "bootstrap", y: "v", resamples: 10_000_000 }, { type: "summary" }];
  bench.write("long.gosset.json", JSON.stringify({ version: 1, data: { file: "long.csv" }, analyses }));
  await bench.openFile("long.gosset.json");
  await expectText(answer(bench, 1), /Mean v is 298/);
  await bench.card(0).getByRole("progressbar").waitFor();
  await vscode.picture("progress");
  await press(bench.card(0), "Cancel");
  await expectText(bench.card(0), /cancelled.*Run again/i);
});
