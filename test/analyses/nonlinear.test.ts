import { expect, test } from "vitest";
import { expectClose } from "../support/close";
import { answerOf, blocksOf, card, cautionsOf, csv, expectPresentable, failure, values } from "../support/run";
import { sampler } from "../support/variates";

const x = Array.from({ length: 24 }, (_, row) => (row + 1) / 2);
const noisy = (shape, sd = 0.5) =>
  sampler(8)
    .normal(x.length, 0, sd)
    .map((noise, row) => shape(x[row]) + noise);
const fit = { type: "nonlinear", x: "x", y: "y" };
const decaying = (time) => 5 + 80 * Math.exp(-0.4 * time);

test.each([
  ["michaelis-menten", (dose) => (40 * dose) / (3 + dose), [40, 3]],
  ["dose-response", (dose) => 10 + 80 / (1 + (4 / dose) ** -2), [10, 90, 4, -2]],
  ["decay", decaying, [85, 5, 0.4]],
])("%s finds its own start, in any units", async (model, shape, truth) => {
  const exact = await card(csv({ x, y: x.map(shape) }), { ...fit, model });
  expectClose(
    exact.values.parameters.map(({ estimate }) => estimate),
    truth,
  );
  expect(cautionsOf(exact)).toMatch(/fits every row exactly/);
  const y = noisy(shape);
  const { r2 } = await values(csv({ x, y }), { ...fit, model });
  expectClose((await values(csv({ x: x.map((value) => value * 1e-9), y: y.map((value) => value * 1e12) }), { ...fit, model })).r2, r2);
});

test("a decay gives its half-life in the column's unit, whatever its offset", async () => {
  const options = { type: "nonlinear", x: "Time (h)", y: "y", model: "decay", quantities: { half: "log(2) / rate" } };
  const result = await card(csv({ "Time (h)": x, y: noisy(decaying) }), options);
  expect(answerOf(result)).toMatch(/^y falls towards [\d.]+, with a half-life of 1\.7\d* h \(95% CI/);
  const moved = await values(csv({ "Time (h)": x.map((value) => value + 500), y: noisy(decaying) }), options);
  expectClose(
    moved.quantities,
    result.values.quantities.map(({ estimate, se }) => ({ estimate, se })),
  );
  expect((await failure(csv({ "Time (h)": x.map((value) => value + 1e9), y: noisy(decaying) }), options)).message).toMatch(
    /time since the first row/,
  );
});

test("a formula of the user's agrees with the standard curve, bands included", async () => {
  const text = csv({ x, y: noisy(decaying) });
  const standard = await values(text, { ...fit, model: "decay", predict: [3, 20] });
  const own = await card(text, { ...fit, formula: "p + (s - p) * exp(-r * x)", start: { s: 1, p: 0, r: 1 }, predict: [3, 20] });
  expectClose(
    own.values.parameters,
    standard.parameters.map(({ name, ...numbers }) => numbers),
    1e-7,
  );
  expectClose(own.values.predictions, standard.predictions, 1e-7);
  expect(blocksOf(own, "equation")[0].text).toMatch(/^y = [\d.]+ \+ \([\d.]+ − [\d.]+\) × exp\(.0\.\d+ × x\)$/);
});

test("the wrong shape is pointed out, and the right one is not", async () => {
  const text = csv({ x, y: noisy(decaying) });
  expect(cautionsOf(await card(text, { ...fit, formula: "a * exp(-b * x)", start: { a: 1, b: 1 } }))).toMatch(/depart from the curve/);
  expect(cautionsOf(await card(text, { ...fit, model: "decay" }))).not.toMatch(/stray/);
});

test.each([
  [{ formula: "a * x^b", start: { a: 1 } }, /no value for “b”/],
  [{ formula: "a * x", start: { a: 1, b: 1 } }, /“b”, which the formula does not use/],
  [{ formula: "2 * x" }, /no parameter/],
  [{ formula: "a * b * x", start: { a: 1, b: 2 } }, /did not converge.*cannot tell “b” apart from “a”/],
  [{ formula: "a * log(x - 0.5)", start: { a: 1 } }, /no value on line 2, where “x” is 0.5/],
  [{ model: "michaelis-menten" }, /did not converge.*level off/],
  [{ model: "decay" }, /did not converge.*plateau/],
  [{ start: { a: 1 } }, /belong to a formula/],
])("a fit that fails names the cause: %j", async (options, message) => {
  expect((await failure(csv({ x, y: x.map((value) => 3 * value) }), { ...fit, ...options })).message).toMatch(message);
});

test("a prediction where the curve has no value is left empty", async () => {
  const result = await card(csv({ x, y: noisy(Math.log) }), { ...fit, formula: "a + b * log(x)", start: { a: 0, b: 0 }, predict: [-1] });
  expect(result.values.predictions).toEqual([{ at: -1, extrapolated: true }]);
  await expectPresentable(result);
});

test("a decay over dates starts on the first of them", async () => {
  const y = noisy(decaying);
  const { parameters } = await values(csv({ x: x.map((_, day) => day), y }), { ...fit, model: "decay" });
  const dated = await card(csv({ x: x.map((_, day) => `2024-03-${String(day + 1).padStart(2, "0")}`), y }), { ...fit, model: "decay" });
  expectClose(dated.values.parameters, parameters);
  expect(blocksOf(dated, "equation")[0].text).toMatch(/days since 2024-03-01/);
});

test("a wide interval made on the log scale is not rounded to 0", async () => {
  const text = csv({ x: [1, 2, 3, 4, 5, 6], y: [1.4, 1.6, 3.4, 3.3, 5.2, 5.1] });
  expect(answerOf(await card(text, { ...fit, model: "michaelis-menten" }))).not.toMatch(/CI 0 to/);
});
