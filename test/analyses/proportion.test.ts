import fc from "fast-check";
import { expect, test } from "vitest";
import { guessOptions } from "../../src/analyses/start";
import { binomial } from "../../src/stats/distributions/binomial";
import { fisherP, newcombeInterval, pooledZ, ratioInterval, wilsonInterval } from "../../src/stats/proportions";
import { expectClose } from "../support/close";
import { profiles } from "../support/examples";
import { answerOf, blocksOf, card, cautionsOf, csv, expectPresentable, failure, values } from "../support/run";

const typed = (...counts) => ({ type: "proportion", counts });
const daily = csv({
  variant: ["control", "new", "control", "new"],
  platform: ["ios", "ios", "web", "web"],
  visitors: [6000, 5985, 6040, 6000],
  conversions: [240, 300, 242, 251],
});
const launch = { type: "proportion", y: "conversions", trials: "visitors", by: "variant", groups: ["new", "control"] };

test("an A/B result gives both rates, the change in points and in percent, and the chance of being better", async () => {
  const result = await card(daily, launch);
  expect(answerOf(result)).toBe(
    "The rate of conversions is 4.60% for new and 4.00% for control: 0.59 percentage points higher (95% CI 0.08 to 1.11 higher; p = 0.023). " +
      "The relative change is +14.8% (95% CI +1.9% to +29.4%).",
  );
  expect(blocksOf(result, "text")[0].text).toMatch(/new has the higher rate is 98.8%/);
  expect(blocksOf(result, "check")[0].text).toMatch(/fit an even split/);
});

test("a new card finds the successes and the trials", async () => {
  expect(await guessOptions("proportion", await profiles(daily))).toEqual({ y: "conversions", trials: "visitors", by: "variant" });
});

test("a split draws each platform's change in points", async () => {
  const [forest] = blocksOf(await card(daily, { ...launch, split: "platform" }), "plot");
  expect(forest.alt).toMatch(/new − control \(points\)\. ios: 1.01 \(0.27 to 1.76\); web: 0.1/);
});

test("arms that are not the sizes planned earn a caution, which the right plan removes", async () => {
  const uneven = typed([400, 9030], [45, 970]);
  const [{ text, remedies }] = blocksOf(await card(undefined, uneven), "caution");
  expect(text).toMatch(/9,030 and 970, are too far from an even split/);
  expect(remedies[0].set.planned).toEqual([90, 10]);
  expect(cautionsOf(await card(undefined, { ...uneven, planned: [90, 10] }))).toBe("");
});

test("groups that nobody assigned have no planned sizes", async () => {
  const text = csv({ sex: ["f", "m"], cases: [400, 45], n: [9030, 970] });
  expect(cautionsOf(await card(text, { type: "proportion", y: "cases", trials: "n", by: "sex" }))).toBe("");
});

test("rows that repeat a subject earn a caution", async () => {
  const text = csv({ student: [1, 1, 1, 2, 2, 2], passed: [1, 1, 0, 0, 0, 1] });
  expect(cautionsOf(await card(text, { type: "proportion", y: "passed" }))).toMatch(/6 rows come from only 2 different values/);
});

test("small counts point to Fisher's test", async () => {
  expect(cautionsOf(await card(undefined, typed([4, 4], [0, 4])))).toMatch(/Fisher’s exact test instead: p = 0.029/);
});

test("any counts give a card that can be shown", async () => {
  const tally = fc
    .tuple(fc.constantFrom(1, 2, 30, 1e6, 1e10), fc.constantFrom(0, 1e-6, 0.5, 1))
    .map(([trials, share]) => [Math.round(trials * share), trials]);
  const sides = fc.constantFrom("two-sided", "less", "greater");
  const property = fc.asyncProperty(fc.array(tally, { minLength: 1, maxLength: 2 }), sides, async (counts, alternative) =>
    expectPresentable(await card(undefined, { ...typed(...counts), alternative })),
  );
  await fc.assert(property, { seed: 1, numRuns: 40 });
});

test("three typed groups are offered the contingency table", async () => {
  const { remedies } = await failure(undefined, typed([1, 9], [5, 9], [7, 9]));
  expect(await values(undefined, remedies[0].set)).toMatchObject({ n: 27, df: 2 });
});

test.each([
  [undefined, typed([5, 4]), /more successes \(5\) than trials \(4\)/],
  [undefined, { ...typed([1, 4]), planned: [1, 2] }, /there is one/],
  [daily, { ...launch, y: "visitors", trials: "conversions" }, /On line 2.*swap the two columns/],
  [daily, { ...launch, groups: undefined, where: 'variant == "new"' }, /only the group “new”/],
  [daily, { type: "proportion", y: "platform" }, /not clear what a success is/],
  [csv({ hits: [0.5, 1], n: [2, 3] }), { type: "proportion", y: "hits", trials: "n" }, /must hold counts, but it is 0.5/],
])("bad input %# is named", async (text, analysis, message) => {
  expect((await failure(text, analysis)).message).toMatch(message);
});

test("Newcombe's interval matches statsmodels", () => {
  // confint_proportions_2indep(56, 70, 48, 80, method="newcomb")
  expectClose(
    newcombeInterval({ successes: 56, trials: 70 }, { successes: 48, trials: 80 }, 0.95, "two-sided"),
    [0.05243147240236498, 0.33387265403690614],
  );
});

/** The exact chance of an event over every outcome of two samples of 60 and 45. */
function chanceOf(rates, happens) {
  const [first, second] = [binomial(60, rates[0]), binomial(45, rates[1])];
  let total = 0;
  for (let x = 0; x <= 60; x++)
    for (let y = 0; y <= 45; y++)
      if (happens({ successes: x, trials: 60 }, { successes: y, trials: 45 })) total += first.density(x) * second.density(y);
  return total;
}

test.each([0.15, 0.5, 0.8])("at a rate of %d, the tests keep their level and the intervals cover", (rate) => {
  const covers = (truth, [low, high] = [0, Infinity]) => low <= truth && truth <= high;
  const coverages = [
    chanceOf([rate, rate], (a, b) => pooledZ(a, b, "two-sided").p >= 0.05),
    chanceOf([rate, rate], (a) => covers(rate, wilsonInterval(a, 0.95))),
    chanceOf([rate, 0.3], (a, b) => covers(rate - 0.3, newcombeInterval(a, b, 0.95, "two-sided"))),
    chanceOf([rate, 0.3], (a, b) => covers(rate / 0.3, ratioInterval(a, b, 0.95, "two-sided"))),
  ];
  expectClose(coverages, Array(4).fill({ about: 0.95, within: 0.02 }));
  expect(chanceOf([rate, rate], (a, b) => fisherP(a, b, "two-sided") < 0.05)).toBeLessThan(0.05);
});
