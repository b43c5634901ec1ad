import { describe, expect, test } from "vitest";
import { loadForm } from "../../src/analyses/run";
import { guessOptions } from "../../src/analyses/start";
import { changedEntry } from "../../src/engine/edits";
import { profiles } from "../support/examples";
import { answerOf, blocksOf, card, cautionsOf, csv, expectPresentable, failure, values } from "../support/run";
import { sampler } from "../support/variates";

const { normal } = sampler(15);
const draw = (n, mean, sd, digits = 1) => Array.from(normal(n, mean, sd), (value) => Number(value.toFixed(digits)));
const each = (n, one) => Array.from({ length: n }, (_, row) => one(row));
const whyOf = (result) => result.blocks[1].text;
const offersOf = (result) =>
  [...blocksOf(result, "text"), ...blocksOf(result, "caution")].flatMap((block) => block.actions ?? block.remedies ?? []);
const clicked = async (entry, { set }) => changedEntry(entry, set, await loadForm(set.type ?? entry.type));

async function guess(text, cursor, layout) {
  const columns = (await profiles(text)).map((column) => ({ ...column, atCursor: column.name === cursor }));
  return { type: "compare", ...(await guessOptions("compare", columns, layout)) };
}

const mice = draw(30, 50, 6);
const plate = csv({
  Mouse: each(90, (row) => `M${Math.floor(row / 3)}`),
  Treatment: each(90, (row) => ["vehicle", "d1", "d2", "d3", "d4"][Math.floor(row / 18)]),
  "IL-6 day 0 [pg/mL]": draw(90, 50, 6),
  "IL-6 day 7 [pg/mL]": draw(90, 0, 1).map((noise, row) => (mice[Math.floor(row / 3)] + noise).toFixed(1)),
});
const resting = draw(20, 70, 8, 0);
const survey = csv({
  Section: each(20, (row) => "ABCDE"[row % 5]),
  "Height (cm)": draw(20, 172, 9, 0),
  "Pulse before": resting.with(3, ""),
  "Pulse after": draw(20, 9, 5, 0).map((rise, row) => (row === 7 ? "" : resting[row] + rise)),
});
const buys = (row) => row % 7 < 3 || row % 9 === 0;
const shop = csv({
  variant: each(60, (row) => ["a", "b", "control"][row % 3]),
  user: each(60, (row) => `u${row % 30}`),
  bought: each(60, (row) => (buys(row) ? "yes" : "no")),
  plan: each(60, (row) => ["free", "pro", "team", "free"][row % 4]),
  code: each(60, (row) => (buys(row) ? 2 : 1)),
  hit: each(60, (row) => Number(buys(row))),
  other: each(60, (row) => Number(row % 5 < 1)),
});
const daily = csv({
  variant: each(12, (row) => ["a", "b", "control"][row % 3]),
  visitors: draw(12, 900, 50, 0),
  conversions: draw(12, 40, 6, 0),
});
const two = { by: "variant", groups: ["a", "control"] };

describe("a new card", () => {
  test("compares treatments, notices that 90 rows are 30 mice, and averages them in one click", async () => {
    const entry = await guess(plate);
    expect(entry).toEqual({ type: "compare", y: "IL-6 day 7 [pg/mL]", by: "Treatment" });
    const first = await card(plate, entry);
    expect(cautionsOf(first)).toMatch(/90 rows come from only 30 different values of “Mouse”/);
    const averaged = await card(plate, await clicked(entry, blocksOf(first, "caution")[0].remedies[0]));
    expect(averaged.values.n).toBe(30);
    expect(averaged.values.pairs).toHaveLength(10);
    expect(offersOf(averaged).map(({ label }) => label)).toContain("Each against vehicle");
  });

  test("pairs before and after, says why, and lists the incomplete pairs", async () => {
    const entry = await guess(survey);
    expect(entry).toEqual({ type: "compare", columns: ["Pulse after", "Pulse before"], paired: true });
    const result = await card(survey, entry);
    expect(whyOf(result)).toMatch(/^A paired t-test was used, because each row was measured twice/);
    expect(blocksOf(result, "caution")[0]).toMatchObject({
      text: expect.stringMatching(/2 rows lack .* 18 complete pairs/),
      places: [5, 9],
    });
  });

  test("follows the cursor or a chosen layout away from the pair", async () => {
    expect(await guess(survey, "Height (cm)")).toMatchObject({ y: "Height (cm)", by: "Section" });
    expect(await guess(survey, undefined, 0)).toMatchObject({ by: "Section" });
  });

  test("keeps stacked benchmarks apart, and takes no run numbers as pairs", async () => {
    const runs = { benchmark: each(40, (row) => ["parse", "sort"][row % 2]), run: each(40, (row) => 1 + ((row % 20) >> 1)) };
    const text = csv({ ...runs, "time (ms)": draw(40, 12, 1, 2), file: each(40, (row) => (row < 20 ? "main" : "pr")) });
    const entry = await guess(text);
    expect(entry).toEqual({ type: "compare", y: "time (ms)", by: "file", split: "benchmark" });
    expect(cautionsOf(await card(text, entry))).not.toMatch(/paired/);
  });

  test("pairs visits by patient, picks columns that are alike, and reads a table of counts", async () => {
    const visits = csv({ patient: [..."aabbcc"], visit: [..."xyxyxy"], mass: draw(6, 9, 1) });
    expect(await guess(visits)).toMatchObject({ by: "visit", pairBy: "patient" });
    expect((await guess(csv({ range: draw(6, 9, 1), try1: draw(6, 9, 1), try2: draw(6, 9, 1) }))).columns).toEqual(["try1", "try2"]);
    const counted = csv({ smoker: ["no", "no", "yes", "yes"], state: ["ill", "well", "ill", "well"], count: [12, 88, 30, 70] });
    expect(await values(counted, await guess(counted))).toMatchObject({ test: "contingency", n: 200 });
  });

  test("says so when all that it can compare is in different units", async () => {
    const text = csv({ "mass (kg)": draw(6, 9, 1), "length (m)": draw(6, 2, 0.3) });
    expect(cautionsOf(await card(text, await guess(text)))).toMatch(/different units \(kg and m\)/);
  });

  test("finds counts out of trials, labelled outcomes and numbered groups", async () => {
    expect(await guess(daily)).toMatchObject({ y: "conversions", trials: "visitors", by: "variant" });
    expect(await guess(csv({ arm: [..."aabbab"], cured: ["yes", "no", "no", "no", "yes", "yes"] }))).toMatchObject({
      y: "cured",
      by: "arm",
    });
    expect(await guess(csv({ group: [3, 1, 2, 3, 1, 2], mass: draw(6, 9, 1) }))).toMatchObject({ y: "mass", by: "group" });
  });
});

