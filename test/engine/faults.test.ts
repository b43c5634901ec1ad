import fs, { appendFileSync, truncateSync, utimesSync, writeFileSync } from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { resolve } from "node:path";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { afterEach, describe, expect, test, vi } from "vitest";
import { readShared } from "../../src/engine/file";
import { PanelEngine } from "../../src/engine/panel-engine";
import { Pool } from "../../src/engine/pool";
import { EngineClient } from "../../src/extension/engine-client";
import { EMPTY, update } from "../../src/webview/model";
import { useFolder } from "../support/cli";
import { pool } from "../support/run";

const { write, path } = useFolder();
const reportOf = (...analyses) => ({ version: 1, data: { file: "data.csv" }, analyses });
const request = (revision, file) => ({ revision, file, views: file.analyses.map((_, id) => ({ id, folds: [] })), resend: false });
const MEAN = { type: "t-test", y: "v" };
const answerIn = ({ card }) => card?.error?.message ?? card?.blocks[0].text;

function listener() {
  const cards = [];
  return { cards, event: (event) => event.kind === "card" && cards.push(event), flaws: () => undefined };
}

describe("a file that changes while it is read", () => {
  afterEach(() => {
    vi.restoreAllMocks();
    syncBuiltinESMExports();
  });

  /** Reads four bytes at a time, and makes the change after the first four of each of the first `times` attempts. */
  function readDuring(change, times = 1) {
    write("live.csv", "v\n1\n2\n3\n");
    utimesSync(path("live.csv"), 1, 1);
    const { readSync } = fs;
    vi.spyOn(fs, "readSync").mockImplementation((descriptor, bytes, offset, length, position) => {
      if (position === 4 && times-- > 0) change(path("live.csv"), times);
      return readSync(descriptor, bytes, offset, Math.min(4, length), position);
    });
    syncBuiltinESMExports();
    return Buffer.from(readShared(path("live.csv"))).toString();
  }

  test("is read whole in one version or the other, never torn", () => {
    expect(readDuring((file) => truncateSync(file, 4))).toBe("v\n1\n");
    vi.restoreAllMocks();
    expect(readDuring((file) => writeFileSync(file, "w\n7\n8\n9\n"))).toBe("w\n7\n8\n9\n");
    vi.restoreAllMocks();
    expect(readDuring((file) => writeFileSync(file, "w\n7\n8\n9\n10\n"))).toBe("w\n7\n8\n9\n10\n");
    vi.restoreAllMocks();
    expect(readDuring((file) => appendFileSync(file, "4\n"))).toMatch(/^v\n1\n2\n3\n(4\n)?$/);
  });

  test("is refused if it never holds still", () => {
    const rewrite = (file, times) => (writeFileSync(file, `w\n${times}\n8\n9\n`), utimesSync(file, times, times));
    expect(() => readDuring(rewrite, 9)).toThrow(/kept changing/);
  });
});

describe("a thread that stops", () => {
  const FATES = {
    exits: ["process.exit(1)", /stopped/],
    "runs out of memory": ["for (const all = []; ; ) all.push(new Array(1e6).fill(0.5))", /memory/],
  };

  /** A script that meets its fate on its first message, and is the real thing when it is started again. */
  function dyingOnce(name, fate, real) {
    const marker = JSON.stringify(path(`${name}.ran`));
    const first = `fs.writeFileSync(${marker}, ""); require("node:worker_threads").parentPort.on("message", () => { ${fate} })`;
    write(
      `${name}.cjs`,
      `const fs = require("node:fs"); if (fs.existsSync(${marker})) require(${JSON.stringify(resolve(real))}); else { ${first} }`,
    );
    return path(`${name}.cjs`);
  }

  test.each(Object.entries(FATES))("the engine's, which %s, is reported and replaced", async (name, [fate, said]) => {
    const heard = listener();
    const client = new EngineClient(heard, dyingOnce(name, fate, "dist/panel-thread.js"), { maxOldGenerationSizeMb: 64 });
    const supply = () => client.engine.updateFile("data.csv", { kind: "text", text: "v\n1\n2\n6\n" });
    await expect(supply()).rejects.toMatchObject({ failure: { code: "worker-stopped", message: expect.stringMatching(said) } });
    await supply();
    await client.engine.run(request(1, reportOf(MEAN)));
    expect(answerIn(heard.cards[0])).toMatch(/is 3\.0/);
    client.dispose();
  });

  test("a helper's fails its card, which works when it is run again", async () => {
    const heard = listener();
    const threads = new Pool({ threads: 2, helperScript: dyingOnce("helper", "process.exit(1)", "dist/helper-thread.js") });
    const engine = new PanelEngine(threads, heard);
    const text = `v\n${Array.from({ length: 30_000 }, (_, row) => Math.sqrt(row)).join("\n")}\n`;
    engine.updateFile("data.csv", { kind: "text", text });
    await engine.run(request(1, reportOf({ type: "bootstrap", y: "v", resamples: 5_000_000 })));
    expect(heard.cards[0].card.error.code).toBe("worker-stopped");
    await engine.run(request(2, reportOf({ type: "bootstrap", y: "v" })));
    expect(answerIn(heard.cards[1])).toMatch(/115\./);
    threads.dispose();
  });
});

