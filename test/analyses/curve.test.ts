import { expect, test } from "vitest";
import { expectClose } from "../support/close";
import { answerOf, blocksOf, card, cautionsOf, csv, expectPresentable, failure, values } from "../support/run";
import { sampler } from "../support/variates";

const x = Array.from({ length: 20 }, (_, row) => row + 1);
const noisy = (shape, sd = 0.3) =>
  sampler(4)
    .normal(x.length, 0, sd)
    .map((noise, row) => shape(x[row]) + noise);
const curve = { type: "curve", x: "x", y: "y" };

test.each([
  ["linear", (value) => 5 + 2 * value],
  ["quadratic", (value) => 5 + value * (21 - value)],
  ["logarithmic", (value) => 5 + 9 * Math.log(value)],
  ["exponential", (value) => 50 * Math.exp(0.3 * value)],
  ["power", (value) => 50 * value ** 0.6],
])("the %s model is chosen for its own data, noisy or exact", async (model, shape) => {
  for (const y of [noisy(shape), x.map(shape)]) expect((await values(csv({ x, y }), curve)).best).toBe(model);
});

test("outside the data no model is recommended, and the absurd ones are flagged", async () => {
  const result = await card(csv({ x, y: noisy((value) => Math.min(value, 14)) }), { ...curve, predict: [10, 40] });
  const flags = Object.fromEntries(result.values.models.map(({ model, predictions }) => [model, predictions[1]]));
  expect(flags.linear).toMatchObject({ extrapolated: true, changesSign: false, reversesTrend: false });
  expect(flags.cubic).toMatchObject({ changesSign: true, reversesTrend: true });
  expect(answerOf(result)).toMatch(/none can be recommended/);
  expect(cautionsOf(result)).toMatch(/never negative in the data, yet .*the cubic model predicts −/);
});

test("a logarithm of zero is skipped by default, and refused with its line when asked for", async () => {
  const text = csv({ x: x.with(3, 0), y: noisy((value) => value + 3) });
  expect((await values(text, curve)).models.map(({ model }) => model)).toEqual(["linear", "quadratic", "cubic", "exponential"]);
  expect(await failure(text, { ...curve, models: ["linear", "power"] })).toMatchObject({
    message: expect.stringMatching(/logarithm of “x”.* is 0 on line 5/),
    place: 5,
    remedies: [{ set: { models: ["linear"] } }],
  });
});

test("a model needs more rows, and as many different values, as it has parameters", async () => {
  const cubic = { ...curve, models: ["cubic"] };
  expect((await failure(csv({ x: [1, 2, 3, 4], y: [2, 1, 4, 3] }), cubic)).code).toBe("too-few-rows");
  expect((await failure(csv({ x: [1, 1, 2, 2, 3, 3], y: [2, 1, 4, 3, 7, 9] }), cubic)).message).toMatch(/more different values of “x”/);
});

test("an offset in x changes no score, even where the exponential's constant cannot be held", async () => {
  const y = noisy((value) => 900 * Math.exp(-0.2 * value));
  const options = { ...curve, models: ["cubic", "exponential"] };
  const { models } = await values(csv({ x, y }), options);
  const moved = await card(csv({ x: x.map((value) => value + 1e6), y }), options);
  expectClose(
    moved.values.models,
    models.map(({ r2, looRmse }) => ({ r2, looRmse })),
  );
  expect(blocksOf(moved, "equation")[0].text).toMatch(/^y = exp\(/);
});

test("a fold for each row scores as leaving one out does, and a prediction may have no value", async () => {
  const result = await card(csv({ x, y: noisy((value) => value + 3) }), { ...curve, folds: 20, holdout: 0.25, predict: [0, 1e6] });
  for (const { looRmse, crossValidation } of result.values.models) expectClose(crossValidation.rmse, looRmse);
  expect(result.values.models.at(-1).predictions[0].fit).toBeUndefined();
  await expectPresentable(result);
});

test("a split names each level’s best model, and a level that fails is left out as a whole", async () => {
  const y = [...noisy((value) => 5 + 2 * value), ...noisy((value) => 5 + 9 * Math.log(value)), 1];
  const site = [...x.map(() => "east"), ...x.map(() => "west"), "north"];
  const result = await card(csv({ x: [...x, ...x, 1], y, site }), { ...curve, split: "site" });
  expect(answerOf(result)).toMatch(/The best is linear for “east”; logarithmic for “west”/);
  expect(result.rows.leftOut).toMatchObject([{ count: 1, cause: "choice" }]);
});
