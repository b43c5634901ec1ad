import { expect, test } from "vitest";
import { answer, choose, closeAll, expectText, fill, press, useWorkbench } from "./support";

const DAILY = "variant,visitors,conversions\nnew,6000,280\nnew,5985,271\ncontrol,6020,240\ncontrol,6020,242\n";
const WIDE = Array.from({ length: 30 }, (_, row) =>
  Array.from({ length: 15 }, (_, column) => (row === 0 ? `m${column + 1}` : Math.sin(row * row * (column + 1)).toFixed(3))).join(),
).join("\n");
const AB_TEST = { type: "proportion", y: "conversions", trials: "visitors", by: "variant", groups: ["new", "control"] };
const vscode = useWorkbench({
  height: 1100,
  files: {
    "wide.csv": WIDE,
    "daily.csv": DAILY,
    "ship.gosset.json": JSON.stringify({ version: 1, data: { file: "daily.csv" }, analyses: [AB_TEST] }),
  },
});

/** Presses a slider's thumb and moves it in steps to a share of the way along its track. `during` runs before it is let go. */
async function drag(bench, label, share, during = async () => {}) {
  const slider = bench.card().getByRole("slider", { name: `${label}, slider` });
  const { x, y, width, height } = await slider.boundingBox();
  const from = await slider.evaluate(({ min, max, value }) => (value - min) / (max - min));
  const THUMB = 16;
  const along = (part) => [x + THUMB / 2 + part * (width - THUMB), y + height / 2];
  await bench.page.mouse.move(...along(from));
  await bench.page.mouse.down();
  await bench.page.mouse.move(...along(share), { steps: 25 });
  const value = await slider.inputValue();
  await during(value);
  await bench.page.mouse.up();
  return value;
}

test("the calculator opens with no file, follows a drag, and undoes it in one step", async () => {
  const { bench } = vscode;
  await bench.command("Gosset: Distribution Calculator");
  await expectText(answer(bench), /P\(X ≤ 1.96\) = 0.975/);
  await bench.settled();
  const shading = () => bench.card().locator(".mark-area path").first().getAttribute("d");
  const before = await shading();
  const dropped = await drag(bench, "Value", 0.35, async (value) => {
    expect(Number(value)).toBeCloseTo(-1.5, 0);
    await expectText(answer(bench), new RegExp(`P\\(X ≤ ${value.replace("-", "−")}\\) = 0.0`));
    await expect.poll(shading).not.toBe(before);
    await vscode.picture("dragging");
  });
  await bench.settled();
  expect(await bench.card().getByLabel("Value", { exact: true }).inputValue()).toBe(dropped);
  await press(bench.panel, "Undo");
  await expectText(answer(bench), /P\(X ≤ 1.96\) = 0.975/);
});

test("a parameter moves by pointer and by key, and another family brings its own", async () => {
  const { bench } = vscode;
  const sd = await drag(bench, "Parameters: sd", 0.6);
  await expectText(answer(bench), new RegExp(`sd = ${sd},`));
  await choose(bench.card(), "Distribution", "Binomial");
  await expectText(answer(bench), /size = 20 and prob = 0.5, P\(X ≤ 12\) = 0.868. This includes 12 itself/);
  await bench.card().getByRole("slider", { name: "Value, slider" }).press("ArrowLeft");
  await expectText(answer(bench), /P\(X ≤ 11\) = 0.748/);
  await choose(bench.card(), "Find", "Chance between two values");
  await expectText(answer(bench), /P\(8 ≤ X ≤ 12\) = 0.737. Both bounds are included/);
});

test("power answers all three questions about a 4% baseline and a 10% lift", async () => {
  const { bench } = vscode;
  await bench.command("Gosset: Power and Sample Size");
  await expectText(answer(bench), /You need 64 in each group/);
  await choose(bench.card(), "Test", "Two rates (A/B test)");
  await fill(bench.card(), "Baseline (0.04 = 4%)", "4%");
  await expectText(answer(bench), /You need 39,475 in each group.*from 4.00% to 4.40%/);
  await choose(bench.card(), "Question", "What is my power?");
  await expectText(answer(bench), /With 39,475 in each group.*is 80.0%/);
  await choose(bench.card(), "Question", "What could I detect?");
  await expectText(answer(bench), /80% power to detect a rise from 4.00% to 4.40%/);
});

test("Bayesian rates open with no file, and the prior can be dragged", async () => {
  const { bench } = vscode;
  await bench.command("Gosset: Bayesian Rates");
  await expectText(answer(bench), /flat prior/);
  await choose(bench.card(), "Prior", "Beta");
  await expectText(answer(bench), /Beta\(2, 2\)/);
  const a = await drag(bench, ": a", 0.5);
  await expectText(answer(bench), new RegExp(`Beta\\(${a}, 2\\)`));
});

test("an A/B test leads to the plan of the next one, and to the chance of being better", async () => {
  const { bench } = vscode;
  await closeAll(bench);
  await bench.openFile("ship.gosset.json");
  await press(bench.card(0), "Plan the next study");
  // It plans for a 10% lift, and not for the 14.8% that was seen.
  await expectText(answer(bench, 1), /You need 39,475 in each group.*a 10% lift/);
  await press(bench.card(0), "Switch to Bayesian rates");
  await expectText(bench.panel.locator(".answer"), /the probability that new has the higher rate is 98.8%/);
});

test("a correlation grows into a matrix of every column in two steps", async () => {
  const { bench } = vscode;
  await closeAll(bench);
  await bench.analyze("wide.csv", "More", "Correlation");
  await press(bench.card(), "Correlate more columns");
  await choose(bench.card(), "Add to columns", "All numeric columns");
  await expectText(answer(bench), /Of 105 pairs/);
  await bench.settled();
  await vscode.picture("matrix");
  await press(bench.card(), "and 9 more");
  await bench.card().getByRole("combobox", { name: "Columns 15" }).waitFor();
});
