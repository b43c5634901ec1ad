import { readFileSync } from "node:fs";
import { test } from "vitest";
import { fisherF } from "../../src/stats/distributions/f";
import { chiSquare } from "../../src/stats/distributions/gamma";
import { noncentralT } from "../../src/stats/distributions/noncentral-t";
import { incompleteBeta } from "../../src/stats/distributions/incomplete-beta";
import { studentT, twoSidedT } from "../../src/stats/distributions/t";
import { expectClose } from "../support/close";

const MAKERS = { t: studentT, chiSquare, f: fisherF, noncentralT };

test.each(JSON.parse(readFileSync("test/reference/tails.json", "utf8")))(
  "$name $parameters at $x has both tails, and inverts",
  ({ name, parameters, x, below, above }) => {
    const distribution = MAKERS[name](...parameters);
    expectClose([distribution.below(x), distribution.above(x)], [below, above], 1e-9);
    if (distribution.quantile) expectClose(below < above ? distribution.quantile(below) : distribution.upperQuantile(above), x, 1e-8);
  },
);

test.each([100, 137.5, 2000, 50_000])("the series for the t tail on %d degrees of freedom is the incomplete beta", (df) => {
  for (const x of [0, 1e-9, 0.3, 1.96, 4.4, Math.min(30, Math.sqrt(0.199 * df))])
    expectClose(twoSidedT(x, df), incompleteBeta(df / (df + x * x), (x * x) / (df + x * x), df / 2, 0.5), 1e-11);
});
