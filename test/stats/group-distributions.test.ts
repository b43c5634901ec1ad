import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { binomial } from "../../src/stats/distributions/binomial";
import { exactP } from "../../src/stats/distributions/discrete";
import { hypergeometric } from "../../src/stats/distributions/hypergeometric";
import { studentizedRange } from "../../src/stats/distributions/studentized-range";
import { studentT } from "../../src/stats/distributions/t";
import { expectClose } from "../support/close";

const MAKERS = { binomial, hypergeometric, range: (k, df) => studentizedRange(k)(df) };

test.each(JSON.parse(readFileSync("test/reference/groups-tails.json", "utf8")))(
  "$name $parameters at $x has both tails, and inverts",
  ({ name, parameters, x, below, above }) => {
    const distribution = MAKERS[name](...parameters);
    expectClose([distribution.below(x), distribution.above(x)], [below, above], 1e-9);
    expectClose(below < above ? distribution.quantile(distribution.below(x)) : distribution.upperQuantile(distribution.above(x)), x, 1e-8);
  },
);

test("a two-sided exact p is the sum over the outcomes that are no more likely", () => {
  const small = [
    binomial(9, 0.5),
    binomial(12, 0.5),
    binomial(19, 0.1),
    binomial(7, 0.99),
    hypergeometric(5, 5, 5),
    hypergeometric(9, 4, 11),
  ];
  for (const distribution of small) {
    const [least, most] = distribution.support;
    const densities = Array.from({ length: most - least + 1 }, (_, index) => distribution.density(least + index));
    densities.forEach((own, index) => {
      const summed = densities.filter((other) => other <= own * (1 + 1e-7)).reduce((a, b) => a + b);
      expectClose(exactP(distribution, least + index, "two-sided"), summed, 1e-12);
    });
  }
});

test("a certain outcome has all the probability", () => {
  for (const [distribution, x] of [
    [binomial(5, 0), 0],
    [binomial(5, 1), 5],
    [binomial(0, 0.5), 0],
    [hypergeometric(3, 4, 7), 3],
    [hypergeometric(0, 0, 0), 0],
  ]) {
    expect([distribution.density(x), distribution.below(x), distribution.above(x), distribution.quantile(0.3)]).toEqual([1, 1, 0, x]);
  }
});

test.each([3, 8, 60, 1000, 10_000])("the two tails of the range of %i means, each integrated on its own, add to 1", (k) => {
  const atDf = studentizedRange(k);
  for (const df of [1, 1.4, 3, 10, 100, 1e4, 1e7])
    for (const q of [0.01, 1, 2.5, 4, 5.5, 7, 8, 12, 40, 1e4]) expectClose(atDf(df).below(q) + atDf(df).above(q), 1, 1e-9);
});

test("far out, the range's tail is the sum of its pairs' tails", () => {
  expectClose(studentizedRange(6)(1e5).above(30), 15 * 2 * studentT(1e5).above(30 / Math.SQRT2), 1e-8);
  expect(studentizedRange(6)(1e5).above(1e200)).toBe(0);
});