describe("edits", () => {
  test("that outrun the results end on the last, and an old result never follows a newer one", async () => {
    const heard = listener();
    const engine = new PanelEngine(pool, heard);
    const runs = [];
    for (let revision = 1; revision <= 40; revision++) {
      engine.updateFile("data.csv", { kind: "text", text: `v\n${revision - 1}\n${revision}\n${revision + 1}\n` });
      runs.push(engine.run(request(revision, reportOf(MEAN, { type: "bootstrap", y: "v", resamples: 100_000 }))));
      for (let turn = 0; turn < revision % 5; turn++) await new Promise(setImmediate);
    }
    await Promise.all(runs);
    const revisions = heard.cards.map(({ revision }) => revision);
    expect(revisions).toEqual(revisions.toSorted((a, b) => a - b));
    expect(revisions.slice(-2)).toEqual([40, 40]);
    for (const event of heard.cards) expect(answerIn(event)).toContain(` ${event.revision}.0`);
  });

  test("re-run only the cards whose columns they touch", async () => {
    const heard = listener();
    const engine = new PanelEngine(pool, heard);
    const file = reportOf(MEAN, { type: "t-test", y: "w" });
    engine.updateFile("data.csv", { kind: "text", text: "v,w\n1,5\n2,6\n4,9\n" });
    await engine.run(request(1, file));
    engine.updateFile("data.csv", { kind: "changes", changes: [{ offset: 6, length: 1, text: "3" }] });
    await engine.run(request(2, file));
    expect(heard.cards.filter(({ revision, card }) => revision === 2 && card).map(({ id }) => id)).toEqual([1]);
  });

  test("show their numbers before their plots, which keep their places meanwhile", async () => {
    const events = [];
    const engine = new PanelEngine(pool, { event: (event) => events.push(event), flaws: () => undefined });
    engine.updateFile("data.csv", { kind: "text", text: "v\n1\n2\n6\n" });
    await engine.run(request(1, reportOf(MEAN)));
    engine.updateFile("data.csv", { kind: "changes", changes: [{ offset: 6, length: 1, text: "9" }] });
    await engine.run(request(2, reportOf(MEAN)));
    const results = events.filter(({ kind }) => kind === "card" || kind === "numbers");
    expect(results.map(({ kind, revision }) => `${kind} ${revision}`)).toEqual(["card 1", "numbers 2", "card 2"]);
    const [first, between, last] = [1, 2, 3].map((count) => results.slice(0, count).reduce(update, EMPTY).results[0]);
    expect(between.revision).toBe(2);
    expect(between.ahead.blocks).toEqual(last.good.blocks.map((block, at) => (block.kind === "plot" ? first.good.blocks[at] : block)));
    expect([last.good.blocks[0].text, last.ahead]).toEqual([expect.stringMatching(/is 4\.0/), undefined]);
    // A fault that overtakes the plots leaves the last whole result up.
    const fault = { kind: "card", revision: 3, id: 0, card: { error: { code: "unclosed-quote" } } };
    const stale = [results[0], results[1], fault].reduce(update, EMPTY).results[0];
    expect([stale.good, stale.ahead]).toEqual([first.good, undefined]);
    // With no plot to stand in, the card waits until it is whole.
    const collapsed = { ...results[0], card: { ...results[0].card, blocks: first.good.blocks.filter(({ kind }) => kind !== "plot") } };
    expect([collapsed, results[1]].reduce(update, EMPTY).results[0].revision).toBe(1);
  });

  test("drop a long run at once, and a quick card does not wait for it", async () => {
    const heard = listener();
    const engine = new PanelEngine(pool, heard);
    const text = `v\n${Array.from({ length: 200_000 }, (_, row) => Math.sqrt(row)).join("\n")}\n`;
    engine.updateFile("data.csv", { kind: "text", text });
    // Left to finish, this would take many times the test's limit.
    const long = engine.run(request(1, reportOf({ type: "bootstrap", y: "v", resamples: 10_000_000 }, MEAN)));
    await expect.poll(() => heard.cards.map(({ id }) => id), { timeout: 60_000 }).toEqual([1]);
    await Promise.all([long, engine.run(request(2, reportOf(MEAN)))]);
    expect(heard.cards.filter(({ revision }) => revision === 1)).toHaveLength(1);
  });

  test("leave nothing behind, 200 times over", async () => {
    setFlagsFromString("--expose-gc");
    const collect = runInNewContext("gc");
    const held = async () => {
      for (let pass = 0; pass < 3; pass++) await new Promise((resume) => setTimeout(() => resume(collect()), 80));
      const { heapUsed, arrayBuffers } = process.memoryUsage();
      return heapUsed + arrayBuffers;
    };
    const engine = new PanelEngine(pool, { event: () => undefined, flaws: () => undefined });
    const text = `v,g\n${Array.from({ length: 20_000 }, (_, row) => `${(row % 977) + 1000}.25,g${row % 2}`).join("\n")}\n`;
    engine.updateFile("data.csv", { kind: "text", text });
    let before;
    for (let revision = 1; revision <= 220; revision++) {
      if (revision === 20) before = await held();
      engine.updateFile("data.csv", { kind: "changes", changes: [{ offset: 4, length: 4, text: String(2000 + revision) }] });
      await engine.run(request(revision, reportOf({ ...MEAN, by: "g" })));
    }
    // Each version's text and columns are 0.5 MB, so keeping them would hold 100 MB.
    expect(((await held()) - before) / 2 ** 20).toBeLessThan(8);
  });
});
