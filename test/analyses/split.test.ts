import { expect, test } from "vitest";
import { card, cautionsOf, csv } from "../support/run";

const TEXT = csv({ y: [1, 2, 4, 7, 3, 5, 8, 13, 2, 3, 9, 4], site: "aaaabbbbcccc", kind: ["Red", "red", ...Array(10).fill("blue")] });
const unfolded = (result, kind) => result.blocks.filter((block) => block.kind === kind).map(({ text }) => text);

test("a split states its method, and shows its levels' cautions once, outside the folds", async () => {
  const result = await card(TEXT, { type: "bootstrap", y: "y", split: "site", seed: 5 });
  expect(unfolded(result, "method")).toEqual([expect.stringMatching(/10,000 resamples with seed 5.*Each level of site/)]);
  expect(unfolded(result, "caution")).toContainEqual(expect.stringMatching(/^For “a”, “b” and “c”: With only 4 values/));
});

test("a column of estimates has one count of decimals", async () => {
  const result = await card(csv({ a: [0.5, 0.6, 0.8, 0.7], b: [0.6, 0.9, 1, 0.8] }), { type: "t-test", columns: ["a", "b"] });
  expect(result.blocks.find(({ kind }) => kind === "table").rows.map(({ cells }) => cells[2])).toEqual(["0.65", "0.82"]);
});

test("a summary of every column points out labels that differ in case", async () => {
  expect(cautionsOf(await card(TEXT, { type: "summary" }))).toMatch(/“kind”.*differ only in case/);
});

test("a name that a map would lose is refused", async () => {
  const reference = JSON.parse('{"__proto__": "b"}');
  await expect(card(TEXT, { type: "regression", y: "y", x: ["site"], reference })).rejects.toThrow(/cannot use “__proto__”/);
});

test("cautions that differ only in their numbers are given once", async () => {
  const site = [..."aaaabbbbbcccccc"];
  const result = await card(csv({ site, v: site.map((_, row) => Math.sqrt(row)) }), { type: "bootstrap", y: "v", split: "site" });
  expect(unfolded(result, "caution").filter((text) => /With only/.test(text))).toEqual([
    expect.stringMatching(/^For “a”: With only 4 values.* Much the same holds for “b” and “c”\.$/),
  ]);
});
