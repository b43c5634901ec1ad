import { expect, test } from "vitest";
import { expectClose } from "../support/close";
import { answerOf, card, cautionsOf, csv, failure, values } from "../support/run";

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
