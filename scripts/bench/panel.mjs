// Times the panel in a real VS Code, and prints a Markdown table. npm run bench:panel -- [--rows 1000 --rows 100000]
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { parseArgs } from "node:util";
import { createVSIX } from "@vscode/vsce";
import { median } from "d3-array";
import { Workbench } from "../editor/workbench.mjs";
import { dataFile } from "./data.mjs";

const { rows: sizes } = parseArgs({ options: { rows: { type: "string", multiple: true, default: ["1000", "100000"] } } }).values;
const KEYSTROKES = 11;
/** VS Code does not show extensions a file with many more rows than this. */
const MOST_ROWS_TYPED_IN = 500_000;
const STALLS = resolve(".cache/build/stalls.txt");

const TEN_CARDS = [
  { type: "t-test", y: "y", by: "arm" },
  { type: "summary", columns: ["y", "x1"] },
  { type: "regression", y: "y", x: ["x1", "x2"] },
  { type: "anova", y: "y", by: "site" },
  { type: "rank-test", y: "y", by: "arm" },
  { type: "bootstrap", y: "y", by: "arm", statistic: "median" },
  { type: "correlation", x: "x1", y: "y2" },
  { type: "proportion", y: "hit", by: "arm" },
  { type: "logistic", y: "hit", x: ["x2"] },
  { type: "fit", y: "count" },
];

/**
 * Runs as an extension, and profiles the host's thread. When it finds the file empty, it writes there the most time that
 * Gosset's code has since taken with no rest for the thread in between.
 */
function watchStalls(path) {
  const fs = process.getBuiltinModule("node:fs");
  const session = new (process.getBuiltinModule("node:inspector").Session)();
  session.connect();
  session.post("Profiler.enable");
  session.post("Profiler.start");
  setInterval(() => {
    if (fs.readFileSync(path, "utf8") !== "") return;
    session.post("Profiler.stop", (_, { profile: { nodes, samples, timeDeltas } }) => {
      const byId = new Map(nodes.map((node) => [node.id, node]));
      for (const node of nodes) {
        node.own ||= /gosset.*extension\.js/.test(node.callFrame.url);
        for (const child of node.children ?? []) byId.get(child).own = node.own;
      }
      let [stretch, longest] = [0, 0];
      samples.forEach((id, index) => {
        const [node, time] = [byId.get(id), (timeDeltas[index + 1] ?? 0) / 1000];
        stretch = node.callFrame.functionName === "(idle)" ? 0 : stretch + (node.own ? time : 0);
        longest = Math.max(longest, stretch);
      });
      fs.writeFileSync(path, String(Math.ceil(longest)));
    });
    session.post("Profiler.start");
  }, 200);
}

async function stallWatcher() {
  const cwd = resolve(".cache/build/stall-watcher");
  mkdirSync(cwd, { recursive: true });
  const manifest = { name: "stalls", publisher: "bench", version: "0.0.0", engines: { vscode: "^1.100.0" }, main: "main.js" };
  writeFileSync(`${cwd}/package.json`, JSON.stringify({ ...manifest, activationEvents: ["onStartupFinished"], files: ["main.js"] }));
  writeFileSync(`${cwd}/main.js`, `exports.activate = () => (${watchStalls})(${JSON.stringify(STALLS)});`);
  writeFileSync(STALLS, "0");
  const { log } = console;
  console.log = () => undefined;
  await createVSIX({ cwd, packagePath: `${cwd}.vsix`, dependencies: false, skipLicense: true, allowMissingRepository: true });
  console.log = log;
  return `${cwd}.vsix`;
}

/** The longest hold since this was last called. */
async function longestHold() {
  writeFileSync(STALLS, "");
  for (let tries = 0; readFileSync(STALLS, "utf8") === ""; await pause(100))
    if (++tries > 200) throw new Error("The host gave no profile.");
  await pause(500);
  return Number(readFileSync(STALLS, "utf8"));
}