test("ranks are used below 30 values and not from 30 on", async () => {
  const skewed = (n) => csv({ a: each(n, (row) => 1.3 ** row), b: draw(40, 100, 20) });
  const entry = { type: "compare", columns: ["a", "b"] };
  const ranked = await card(skewed(29), entry);
  expect(answerOf(ranked)).toMatch(/tend to be/);
  expect(whyOf(ranked)).toMatch(/Mann-Whitney .* for “a” are few and clearly not normal \(Shapiro-Wilk p < 0.001\)/);
  expect((await values(skewed(30), entry)).test).toBe("welch");
});

describe.each([
  ["welch", survey, { y: "Height (cm)", by: "Section", groups: ["A", "B"] }],
  ["paired-t", survey, { columns: ["Pulse after", "Pulse before"], paired: true }],
  ["welch-anova", daily, { y: "visitors", by: "variant", confidence: 0.999 }],
  ["proportion", shop, { y: "bought", ...two }],
  ["proportion", shop, { y: "code", ...two }],
  ["proportion", shop, { y: "plan", success: "pro", ...two }],
  ["proportion", shop, { columns: ["hit", "other"] }],
  ["proportion", daily, { y: "conversions", trials: "visitors", ...two }],
  ["contingency", daily, { y: "conversions", trials: "visitors", by: "variant" }],
  ["contingency", shop, { y: "hit", by: "variant" }],
  ["contingency", shop, { y: "plan", ...two }],
])("%s %#", (name, text, options) => {
  test("is picked, and every other test on offer runs on the same columns", async () => {
    const entry = { type: "compare", ...options };
    const result = await card(text, entry);
    expect(result.values.test).toBe(name);
    await expectPresentable(result);
    for (const offer of offersOf(result).filter(({ set }) => set && !set.unit)) {
      const other = await values(text, await clicked(entry, offer));
      if (offer.set.type === name) expect(other.p).toBe(result.values.p);
      if (offer.set.type === "bayes") expect(other.probabilityGreater > 0.5).toBe(result.values.estimate > 0);
    }
  });
});

test("labels are turned into numbers before they are averaged within a unit", async () => {
  const entry = { type: "compare", y: "bought", ...two, unit: "user" };
  const [remedy] = (await failure(shop, entry)).remedies;
  const derived = await values(shop, await clicked(entry, remedy), { derive: remedy.derive });
  expect(derived.p).toBe((await values(shop, { ...entry, y: "hit" })).p);
});

test("constant times are not taken for a rate", async () => {
  const text = csv({ file: [..."aaabbb"], time: [5, 5, 5, 6, 6, 6] });
  expect((await failure(text, { type: "compare", y: "time", by: "file" })).code).toBe("constant");
});

test("a group of one leaves the others their test", async () => {
  const text = csv({ a: [1.2, 2.5, 3.1], b: [4.4, 5.1, 7], c: [3] });
  expect(await values(text, { type: "compare", columns: ["a", "b", "c"] })).toMatchObject({ test: "anova", n: 7 });
  expect((await failure(text, { type: "compare", columns: ["a", "c"] })).code).toBe("too-few-rows");
});

test("three arms of successes out of trials are told as rates, and a test of two leads there", async () => {
  const text = csv({ variant: ["A", "B", "C"], conversions: [482, 551, 600], visitors: [12040, 11985, 12000] });
  const columns = { y: "conversions", trials: "visitors", by: "variant" };
  const result = await card(text, { type: "compare", ...columns });
  expect(answerOf(result)).toMatch(
    /^The rate of conversions runs from 4.00% for variant A \(95% CI .* to 5.00% for variant C .* 3 rates differ/,
  );
  expect(blocksOf(result, "caution")).toEqual([]);
  await expectPresentable(result);
  expect((await failure(text, { type: "proportion", ...columns })).remedies.at(-1).set).toEqual({ type: "compare" });
});
