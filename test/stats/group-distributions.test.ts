import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { binomial } from "../../src/stats/distributions/binomial";
import { exactP } from "../../src/stats/distributions/discrete";
import { hypergeometric } from "../../src/stats/distributions/hypergeometric";
import { expectClose } from "../support/close";

const MAKERS = { binomial, hypergeometric };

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
