import { expect, test } from "vitest";
import { moments } from "../../src/stats/describe";
import { meanEstimate, tTest } from "../../src/stats/t-test";
import { expectRate } from "../support/close";
import { answerOf, card, cautionsOf, csv, failure, values } from "../support/run";
import { sampler } from "../support/variates";

const trial = csv({ "time (s)": [10, 12, 11, 15, 17, 16], arm: ["drug", "drug", "drug", "placebo", "placebo", "placebo"] });
const byArm = { type: "t-test", y: "time (s)", by: "arm" };

test("the sentence gives the size, the unit and the direction before the p-value", async () => {
  expect(answerOf(await card(trial, byArm))).toBe(
    "Mean time is 5.00 s lower for drug than for placebo (95% CI 2.73 to 7.27 lower; p = 0.004).",
  );
  expect(answerOf(await card(trial, { ...byArm, groups: ["placebo", "drug"], alternative: "greater" }))).toMatch(
    /5.00 s higher for placebo .* at least 3.26 higher/,
  );
});

test("a result that is not significant says what the interval still allows", async () => {
  expect(answerOf(await card(csv({ a: [1, 5, 3], b: [2, 4, 6] }), { type: "t-test", columns: ["a", "b"] }))).toMatch(
    /lower to .* higher.*compatible with no difference, but also/,
  );
});

test("pairs go by ID and not by order, and the unmatched are listed", async () => {
  const long = csv({ id: ["a", "b", "c", "d", "c", "a", "b"], when: [1, 1, 1, 1, 2, 2, 2], v: [10, 20, 30, 40, 27, 9, 18] });
  const result = await card(long, { type: "t-test", y: "v", by: "when", pairBy: "id" });
  expect(result.values).toMatchObject({ n: 3, estimate: 2 });
  expect(result.rows).toMatchObject({ read: 7, used: 6, leftOut: [{ reason: "with no partner (id “d”)", places: [5] }] });
});

test("a repeated ID earns a caution, and averaging within it makes n count units", async () => {
  const grades = csv({ student: [1, 1, 2, 2, 3, 3, 4, 4], grade: [1, 3, 2, 4, 6, 8, 7, 9] });
  expect(cautionsOf(await card(grades, { type: "t-test", y: "grade" }))).toMatch(/8 rows come from only 4 different values of “student”/);
  expect(await values(grades, { type: "t-test", y: "grade", unit: "student" })).toMatchObject({ n: 4, estimate: 5 });
});

test.each([
  ["", byArm, /empty/],
  ["time (s),arm\n", byArm, /no rows/],
  [trial, { ...byArm, y: "tme (s)" }, /no column “tme \(s\)”. Did you mean “time \(s\)”/],
  [trial, { ...byArm, confidense: 0.9 }, /no option “confidense”. Did you mean “confidence”/],
  [trial, { ...byArm, confidence: 95 }, /“confidence” must be below 1, but it is 95/],
  [trial, { type: "t-test", y: "arm" }, /“arm” holds text, such as “drug” on line 2/],
  [trial, { ...byArm, groups: ["drug", "placebbo"] }, /Did you mean “placebo”/],
  [`${trial}9,sham\n8,sham\n`, byArm, /“arm” has 3 groups .* at most 2/],
  [`${trial}9,sham\n`, { ...byArm, groups: ["drug", "sham"] }, /“sham” of “arm” has 1 usable value/],
  [csv({ a: [0.7, 0.7, 0.7], b: [0.7, 0.7] }), { type: "t-test", columns: ["a", "b"] }, /is the same/],
  [csv({ a: [1.4, 4.4, 1000.4], b: [1.1, 4.1, 1000.1] }), { type: "t-test", columns: ["a", "b"], paired: true }, /Every difference/],
])("bad input %# is named", async (text, analysis, message) => {
  expect((await failure(text, analysis)).message).toMatch(message);
});

test("Welch's interval covers at its rate under unequal spreads", () => {
  const { normal } = sampler(2);
  const intervals = Array.from({ length: 3000 }, () => tTest(meanEstimate([moments(normal(8, 1, 3)), moments(normal(20))]), 0, 0.95).ci);
  expectRate(intervals.filter(([low, high]) => low < 1 && 1 < high).length, intervals.length, 0.95);
});
