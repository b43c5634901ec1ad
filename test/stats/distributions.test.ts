import { readFileSync } from "node:fs";
import { test } from "vitest";
import { fisherF } from "../../src/stats/distributions/f";
import { chiSquare } from "../../src/stats/distributions/gamma";
import { noncentralT } from "../../src/stats/distributions/noncentral-t";
import { studentT } from "../../src/stats/distributions/t";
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
