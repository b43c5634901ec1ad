import { expect, test } from "vitest";
import { occasionsAmong } from "../../src/analyses/shared/options/guess";
import { allBlocks, answerOf, blocksOf, card, cautionsOf, csv, values } from "../support/run";
import { sampler } from "../support/variates";

const columns = ["a", "b"];
const holdsOf = (result) => allBlocks(result.blocks).find(({ id }) => id === "holds").blocks;

test.each([
  [
    ["Height", "Pulse after", "Pulse before"],
    ["Pulse before", "Pulse after"],
  ],
  [
    ["posttest", "pretest", "pressure"],
    ["pretest", "posttest"],
  ],
  [
    ["scorePre", "scorePost"],
    ["scorePre", "scorePost"],
  ],
  [
    ["bp_week_1", "bp_week_4", "hr_week_1"],
    ["bp_week_1", "bp_week_4"],
  ],
  [["weight before", "pulse after", "postcode"], []],
])("the occasions among %j", (names, found) => expect(occasionsAmong(names)).toEqual(found));

test("columns that move together earn the offer to pair them, gaps or not", async () => {
  const a = [10, 20, "", 40, 50, 60, 70, 80];
  expect(cautionsOf(await card(csv({ a, b: [12, 21, 33, 44, 51, "", 72, 85] }), { type: "t-test", columns }))).toMatch(/should be paired/);
  expect(cautionsOf(await card(csv({ a, b: [51, 21, 85, 72, 12, "", 33, 44] }), { type: "t-test", columns }))).not.toMatch(/paired/);
});

test("the fold sets three methods side by side, and names the row that decides", async () => {
  const text = csv({ a: [5.1, 5.9, 6.2, 5.5, 6.4, 5.8, 0.5], b: [4.1, 4.9, 4.4, 5.0, 4.2, 4.6, 4.7] });
  const [methods, , row] = holdsOf(await card(text, { type: "t-test", columns }));
  expect(methods.rows.map(({ cells }) => cells[0])).toEqual(["t-test (means)", "Rank test (shift)", "Bootstrap (means)"]);
  expect(row).toMatchObject({ text: expect.stringMatching(/Without the row with 0.5 for “a”, .* becomes/), places: [8] });
});

test("a rank test that cannot be significant does not count against the others", async () => {
  const [, verdict] = holdsOf(await card(csv({ a: [14.2, 16.1, 15.3], b: [11.9, 13.4, 12.2] }), { type: "t-test", columns }));
  expect(verdict).toEqual({ kind: "check", text: "The t-test and the bootstrap find an effect, in the same direction." });
});

test("a rank test warns when the means point the other way", async () => {
  const a = [...Array(60).fill(0), ...Array(40).fill(1)];
  const b = [...Array(95).fill(0), 50, 60, 70, 80, 90];
  expect(cautionsOf(await card(csv({ a, b }), { type: "rank-test", columns }))).toMatch(/means point the other way/);
});

test("a rank test of several groups has an interval for its effect, and its pairs", async () => {
  const text = csv({ a: [1, 4, 2, 6, 3], b: [5, 8, 7, 11, 9], c: [10, 14, 12, 13, 15] });
  for (const paired of [false, true]) {
    const result = await card(paired ? text.replace("1,5", "5,1") : text, { type: "rank-test", columns: ["a", "b", "c"], paired });
    const { effectCi, epsilonSquared, kendallsW } = result.values;
    expect(effectCi[0]).toBeLessThan(epsilonSquared ?? kendallsW);
    expect(effectCi[1]).toBeGreaterThan(epsilonSquared ?? kendallsW);
    expect(blocksOf(result, "table").at(-1).header[0]).toBe("Pair");
  }
});

