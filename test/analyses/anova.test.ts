import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { betweenGroups, fTest, groupsOf, repeatedResiduals, sphericity, welchAnova, withinGroups } from "../../src/stats/anova";
import { moments } from "../../src/stats/describe";
import { twoWay } from "../../src/stats/two-way";
import { etaSquaredInterval } from "../../src/stats/variance-share";
import { expectClose, expectRate } from "../support/close";
import { answerOf, blocksOf, card, cautionsOf, csv, failure, values } from "../support/run";
import { sampler } from "../support/variates";

const doses = csv({ "rise (mm)": [1, 2, 3, 4, 6, 8, 9, 10, 14], dose: [..."aaabbbccc"] });
const byDose = { type: "anova", y: "rise (mm)", by: "dose" };
const crossed = { y: [1, 2, 4, 6, 3, 5, 12, 13], a: [..."ppppqqqq"], b: [..."uuvvuuvv"] };
const twoFactors = { type: "anova", y: "y", by: ["a", "b"] };

test("the sentence gives the means and the share of variance before the p-value, and names the test behind it", async () => {
  expect(answerOf(await card(doses, byDose))).toMatch(
    /^Mean rise runs from 2.0 mm for dose = a to 11.0 mm for dose = c\. .* 83.6% of the variance \(95% CI .*; Welch’s p = 0.0\d+\)\.$/,
  );
});

test("groups closer than chance get no interval from 0 to 0", async () => {
  const result = await card(csv({ a: [1, 5, 9], b: [1.1, 5, 9], c: [1, 5.1, 9] }), { type: "anova", columns: ["a", "b", "c"] });
  expect(answerOf(result)).toMatch(/less than chance alone usually gives.*do not prove it/);
  expect(blocksOf(result, "answer")[0].apa).not.toMatch(/CI/);
});

test("a group that does not vary falls back on the classical F, and says so", async () => {
  const result = await card(`${doses}5,d\n`, byDose);
  expect(result.values).toMatchObject({ test: "anova", welch: undefined });
  expect(cautionsOf(result)).toMatch(/needs a spread in every group, and “d”/);
});

test("every term of a two-way ANOVA counts among the report's tests", async () => {
  expect((await card(csv(crossed), twoFactors)).headlines.map(({ label }) => label)).toEqual(
    ["a", "b", "a × b"].map((term) => `Partial η² of y by ${term}`),
  );
});

test("with two groups, each F is the square of its t", async () => {
  const text = csv({ a: [3, 5, 4, 9, 7], b: [6, 12, 8, 20, 9] });
  const [t, paired, f, repeated] = await Promise.all(
    ["t-test", "anova"].flatMap((type) => [false, true].map((isPaired) => values(text, { type, columns: ["a", "b"], paired: isPaired }))),
  );
  expectClose([f.welch.statistic, f.welch.p, repeated.pCorrected, repeated.epsilon], [t.statistic ** 2, t.p, paired.p, 1]);
});

test("an offset of a trillion changes no F", () => {
  const sample = fc.array(fc.integer({ min: 0, max: 99 }), { minLength: 1, maxLength: 6 }).map((some) => [0, 7, ...some]);
  const statistics = (samples, offset) => {
    const groups = groupsOf(samples.map((each) => Float64Array.from(each, (value) => value + offset)));
    return [1 + fTest(betweenGroups(groups), withinGroups(groups)).statistic, 1 + welchAnova(groups).statistic];
  };
  const property = fc.property(fc.array(sample, { minLength: 2, maxLength: 5 }), (samples) =>
    expectClose(statistics(samples, 1e12), statistics(samples, 0), 1e-7),
  );
  fc.assert(property, { seed: 1 });
});

test.each([
  [csv({ y: [1, 2, 3], g: [..."abc"] }), { type: "anova", y: "y", by: "g" }, "too-few-rows"],
  [csv({ y: [1, 1, 2, 2], g: [..."aabb"] }), { type: "anova", y: "y", by: "g" }, "constant"],
  [csv({ a: [1, 2, 5], b: [2, 3, 6] }), { type: "anova", columns: ["a", "b"], paired: true }, "constant"],
  [csv({ ...crossed, b: [..."ssttuuvv"] }), twoFactors, "collinear"],
  [csv({ ...crossed, b: [..."stuvstuv"] }), twoFactors, "too-few-rows"],
  [csv(crossed), { ...twoFactors, by: ["a", "a"] }, "bad-option"],
])("bad input %# is named", async (text, analysis, code) => {
  expect((await failure(text, analysis)).code).toBe(code);
});

describe("by simulation", () => {
  const RUNS = 2000;
  const rejections = (pValues) => pValues.filter((p) => p < 0.05).length;

  test("Welch's test keeps its level where the smallest group is the widest", () => {
    const { normal } = sampler(1);
    const pValues = Array.from({ length: RUNS }, () => welchAnova(groupsOf([normal(8, 0, 4), normal(15, 0, 2), normal(30)])).p);
    expectRate(rejections(pValues), RUNS, 0.05);
  });

  test("an unbalanced two-way ANOVA keeps its level beside a large effect of the other factor", () => {
    const { normal } = sampler(2);
    const fits = Array.from({ length: RUNS }, () => {
      const groups = groupsOf([2, 9, 4, 8, 3, 5].map((n, cell) => normal(n, 3 * (cell % 3))));
      return twoWay(groups.map((group, cell) => ({ ...group, levels: [Math.floor(cell / 3), cell % 3] })));
    });
    expectRate(rejections(fits.map(({ factors, within }) => fTest(factors[0], within).p)), RUNS, 0.05);
    expectRate(rejections(fits.map(({ interaction, within }) => fTest(interaction, within).p)), RUNS, 0.05);
  });

  test("the corrected repeated-measures test keeps its level without sphericity", async () => {
    const { normal } = sampler(3);
    const pValues = [];
    for (let run = 0; run < RUNS; run++) {
      const samples = [0.2, 0.2, 1, 4].map((sd) => normal(20, 0, sd));
      const groups = groupsOf(samples);
      const residuals = repeatedResiduals(samples, groups);
      const { norm } = withinGroups(residuals.map((each) => moments(each)));
      pValues.push(fTest(betweenGroups(groups), { df: 57, norm }, await sphericity(residuals, norm, async () => {})).p);
    }
    expectRate(rejections(pValues), RUNS, 0.05);
  });

  test("the interval of η² covers at its rate", () => {
    const { normal } = sampler(4);
    const truth = 2 / 3 / (2 / 3 + 1);
    const intervals = Array.from({ length: 600 }, () => {
      const groups = groupsOf([-1, 0, 1].map((mean) => normal(12, mean)));
      return etaSquaredInterval(fTest(betweenGroups(groups), withinGroups(groups)), 0.9);
    });
    expectRate(intervals.filter(([low, high]) => low < truth && truth < high).length, intervals.length, 0.9);
  });
});
