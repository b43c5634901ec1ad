import { expect, test } from "vitest";
import { guessOptions } from "../../src/analyses/start";
import { expectedCounts, marginsOf, pearson, tableDrawer } from "../../src/stats/chi-square";
import { chiSquare } from "../../src/stats/distributions/gamma";
import { Random } from "../../src/stats/random";
import { chiSquareNoncentrality } from "../../src/stats/variance-share";
import { expectClose, expectRate } from "../support/close";
import { profiles } from "../support/examples";
import { answerOf, blocksOf, card, cautionsOf, csv, expectPresentable, failure, values } from "../support/run";

const typed = (...counts) => ({ type: "contingency", counts });
const tallied = csv({ shift: ["day", "day", "night", "night"], faulty: ["no", "yes", "no", "yes"], count: [90, 10, 70, 30] });
const byShift = { type: "contingency", y: "faulty", by: "shift", count: "count" };

test("the sentence gives the shares and the strength before the p-value", async () => {
  expect(answerOf(await card(tallied, byShift))).toBe(
    "The share with faulty “yes” is 30.0% for night and 10.0% for day. " +
      "On a scale from 0 to 1, the association between faulty and shift is Cramér’s V = 0.250 (95% CI 0.111 to 0.389; p < 0.001).",
  );
});

test("a new card finds the column of counts", async () => {
  expect({ type: "contingency", ...(await guessOptions("contingency", await profiles(tallied))) }).toEqual(byShift);
});

test("a 2 × 2 table agrees with the test of two rates", async () => {
  const rates = await values(undefined, {
    type: "proportion",
    counts: [
      [10, 100],
      [30, 100],
    ],
  });
  expectClose(await values(tallied, byShift), { statistic: rates.statistic ** 2, p: rates.p, fisherP: rates.fisherP });
});

test("an empty row or column is dropped, and named", async () => {
  const result = await card(undefined, typed([90, 0, 10], [0, 0, 0], [70, 0, 30]));
  expectClose(result.values, { df: 1, statistic: 12.5 });
  expect(blocksOf(result, "text")[0].text).toMatch(/“Group 2” and “B” have no cases/);
});

test("an outcome that is expected and never seen counts as 0", async () => {
  const rolls = csv({ face: [1, 1, 1, 2, 2, 2] });
  expectClose(await values(rolls, { type: "contingency", y: "face", expected: { "1.0": 1, 2: 1, 3: 1 } }), { df: 2, statistic: 3 });
});

test("with small counts, the exact test stands beside χ² and decides the verdict", async () => {
  const result = await card(undefined, typed([3, 0], [0, 3]));
  expect(answerOf(result)).toMatch(/p = 0.014, Fisher’s exact p = 0.100\)\. The data are compatible with no association/);
  expect(cautionsOf(result)).toMatch(/All 4 expected counts are under 5/);
});

test("a larger table with small counts is simulated in one click, and not unasked", async () => {
  const entry = typed([50, 40, 30, 1, 1], [40, 50, 30, 0, 2], [30, 30, 30, 1, 0]);
  const result = await card(undefined, entry);
  expect(result.values.simulatedP).toBeUndefined();
  const [{ set }] = blocksOf(result, "caution")[0].remedies;
  expectClose((await values(undefined, { ...entry, ...set })).simulatedP, { about: result.values.p, within: 0.06 });
});

test("identical shares get no interval from 0 to 0", async () => {
  expect(answerOf(await card(undefined, typed([10, 20], [20, 40])))).toMatch(/same shares.*less than chance alone usually gives/);
});

test("a large table is cut to what can be read", async () => {
  const counts = Array.from({ length: 70 }, (_, i) => Array.from({ length: 20 }, (__, j) => (i * j) % 7));
  const result = await card(undefined, typed(...counts));
  expect(blocksOf(result, "table")[0].note).toMatch(/16 largest of 60 groups.*first 12 of 17 outcomes/);
  await expectPresentable(result);
});

test.each([
  [undefined, typed([1, 2], [3]), /row 2 has 1/],
  [undefined, typed([0, 0], [0, 0]), /no cases/],
  [undefined, typed([5, 0], [3, 0]), /Only one outcome/],
  [undefined, typed([]), /no cases/],
  [tallied, { ...byShift, by: "faulty" }, /chosen twice/],
  [tallied, { ...byShift, expected: { no: 1, yes: 1 } }, /there are groups/],
  [tallied, { ...byShift, by: undefined, expected: { no: 1, yess: 1 } }, /no share for “yes”.*Did you mean “yes”/],
  [`${tallied}day,no,-1\n`, byShift, /must hold counts, but it is -1 on line 6/],
  [csv({ a: [...Array(600).keys()], b: [...Array(600).keys()] }), { type: "contingency", y: "a", by: "b" }, /too many for a table/],
])("bad input %# is named", async (text, analysis, message) => {
  expect((await failure(text, analysis)).message).toMatch(message);
});

test("random tables keep their margins, and χ² rejects them at its level", () => {
  const observed = [
    [60, 45, 20],
    [70, 80, 31],
    [30, 41, 18],
  ];
  const expected = expectedCounts(observed);
  const draw = tableDrawer(observed, expected, new Random(1));
  expect(marginsOf(draw())).toEqual(marginsOf(observed));
  const pValues = Array.from({ length: 4000 }, () => chiSquare(4).above(pearson(draw(), expected)));
  expectRate(pValues.filter((p) => p < 0.05).length, pValues.length, 0.05);
});

test("the interval of the noncentrality covers at about its rate", () => {
  const [actual, tested] = [[[240, 200, 160]], [[200, 200, 200]]];
  const draw = tableDrawer(actual, actual, new Random(2));
  const truth = pearson(actual, tested);
  const intervals = Array.from({ length: 600 }, () => chiSquareNoncentrality(pearson(draw(), tested), 2, 0.9));
  expectRate(intervals.filter(([low, high]) => low < truth && truth < high).length, intervals.length, 0.9);
});
