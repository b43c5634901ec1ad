import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { afterAll, beforeAll, expect, test } from "vitest";
import { Cancelled } from "../../src/base/cores";
import { checkAnalysisFile } from "../../src/engine/analysis-file";
import { Pool } from "../../src/engine/pool";
import { Session } from "../../src/engine/session";
import { bytesOf, csv } from "../support/run";
import { sampler } from "../support/variates";

const folder = mkdtempSync(join(tmpdir(), "gosset-threads-"));
const helperScript = join(folder, "helper.cjs");
beforeAll(() => void buildSync({ entryPoints: ["src/engine/helper-thread.ts"], outfile: helperScript, bundle: true, platform: "node" }));
afterAll(() => rmSync(folder, { recursive: true }));

const { exponential, integers } = sampler(8);
const content = { bytes: bytesOf(csv({ y: exponential(2100), x: exponential(2100), arm: integers(2100, 2), site: integers(2100, 6) })) };
const run = (session, analyses, request = {}) =>
  session.run(checkAnalysisFile({ version: 1, data: { file: "data.csv" }, analyses }), { sight: () => undefined, ...request });

const PAIRS = { columns: ["y", "x"], paired: true };
const ONE_OF_EACH_KERNEL = [
  { type: "bootstrap", y: "y" },
  { type: "bootstrap", y: "y", statistic: "median", resamples: 25_000 },
  { type: "bootstrap", y: "y", statistic: "trimmed-mean", resamples: 2000 },
  { type: "bootstrap", y: "y", x: "x", statistic: "slope", resamples: 4000 },
  { type: "bootstrap", ...PAIRS, statistic: "median", contrast: "ratio", resamples: 4000 },
  { type: "permutation", y: "y", by: "arm" },
  { type: "permutation", y: "y", by: "arm", statistic: "median" },
  { type: "permutation", ...PAIRS, statistic: "median" },
  { type: "permutation", y: "y", x: "x", statistic: "correlation", resamples: 2000 },
  { type: "bootstrap-test", y: "y", by: "arm" },
  { type: "pairwise", y: "y", by: "site", method: "mann-whitney" },
  { type: "sampling", y: "y", sizes: [200], replace: false },
];

/** Shares every job, however short. */
class SharingPool extends Pool {
  cores(watch) {
    const cores = super.cores(watch);
    return { ...cores, map: (kernel, input, { chunks }) => cores.map(kernel, input, { chunks, milliseconds: Infinity }) };
  }
}

async function valuesOn(threads) {
  const pool = new SharingPool({ threads, helperScript });
  const session = new Session(async () => content, pool);
  try {
    // A helper takes a while to start, and this gives it that while.
    await run(session, [{ type: "bootstrap", y: "x", resamples: threads > 1 ? 200_000 : 100 }]);
    return (await run(session, ONE_OF_EACH_KERNEL)).cards.map(({ values, error }) => values ?? error);
  } finally {
    pool.dispose();
  }
}

test("the same seed gives the same digits on 1, 2 and 5 threads", { timeout: 120_000 }, async () => {
  const alone = await valuesOn(1);
  expect(alone.filter(({ code }) => code)).toEqual([]);
  expect(await valuesOn(2)).toEqual(alone);
  expect(await valuesOn(5)).toEqual(alone);
});

test("a long run reports progress, holds up no other card, and is dropped by an edit", async () => {
  const session = new Session(async () => content, new Pool({ threads: 1, helperScript }));
  const long = { type: "permutation", y: "y", x: "x", statistic: "correlation", resamples: 1_000_000 };
  const [shares, done] = [[], []];
  let edited;
  const first = await run(session, [long, { type: "bootstrap", y: "y", resamples: 500 }], {
    onCard: (index) => done.push(index),
    onProgress(index, share) {
      if (index === 0 && shares.push(share) > 2 && done.length > 0) edited ??= run(session, [{ ...long, resamples: 100 }]);
    },
  });
  expect(done).toEqual([1, 0]);
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  expect(first.cards[0].error.code).toBe("cancelled");
  expect((await edited).cards[0].values.resamples).toBe(100);
});

test("a cancelled job takes no more chunks", async () => {
  const stop = new AbortController();
  const cores = new Pool({ threads: 1, helperScript }).cores({ signal: stop.signal, onProgress: () => stop.abort() });
  const job = cores.map({ name: "idle", run: () => 0 }, undefined, { chunks: 1e7, milliseconds: 0 });
  await expect(job).rejects.toBeInstanceOf(Cancelled);
});
