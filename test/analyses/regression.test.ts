import { expect, test } from "vitest";
import { expectClose } from "../support/close";
import { answerOf, blocksOf, card, cautionsOf, csv, failure, values } from "../support/run";
import { sampler } from "../support/variates";

const [x, y] = [
  [1, 2, 3, 4, 5, 6],
  [2.1, 3.9, 6.2, 7.8, 10.3, 11.7],
];

test("the sentence uses the columns' names and units", async () => {
  const result = await card(csv({ "Mass (kg)": x, "Stretch (cm)": y }), {
    type: "regression",
    y: "Stretch (cm)",
    x: ["Mass (kg)"],
    predict: [{ "Mass (kg)": 9 }],
  });
  expect(answerOf(result)).toMatch(/^On average, Stretch is 1.97 cm higher for each 1 kg more Mass/);
  expect(cautionsOf(result)).toMatch(/outside the range of the data/);
});

test("a column's units and offset change nothing but its coefficient", async () => {
  const { p, r2, looRmse } = await values(csv({ x, y }), { type: "regression", y: "y", x: ["x"] });
  for (const moved of [x.map((value) => value * 1e-12), x.map((value) => value + 1.7e9)]) {
    expectClose(await values(csv({ x: moved, y }), { type: "regression", y: "y", x: ["x"] }), { p, r2, looRmse });
  }
});

test.each([
  [{ x, z: x.map((value) => 3 - value / 10), y }, /“z” can be worked out exactly from “x”/],
  [{ x, z: x.map(() => 0.7), y }, /“z” is the same in every row/],
  [{ x, z: ["a", "b", "c", "d", "e", "f"], y }, /“z” .* looks like an ID/],
  [{ x: [1, 2, 4], z: [5, 1, 2], y: [1, 3, 2] }, /3 parameters and only 3 complete rows/],
])("a model that cannot be fitted names the cause %#", async (columns, message) => {
  expect((await failure(csv(columns), { type: "regression", y: "y", x: ["x", "z"] })).message).toMatch(message);
});

const ANSCOMBE_X = [10, 8, 13, 9, 11, 14, 6, 4, 12, 7, 5];

// Anscombe (1973).
test.each([
  [ANSCOMBE_X, [8.04, 6.95, 7.58, 8.81, 8.33, 9.96, 7.24, 4.26, 10.84, 4.82, 5.68], /^There are only 11 rows/],
  [ANSCOMBE_X, [9.14, 8.14, 8.74, 8.77, 9.26, 8.1, 6.13, 3.1, 9.13, 7.26, 4.74], /^The residuals bend/],
  [ANSCOMBE_X, [7.46, 6.77, 12.74, 7.11, 7.81, 8.84, 6.08, 5.39, 8.15, 6.42, 5.73], /^One row is an outlier.*large influence/, 4],
  [
    [8, 8, 8, 8, 8, 8, 8, 19, 8, 8, 8],
    [6.58, 5.76, 7.71, 8.84, 8.47, 7.04, 5.25, 12.5, 5.56, 7.91, 6.89],
    /^One row decides a coefficient/,
    9,
  ],
])("the checks tell Anscombe's sets apart %#", async (xs, ys, caution, line) => {
  const result = await card(csv({ x: xs, y: ys }), { type: "regression", y: "y", x: ["x"] });
  expect(cautionsOf(result)).toMatch(caution);
  if (line) expect(blocksOf(result, "table").find(({ title }) => title?.startsWith("Influential")).rows[0].place).toBe(line);
});

test("a polynomial that turns negative beyond the data says so in its answer", async () => {
  const result = await card(csv({ x, y: [1, 3.2, 4.4, 5.1, 5.2, 5] }), {
    type: "regression",
    y: "y",
    x: ["x"],
    degree: 2,
    predict: [{ x: 12 }],
  });
  expect(answerOf(result)).toMatch(/Outside the data, it predicts a negative y\.$/);
  expect(blocksOf(result, "caution")[0].remedies[0].add).toMatchObject({ type: "curve", predict: [12] });
});

test("the equation of a polynomial in years has the digits to reproduce its fit", async () => {
  const year = x.map((value) => 2018 + value);
  const result = await card(csv({ year, y }), { type: "regression", y: "y", x: ["year"], degree: 3, predict: [{ year: 2021 }] });
  const [{ text }] = blocksOf(result, "equation");
  const numbers = text
    .replace(/[, ]/g, "")
    .replaceAll("−", "-")
    .match(/-?\d[\d.]*/g);
  const fit = numbers.reduce((total, number, power) => total + number * 2021 ** power, 0);
  expect(fit).toBeCloseTo(result.values.predictions[0].fit, 1);
});

test("a fold for each row scores as leaving one out does, and bootstrap errors are near HC3's", async () => {
  const { normal } = sampler(5);
  const xs = normal(100);
  const text = csv({ x: xs, y: normal(100).map((noise, row) => xs[row] * (1 + noise)) });
  const model = { type: "regression", y: "y", x: ["x"] };
  const robust = await values(text, { ...model, errors: "hc3", folds: 100, holdout: 0.3 });
  expectClose(robust.crossValidation.rmse, robust.looRmse);
  expect(robust.holdout.n).toBe(30);
  expectClose((await values(text, { ...model, errors: "bootstrap", resamples: 2000 })).coefficients[1].se, robust.coefficients[1].se, 0.12);
});
