import { expect, test } from "vitest";
import { expectClose } from "../support/close";
import { answerOf, card, cautionsOf, csv, expectPresentable, failure, values } from "../support/run";
import { sampler } from "../support/variates";

const x = [1, 2, 3, 4, 5, 6, 7, 8];
const y = [0, 0, 1, 0, 1, 0, 1, 1];
const model = { type: "logistic", y: "y", x: ["x"] };

test("a two-by-two table gives its odds ratio, in the user's words", async () => {
  const cells = [
    ["control", "no", 20],
    ["control", "yes", 10],
    ["drug", "no", 10],
    ["drug", "yes", 30],
  ];
  const rows = cells.flatMap(([arm, cured, times]) => new Array(times).fill(`${arm},${cured}\n`));
  const result = await card(`arm,cured\n${rows.join("")}`, { type: "logistic", y: "cured", x: ["arm"] });
  expectClose(result.values.coefficients[1], { oddsRatio: 6, se: Math.sqrt(1 / 20 + 2 / 10 + 1 / 30) }, 1e-8);
  expect(answerOf(result)).toMatch(/^The odds that cured is yes are 6\.0+ times as high where arm is drug as where it is control/);
});

test("a column's units and offset change nothing but its coefficient", async () => {
  const { deviance, auc, coefficients } = await values(csv({ x, y }), model);
  for (const moved of [x.map((value) => value * 1e-12), x.map((value) => 1.7e9 - value)]) {
    const result = await card(csv({ x: moved, y }), model);
    expectClose(result.values, { deviance, auc, coefficients: [{}, { p: coefficients[1].p }] });
    await expectPresentable(result);
  }
});

test("one far row that is fitted as certain is not separation", async () => {
  const { coefficients } = await values(csv({ x, y }), model);
  expectClose((await values(csv({ x: [...x, 1e5], y: [...y, 1] }), model)).coefficients, coefficients, 1e-7);
});

test.each([
  [{ x, y: [0, 0, 0, 1, 1, 1, 1, 1] }, /“x” separates.*every row where “x” is above 3, and in none where it is below 4/],
  [{ x: [1, 2, 3, 3, 4, 5], y: [1, 1, 1, 0, 0, 0] }, /“x” separates.*no row where “x” is above 3, and in every one where it is below 3/],
  [{ x, site: [..."aabbbbba"], y: y.with(7, 0) }, /“site” separates.*none of the 3 rows where “site” is “a”/],
  [{ x: [1, 2, 3, 1, 2, 3], z: [2, 1, 0, 4, 3, 2], y: [0, 0, 0, 1, 1, 1] }, /separate/],
  [{ x: [0, 2, 4, 1, 3, 5], z: [4, 2, 0, 5, 3, 1], y: [0, 0, 0, 1, 1, 1] }, /Taken together, the terms in “x” and “z” separate/],
  [{ x, z: x.map((value) => 2 * value + 1), y }, /“z” can be worked out exactly from “x”/],
  [{ x, y: x.map(() => 1) }, /“y” is “1” in every row/],
  [{ x, y: x }, /needs two outcomes/],
  [{ x, y: [..."uvuvuuvv"] }, /not clear what a success is/],
])("a model that cannot be fitted names the cause %#", async (columns, message) => {
  const predictors = Object.keys(columns).filter((name) => name !== "y");
  expect((await failure(csv(columns), { ...model, x: predictors })).message).toMatch(message);
});

test("a bend in the log odds is pointed out", async () => {
  const { normal, random } = sampler(2);
  const xs = normal(600);
  const outcomes = (logOdds) => xs.map((value) => Number(random.uniform() < 1 / (1 + Math.exp(-logOdds(value)))));
  expect(cautionsOf(await card(csv({ x: xs, y: outcomes((value) => value + value * value - 1) }), model))).toMatch(/log odds bend/);
  expect(cautionsOf(await card(csv({ x: xs, y: outcomes((value) => value) }), model))).toBe("");
});
