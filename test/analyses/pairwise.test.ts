import { expect, test } from "vitest";
import { guessOptions } from "../../src/analyses/start";
import { moments } from "../../src/stats/describe";
import { pairTester } from "../../src/stats/pairwise";
import { expectClose, expectRate } from "../support/close";
import { profiles } from "../support/examples";
import { answerOf, blocksOf, card, cautionsOf, cores, csv, failure, values } from "../support/run";
import { sampler } from "../support/variates";

const arms = ["vehicle", "dose 30", "dose 3", "dose 10"];
const assay = csv({ y: [9, 10, 11, 1, 2, 3, 8, 10, 11, 4, 5, 6], arm: arms.flatMap((arm) => [arm, arm, arm]) });
const byArm = { type: "pairwise", y: "y", by: "arm" };

function manyGroups(groups, size) {
  return csv({ y: sampler(1).normal(groups * size), arm: Array.from({ length: groups * size }, (_, row) => `g${row % groups}`) });
}

test("one click compares each dose with the vehicle, in dose order", async () => {
  const [offer] = blocksOf(await card(assay, byArm), "text").flatMap(({ actions = [] }) => actions);
  expect(offer).toMatchObject({ label: "Compare each with vehicle", set: { control: "vehicle" } });
  const result = await card(assay, { ...byArm, control: "vehicle" });
  expect(result.values.pairs.map(({ a, b }) => `${a} − ${b}`)).toEqual([3, 10, 30].map((dose) => `dose ${dose} − vehicle`));
  expect(answerOf(result)).toMatch(/2 of the 3 are statistically significant: dose 10 and dose 30\.$/);
});

test("doses beside a vehicle are groups, and keep their units and their order", async () => {
  const text = assay.replaceAll(/dose (\d+)/g, "$1 mg/kg");
  expect(await guessOptions("pairwise", await profiles(text))).toEqual({ y: "y", by: "arm" });
  expect((await values(text, { ...byArm, control: "vehicle" })).pairs.map(({ a }) => a)).toEqual(["3 mg/kg", "10 mg/kg", "30 mg/kg"]);
});

test("each pair enters the report's list of tests with its unadjusted p", async () => {
  const result = await card(assay, byArm);
  expect(result.headlines.map(({ p }) => p)).toEqual(result.values.pairs.map(({ p }) => p));
});

test("unadjusted tests earn a caution", async () => {
  expect(cautionsOf(await card(assay, { ...byArm, adjust: "none" }))).toMatch(/These 6 tests are not adjusted.*26%/);
});

test("a pair in which nothing varies is not tested, and the others are", async () => {
  const result = await card(csv({ a: [1, 1, 1], b: [2, 2, 2], c: [3, 5, 4] }), { type: "pairwise", columns: ["a", "b", "c"] });
  expect(result.values.tested).toBe(2);
  expect(cautionsOf(result)).toMatch(/“a − b” could not be tested/);
});

test("past 5,000 pairs, all are adjusted for and the clearest are kept, with the intervals that each has alone", async () => {
  const text = manyGroups(110, 4);
  const { tested, pairs } = await values(text, byArm);
  expect([tested, pairs.length]).toEqual([5995, 5000]);
  const [{ a, b, p, pAdjusted, ci }] = pairs.toSorted((x, y) => x.p - y.p);
  expectClose(await values(text, { type: "t-test", y: "y", by: "arm", groups: [a, b] }), { p, ci });
  expectClose(pAdjusted, Math.min(1, 5995 * p));
});

test.each([
  [assay, { ...byArm, control: "vehical" }, /Did you mean “vehicle”/],
  [`${assay}7,sham\n`, byArm, /“sham” has only 1 value/],
  [
    csv({ a: [1, 2, 4], b: [2, 5, 5] }),
    { type: "pairwise", columns: ["a", "b"], paired: true, method: "tukey" },
    /these samples are paired/,
  ],
  [manyGroups(1001, 2), byArm, /500,500 pairs, and the limit/],
])("bad input %# is named", async (text, analysis, message) => {
  expect((await failure(text, analysis)).message).toMatch(message);
});

test.each([
  ["tukey", [1, 1, 1, 1]],
  ["games-howell", [4, 2, 1, 1]],
])("all of the %s intervals cover together at their rate", async (method, sds) => {
  const { normal } = sampler(5);
  const RUNS = 400;
  let covered = 0;
  for (let run = 0; run < RUNS; run++) {
    const samples = sds.map((sd) => normal(10, 0, sd));
    const tester = await pairTester(
      samples,
      samples.map((each) => moments(each)),
      { method, paired: false, confidence: 0.8, many: false },
      cores,
    );
    const tests = samples.flatMap((_, b) => samples.slice(0, b).map((__, a) => tester(a, b)));
    const [clearest] = tests.sort((x, y) => x.rangeP() - y.rangeP());
    const [low, high] = clearest.estimate().ci;
    expect(low < 0 && high > 0).toBe(clearest.rangeP() > 0.2);
    covered += Number(clearest.rangeP() > 0.2);
  }
  expectRate(covered, RUNS, 0.8);
});
