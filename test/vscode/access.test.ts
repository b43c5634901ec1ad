import { readFileSync } from "node:fs";
import axe from "axe-core";
import { expect, test } from "vitest";
import { answer, expectText, press, useWorkbench } from "./support";

const stored = (name) => [name, readFileSync(`test/engine/version-1/${name}`)];
const vscode = useWorkbench({ files: Object.fromEntries(["every.gosset.json", "trial.csv"].map(stored)) });

async function violations(bench) {
  const body = bench.panel.locator("body");
  await body.evaluate(`${axe.source}; undefined`);
  return body.evaluate(async () => {
    const found = await window.axe.run(document, { iframes: false, resultTypes: ["violations"] });
    return found.violations.map(({ id, nodes }) => `${id} (${nodes.length}): ${nodes[0].html.slice(0, 150)} ${nodes[0].failureSummary}`);
  });
}

test("plots out of view are not drawn, and every plot has a text alternative", async () => {
  const { bench } = vscode;
  await bench.openFile("every.gosset.json");
  await bench.settled();
  expect(await bench.panel.locator("section.card .answer").count()).toBe(24);
  expect(await bench.card(0).locator(".plot svg").count()).toBeGreaterThan(0);
  expect(await bench.card(23).locator(".plot svg").count()).toBe(0);
  const alternatives = await bench.panel.locator(".plot").evaluateAll((plots) => plots.map((plot) => plot.ariaLabel));
  expect(alternatives.filter((text) => text.length < 20)).toEqual([]);
});

test.each(["light", "dark", "contrast"])("axe finds nothing in any card, with its options open (%s)", async (theme) => {
  const { bench } = vscode;
  await bench.setTheme(theme);
  await bench.panel.locator(":is(.more, .strip > .disclosure)[aria-expanded=false]").evaluateAll(async (buttons) => {
    for (const button of buttons) await Promise.resolve(button.click()).then(() => new Promise((resume) => setTimeout(resume)));
  });
  await bench.settled();
  await vscode.picture(`options-${theme}`);
  expect(await violations(bench)).toEqual([]);
});

test("a card can be changed, copied and removed from the keyboard alone", async () => {
  const { bench } = vscode;
  const { keyboard } = bench.page;
  const focused = () =>
    bench.panel.locator("body").evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent.trim());
  const tabTo = async (name, key = "Tab") => {
    for (let presses = 0; (await focused()) !== name; presses++) {
      expect(presses, `tabbing to ${name}`).toBeLessThan(25);
      await keyboard.press(key);
    }
  };
  await bench.card(3).getByRole("button", { name: "The main result" }).focus();
  await tabTo("Swap");
  await keyboard.press("Enter");
  await expectText(answer(bench, 3), /lower for placebo/);
  expect(await focused()).toBe("Swap");
  await bench.settled();
  await tabTo("Copy or save", "Shift+Tab");
  for (const key of ["Enter", "ArrowDown"]) await keyboard.press(key);
  expect(await focused()).toBe("Copy the sentence in APA style");
  await keyboard.press("Escape");
  await tabTo("Remove");
  await keyboard.press("Enter");
  await expect.poll(() => bench.panel.locator("section.card").count()).toBe(23);
  await press(bench.panel, "Undo");
  await expectText(bench.card(3), /The main result/);
});
