import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { ANALYSIS_TYPES } from "../../src/analyses/registry";
import { guessOptions } from "../../src/analyses/start";
import { entriesOf, ordinaryColumns, profiles } from "../support/examples";
import { card, csv, expectPresentable, report } from "../support/run";

const NUMERIC = ["dose", "before", "after"];

const SPOILERS = {
  ordinary: (values) => values,
  constant: (values) => values.map(() => 0.7),
  zero: (values) => values.map(() => 0),
  missing: (values) => values.map(() => "NA"),
  "one value": (values) => values.map((value, row) => (row === 1 ? value : "")),
  tied: (values) => values.map((_, row) => (row % 5 === 0 ? 2 : 1)),
  negative: (values) => values.map((value) => -value),
  huge: (values) => values.map((value) => value * 1e298),
  tiny: (values) => values.map((value) => value * 1e-300),
  "far outlier": (values) => values.map((value, row) => (row === 0 ? 1e300 : value)),
};

function spoiled(rows, kinds) {
  const columns = Object.entries(ordinaryColumns()).map(([name, values]) => [
    name,
    (SPOILERS[kinds[NUMERIC.indexOf(name)]]?.(values) ?? values).slice(0, rows),
  ]);
  return csv(Object.fromEntries(columns));
}

/** The paths of numbers that are NaN, or infinite anywhere but at the end of an interval. */
function nonsense(value, path = "values", inPair = false) {
  if (typeof value === "number") return Number.isNaN(value) || (!Number.isFinite(value) && !inPair) ? [`${path} is ${value}`] : [];
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, item]) => nonsense(item, `${path}.${key}`, Array.isArray(value) && value.length === 2));
}

async function expectSense(text, entry, sight) {
  const [result] = (await report(text, [entry], {}, sight)).cards;
  const context = `${JSON.stringify(entry)} on\n${text.slice(0, 200)}`;
  if (result.error) {
    expect(result.error.code, `${result.error.message} ${context}`).not.toBe("internal");
    expect(result.error.message, context).not.toMatch(/NaN|undefined|Infinity/);
    return;
  }
  expect(nonsense(result.values), context).toEqual([]);
  await expectPresentable(result).catch((error) => Promise.reject(new Error(`${error.message.slice(0, 1500)}\n${context}`)));
}

describe.each(ANALYSIS_TYPES)("%s", (type) => {
  test("has a result at once on ordinary data", async () => {
    const text = csv(ordinaryColumns());
    await expectPresentable(await card(text, { type, ...(await guessOptions(type, await profiles(text))) }));
  });

  test("gives finite values or a coded error on each kind of degenerate data, and its plots draw", async () => {
    const texts = [
      ...[0, 1, 2, 3, 6].map((rows) => spoiled(rows, [])),
      ...Object.keys(SPOILERS).map((kind) => spoiled(24, [kind, kind, kind])),
    ];
    for (const entry of await entriesOf(type)) for (const text of texts) await expectSense(text, entry, { plots: true, folds: "all" });
  });

  test("does so on any mixture of them, with any choice changed", async () => {
    const kinds = fc.array(fc.constantFrom(...Object.keys(SPOILERS)), { minLength: 3, maxLength: 3 });
    const entries = fc.constantFrom(...(await entriesOf(type, true)));
    const property = fc.asyncProperty(fc.constantFrom(2, 3, 4, 7, 24), kinds, entries, (rows, chosen, entry) =>
      expectSense(spoiled(rows, chosen), entry, { plots: false, folds: "all" }),
    );
    await fc.assert(property, { seed: 1, numRuns: 120, endOnFailure: true });
  });
});
