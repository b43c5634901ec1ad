import { expect, test } from "vitest";
import { guessOptions } from "../../src/analyses/start";
import { baselineLast } from "../../src/analyses/shared/options/guess";
import { profiles } from "../support/examples";
import { csv } from "../support/run";

const text = csv({
  "": [0, 1, 2, 3, 4, 5],
  patient_id: [17, 4, 9, 33, 21, 8],
  score: [3.1, 4.7, 2.2, 5.9, 4.1, 3.3],
  load: [0.1, 0.2, 0.3, 0.4, 0.5, 0.6],
  arm: ["control", "drug", "control", "drug", "control", "drug"],
});

test("guesses pass over IDs and row numbers, and take a setting as the predictor", async () => {
  expect(await guessOptions("t-test", await profiles(text))).toEqual({ y: "score", by: "arm" });
  expect(await guessOptions("regression", await profiles(text))).toEqual({ y: "score", x: ["load"] });
});

test("the cursor's column is the outcome, unless it is an ID", async () => {
  const at = async (name) => (await profiles(text)).map((column) => ({ ...column, atCursor: column.name === name }));
  expect((await guessOptions("t-test", await at("load"))).y).toBe("load");
  expect((await guessOptions("t-test", await at("patient_id"))).y).toBe("score");
});

test("columns side by side are samples, with the baseline last", async () => {
  expect(await guessOptions("t-test", await profiles(csv({ before: [1.5, 2.1, 4], after: [2.5, 3, 7] })))).toEqual({
    columns: ["after", "before"],
    paired: true,
  });
  expect(baselineLast(["a", "Control", "z"], 2)).toEqual(["a", "Control"]);
});
