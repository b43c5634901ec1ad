import { describe, expect, test } from "vitest";
import { latticeBins } from "../../src/stats/resample/bins";
import { expectClose, expectRate } from "../support/close";
import { answerOf, blocksOf, card, cautionsOf, csv, expectPresentable, failure, values } from "../support/run";
import { sampler } from "../support/variates";

const { normal, exponential } = sampler(21);

/** The values of one analysis on each of many made-up studies. */
async function studies(count, draw, analysis) {
  const all = Array.from({ length: count }, draw);
  const columns = Object.fromEntries(Object.keys(all[0]).map((name) => [name, all.flatMap((each) => [...each[name]])]));
  const study = all.flatMap((each, index) => Array.from(each.y, () => `s${index}`));
  const { splits } = await values(csv({ ...columns, study }), { ...analysis, split: "study" });
  return splits.map((split) => split.values);
}

const arms = (a, b) => ({ y: [...a, ...b], arm: [...Array.from(a, () => "a"), ...Array.from(b, () => "b")] });

describe("a 90% interval holds the truth that often", () => {
  const line = (x) => ({ x, y: normal(x.length).map((noise, row) => 2 * x[row] + noise * Math.abs(x[row])) });
  test.each([
    ["a skewed mean", 1, () => ({ y: exponential(80) }), {}],
    ["a median", Math.LN2, () => ({ y: exponential(81) }), { statistic: "median", method: "percentile" }],
    ["a ratio of means", 1, () => arms(exponential(60), exponential(70)), { by: "arm", contrast: "ratio" }],
    ["a slope with uneven noise", 2, () => line(normal(120)), { x: "x", statistic: "slope" }],
  ])("%s", async (_, truth, draw, options) => {
    const results = await studies(400, draw, { type: "bootstrap", y: "y", confidence: 0.9, resamples: 500, ...options });
    expectRate(results.filter(({ ci }) => ci[0] <= truth && truth <= ci[1]).length, results.length, 0.9, 0.01);
  });
});

describe("a true null is rejected at the level", () => {
  test.each([
    ["permutation", () => arms(exponential(12), exponential(25))],
    ["bootstrap-test", () => arms(normal(10, 0, 4), normal(30))],
  ])("%s", async (type, draw) => {
    const results = await studies(1000, draw, { type, y: "y", by: "arm", resamples: 199 });
    expectRate(results.filter(({ p }) => p <= 0.05).length, results.length, 0.05);
  });
});

test("a slowdown is found for each benchmark, and one with constant times does not break the table", async () => {
  const file = (factors) =>
    csv({
      benchmark: Object.keys(factors).flatMap((name) => new Array(200).fill(name)),
      time: Object.values(factors).flatMap((factor) => Array.from(normal(200, 100, 1), (time) => (factor ? factor * time : 5))),
    });
  const files = { "main.csv": file({ fast: 1, noop: 0, same: 1, slow: 1 }), "pr.csv": file({ fast: 0.9, noop: 0, same: 1, slow: 1.1 }) };
  const options = { y: "time", by: "file", groups: ["pr", "main"], contrast: "ratio", margin: [0.98, 1.02], split: "benchmark" };
  for (const statistic of ["median", "quantile"]) {
    const result = await card(files, { type: "bootstrap", statistic, resamples: 1000, ...options });
    expect(result.values.splits.map((split) => split.values?.verdict ?? split.error.code)).toEqual([
      "below",
      "constant",
      "inside",
      "above",
    ]);
    expect(answerOf(result)).toContain("above for “slow”");
    expect(cautionsOf(result)).toContain("No result for “noop”");
    if (statistic === "median") await expectPresentable(result);
  }
});

describe("an interval that the data cannot support says so", () => {
  test.each([
    ["too-few-rows", { y: exponential(12) }, { statistic: "quantile" }],
    ["degenerate", { y: [1, ...new Array(40).fill(2), 3] }, { statistic: "median" }],
    ["degenerate", { y: [1, 2, 4], x: [1, 2, 3] }, { x: "x", statistic: "slope" }],
    ["degenerate", arms([1, 2, 3, 4], [-2, 1, 2, 0]), { by: "arm", contrast: "ratio" }],
    ["not-positive", { y: [1, 0, 2] }, { statistic: "geometric-mean" }],
  ])("%s: case %#", async (code, columns, options) => {
    expect(await failure(csv(columns), { type: "bootstrap", y: "y", resamples: 1000, ...options })).toMatchObject({ code });
  });

  test("a quantile that may lie beyond all the values", async () => {
    const result = await card(csv({ y: exponential(30) }), { type: "bootstrap", y: "y", statistic: "quantile" });
    expect(cautionsOf(result)).toContain("at least 72");
  });
});

test.each([
  ["bootstrap", { statistic: "sd" }, ["se", "ci"]],
  ["permutation", {}, ["p"]],
  ["bootstrap-test", {}, ["p"]],
])("a large offset changes no %s", async (type, options, names) => {
  const { y, arm } = arms(
    normal(30).map((value) => Math.round(8 * value)),
    normal(30).map((value) => Math.round(8 * value)),
  );
  const run = (offset) => values(csv({ y: y.map((value) => value + offset), arm }), { type, y: "y", by: "arm", ...options });
  const [plain, shifted] = [await run(0), await run(1e9)];
  for (const name of names) expectClose(shifted[name], plain[name], 1e-6);
});

test.each(["permutation", "bootstrap-test"])("a simulated p of %s is never 0, and the card says how it was drawn", async (type) => {
  const result = await card(csv(arms(normal(30), normal(30, 50))), { type, y: "y", by: "arm", resamples: 999, seed: 7 });
  expect(result.values.p).toBe(0.001);
  expect(blocksOf(result, "method")[0].text).toMatch(/999 .* seed 7.*Monte Carlo error/);
  expect(result.blocks.map(({ text }) => text).join("\n")).toMatch(
    type === "permutation" ? /the same distribution, not only/ : /only that .* same mean/,
  );
});

test("another seed gives other digits", async () => {
  const run = (seed) => values(csv({ y: [3, 1, 4, 1, 5, 9, 2, 6] }), { type: "bootstrap", y: "y", seed });
  expect((await run(1)).se).not.toBe((await run(2)).se);
});

test("the resampled means of a 0/1 outcome are binned without gaps", () => {
  const counts = latticeBins(Float64Array.from({ length: 120 }, (_, step) => 0.3 + step / 400)).map(({ count }) => count);
  expect(counts).toEqual(new Array(40).fill(3));
});

test("a bootstrap test warns when a few values decide the mean", async () => {
  const run = async (y) => cautionsOf(await card(csv({ y }), { type: "bootstrap-test", y: "y", mu: 5, resamples: 2000 }));
  expect(await run([...exponential(60), 80, 200])).toContain("long tail");
  expect(await run(exponential(60))).toBe("");
});
