import { existsSync, readFileSync } from "node:fs";
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { Workbench } from "../../scripts/editor/workbench.mjs";

export const sample = (name) => readFileSync(`media/samples/${name}`, "utf8");

/** One VS Code for the tests of a file. A failure leaves a screenshot, and so does each `picture`. */
export function useWorkbench(options) {
  const holder = { bench: undefined, picture: (name) => holder.bench.page.screenshot({ path: `.cache/screenshots/${name}.png` }) };
  /** Gives a function that pictures a job's next step, with a card at the top if it names one. */
  holder.steps = (job) => {
    let taken = 0;
    return async (card) => {
      await holder.bench.settled();
      if (card !== undefined) await holder.bench.card(card).evaluate((element) => element.scrollIntoView());
      await holder.bench.settled();
      await holder.picture(`${job}-${++taken}`);
    };
  };
  beforeAll(async () => {
    holder.bench = await Workbench.open(options);
  });
  afterEach(async ({ task }) => {
    if (task.result?.state === "fail") await holder.picture(`failed-${task.name.replace(/\W+/g, "-").slice(0, 40)}`);
    expect(holder.bench.faults).toEqual([]);
  });
  afterAll(() => holder.bench?.close());
  return holder;
}

/** Waits for an element's text to match. */
export async function expectText(locator, pattern) {
  await expect.poll(async () => (await locator.allTextContents()).join(" ").replace(/\s+/g, " ")).toMatch(pattern);
}

export const answer = (bench, card = -1) => bench.card(card).locator(".answer").first();

export async function choose(scope, label, option) {
  const select = scope.getByRole("combobox", { name: label, exact: true });
  await select.selectOption({ label: option });
}

export async function fill(scope, label, text) {
  await scope.getByLabel(label, { exact: true }).fill(text);
  await scope.getByLabel(label, { exact: true }).press("Enter");
}

export async function press(scope, name) {
  await scope.getByRole("button", { name }).first().click();
}

/** Opens one of the panel's own menus, and chooses from it. */
export async function chooseItem(scope, menu, item) {
  await press(scope, menu);
  await scope.getByRole("menuitem", { name: item, exact: true }).click();
}

export function clipboard(bench, type = "text/plain") {
  return bench.page.evaluate(async (wanted) => {
    const [item] = await navigator.clipboard.read();
    return item?.types.includes(wanted) ? (await item.getType(wanted)).text() : "";
  }, type);
}

/** Answers the save dialog, and gives what was written. */
export async function saveAs(bench, name) {
  const input = bench.page.locator(".quick-input-box input");
  await expect.poll(() => input.inputValue()).toContain(bench.folder);
  await expect
    .poll(
      async () => {
        if (await input.isVisible()) await input.fill(bench.path(name)).then(() => input.press("Enter", { delay: 200 }));
        return existsSync(bench.path(name)) && readFileSync(bench.path(name)).length;
      },
      { interval: 1000 },
    )
    .toBeGreaterThan(0);
  return readFileSync(bench.path(name));
}

/** The drawn point of the row at a place. */
export async function pointAt(bench, place, card = -1) {
  const points = bench.card(card).locator(".mark-symbol.role-mark path");
  const find = () => points.evaluateAll((all, wanted) => all.findIndex((point) => point.__data__.datum.place === wanted), place);
  await bench.card(card).locator(".plot").first().scrollIntoViewIfNeeded();
  await expect.poll(find).toBeGreaterThanOrEqual(0);
  return points.nth(await find());
}

export const cursorStatus = (bench) => bench.page.locator('[id="status.editor.selection"]');

export async function closeAll(bench) {
  await bench.command("File: Save All");
  await bench.command("View: Close All Editors");
}