/** In the panel: the times at which the first card's numbers, and then its plot, next change. */
function nextChanges(card) {
  const changeIn = (selector) =>
    new Promise((changed, failed) => {
      setTimeout(() => failed(new Error(`${selector} did not change`)), 10_000);
      // A plot's own class and label change before anything is drawn.
      const isDrawn = ({ type, target, attributeName }) =>
        type !== "attributes" || (target instanceof SVGElement && attributeName !== "class");
      const watcher = new MutationObserver((changes) => changes.some(isDrawn) && (watcher.disconnect(), changed(Date.now())));
      watcher.observe(card.querySelector(selector), { subtree: true, childList: true, characterData: true, attributes: true });
    });
  window.changes = Promise.all([changeIn("table"), changeIn(".plot")]);
}

async function typing(bench, line) {
  await bench.settled();
  await bench.goTo(line, readFileSync(bench.path("data.csv"), "utf8").split("\n", line).at(-1).indexOf(".") + 1);
  await bench.page.evaluate(() => addEventListener("keydown", () => (window.pressed = Date.now()), true));
  const times = [];
  for (let stroke = 0; stroke < KEYSTROKES; stroke++) {
    await bench.card(0).evaluate(nextChanges);
    await bench.page.keyboard.press(stroke % 2 ? "Backspace" : "9");
    const changes = await bench.card(0).evaluate(() => window.changes);
    const pressed = await bench.page.evaluate(() => window.pressed);
    times.push(changes.map((time) => time - pressed));
    await bench.settled();
  }
  await bench.command("File: Revert File");
  return [0, 1].map((part) => median(times, (time) => time[part]));
}

async function firstResult(bench) {
  await bench.page.evaluate(() => addEventListener("mouseup", () => (window.chosen = Date.now()), true));
  await bench.analyze("data.csv", "t-test");
  await bench.card(0).locator(".answer").waitFor();
  return Date.now() - (await bench.page.evaluate(() => window.chosen));
}

const extensions = [await stallWatcher()];
console.log(
  "| Rows | Right-click to result | Cards | Keystroke to numbers | To plot | Longest hold of the host |\n|--:|--:|--:|--:|--:|--:|",
);
for (const rows of sizes.map(Number)) {
  const ten = JSON.stringify({ version: 1, data: { file: "data.csv" }, analyses: TEN_CARDS.map((card) => ({ ...card, digits: 8 })) });
  const prepare = (folder) => copyFileSync(dataFile(rows), `${folder}/data.csv`);
  const bench = await Workbench.open({ files: { "ten.gosset.json": ten }, prepare, extensions, settings: { "gosset.digits": 8 } });
  const report = async (...cells) => {
    const [first, cards, ...times] = [...cells, await longestHold()];
    console.log(
      `| ${[rows.toLocaleString("en-US"), first && `${first} ms`, cards, ...times.map((time) => time && `${time} ms`)].join(" | ")} |`,
    );
  };
  try {
    if (rows <= MOST_ROWS_TYPED_IN) await bench.openFile("data.csv");
    await bench.page.waitForTimeout(6000);
    const first = await firstResult(bench);
    if (rows > MOST_ROWS_TYPED_IN) await report(first, 1, "", "");
    else {
      await bench.card().getByRole("combobox", { name: "Values" }).selectOption({ label: "y" });
      await report(first, 1, ...(await typing(bench, rows / 2)));
      await bench.page.locator(".tab", { hasText: "Gosset: data.csv" }).click();
      await bench.command("View: Close Editor");
      await bench.menu(bench.inExplorer("ten.gosset.json"), "Open to the Side");
      await bench.settled();
      await report("", 10, ...(await typing(bench, rows / 2)));
    }
  } catch (error) {
    await bench.page.screenshot({ path: ".cache/screenshots/failed-bench.png" });
    throw error;
  } finally {
    await bench.close();
  }
}