test("three against three says that it cannot be significant, with p in few digits", async () => {
  const text = csv({ a: [14.2, 16.1, 15.3], b: [11.9, 13.4, 12.2] });
  for (const type of ["ks-test", "rank-test"]) {
    const result = await card(text, { type, columns });
    expect(answerOf(result)).toContain("p = 0.100)");
    expect(cautionsOf(result)).toMatch(/no result .*could be statistically significant/);
  }
});

test("the F test's interval is shown only for samples that look normal, and never starts at 0", async () => {
  const ratioTable = async (a) =>
    blocksOf(await card(csv({ a, b: [11.9, 13.4, 12.2] }), { type: "variance-test", columns }), "table").find(
      ({ header }) => header[1] === "Ratio",
    );
  expect((await ratioTable([14.2, 16.1, 15.3])).rows[0].cells[2]).toBe("0.0370 to 56.3");
  expect(await ratioTable([1, 1.1, 1.2, 1.3, 1.4, 30])).toBeUndefined();
});

test("a paired plot runs from the second sample to the first", async () => {
  const text = csv({ before: [1, 2, 4], after: [2, 5, 6] });
  const [{ data }] = blocksOf(await card(text, { type: "t-test", columns: ["after", "before"], paired: true }), "plot");
  const joins = Object.values(data)[0];
  expect(joins.map(({ y, y2, x, x2 }) => [y, y2, x < x2])).toEqual([
    [1, 2, true],
    [2, 5, true],
    [4, 6, true],
  ]);
});

test("a huge offset changes no test", async () => {
  const { integers } = sampler(5);
  const [a, b] = [integers(25, 400), integers(25, 500)];
  const text = (offset) => csv({ a: a.map((value) => value + offset), b: b.map((value) => value + offset) });
  for (const type of ["compare", "t-test", "rank-test", "variance-test", "ks-test"]) {
    const [near, far] = [await values(text(0), { type, columns }), await values(text(1e9), { type, columns })];
    expect(far.p).toBeCloseTo(near.p, 7);
  }
});

test.each([
  [{ type: "permutation" }, "the t-test"],
  [{ type: "permutation", statistic: "median" }, "the rank test"],
  [{ type: "bootstrap-test" }, "the t-test"],
  [{ type: "bootstrap" }, "the t-test"],
  [{ type: "ks-test" }, "the rank test"],
])("%j is set beside the t, rank and bootstrap answers", async (analysis, judged) => {
  const text = csv({ a: [21, 25, 23, 28, 26, 24, 27], b: [11, 15, 13, 12, 17, 14, 16] });
  const [methods, , row] = holdsOf(await card(text, { ...analysis, columns: ["a", "b"] }));
  expect(methods.rows.map(({ cells }) => [cells[0], cells.at(-1)])).toEqual([
    ["t-test (means)", "yes"],
    ["Rank test (shift)", "yes"],
    ["Bootstrap (means)", "yes"],
  ]);
  expect(row.text).toContain(judged);
});

test("a rank test and a 2 × 2 table offer to plan the next study", async () => {
  const planOf = (result) =>
    allBlocks(result.blocks)
      .flatMap(({ actions = [] }) => actions)
      .find(({ add }) => add?.type === "power").add;
  expect(planOf(await card(csv({ a: [1, 4, 3], b: [2, 6, 7] }), { type: "rank-test", columns: ["a", "b"] }))).toMatchObject({
    test: "two-sample",
    effect: 0.5,
  });
  expect(
    planOf(
      await card(undefined, {
        type: "contingency",
        counts: [
          [60, 40],
          [75, 25],
        ],
      }),
    ),
  ).toMatchObject({ test: "proportions", baseline: 0.25 });
});

test("a 2 × 2 table's plan names the share that it starts from", async () => {
  const result = await card(undefined, {
    type: "contingency",
    counts: [
      [60, 40],
      [75, 25],
    ],
    names: ["new", "old"],
    outcomes: ["cured", "ill"],
  });
  expect(allBlocks(result.blocks).find(({ actions }) => actions?.[0].add?.type === "power").text).toMatch(/share of “ill” in “old”\.$/);
});
