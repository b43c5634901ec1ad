import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { ANALYSIS_TYPES } from "../../src/analyses/registry";
import { expectClose } from "../support/close";
import { card, expectPresentable } from "../support/run";

const suites = readdirSync("test/reference/cases").map((name) => ({
  name,
  cases: JSON.parse(readFileSync(`test/reference/cases/${name}`, "utf8")),
}));

describe.each(suites)("$name", ({ cases }) => {
  test.each(cases.map((each) => [JSON.stringify(each.analysis), each]))("%s", async (_, { file, analysis, values, tolerance }) => {
    const result = await card(file ? readFileSync(`test/reference/data/${file}`, "utf8") : undefined, analysis);
    expectClose(result.values, values, tolerance);
    await expectPresentable(result);
  });
});

test("every analysis has reference values", () => {
  const covered = suites.flatMap(({ cases }) => cases.map(({ analysis }) => analysis.type));
  expect(ANALYSIS_TYPES.filter((type) => !covered.includes(type))).toEqual([]);
});
