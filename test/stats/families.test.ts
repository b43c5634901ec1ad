import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { MEMBERS, probabilityBetween } from "../../src/stats/distributions/families";
import { noncentralF } from "../../src/stats/distributions/noncentral-f";
import { expectClose } from "../support/close";

const rows = JSON.parse(readFileSync("test/reference/families.json", "utf8")).map((row) => [
  `${row.family} ${JSON.stringify(row.parameters)} at ${row.x}`,
  row,
]);

test.each(rows.filter(([, { density }]) => density))("%s has its density and both tails, and inverts", (_, row) => {
  const { family, parameters, x, density, below, above } = row;
  const member = MEMBERS[family](parameters);
  expectClose([member.density(x), member.below(x), member.above(x)], [density, below, above], 1e-8);
  // A hair inside the step of a count, since the reference is not rounded as Gosset's own tail is.
  const inside = member.whole ? density * 1e-3 : 0;
  expectClose(below < above ? member.quantile(below - inside) : member.upperQuantile(above + inside), x, 1e-9);
});

test.each(rows.filter(([, { density }]) => !density))("%s has both tails", (_, { parameters: { df1, df2, ncp }, x, below, above }) => {
  const distribution = noncentralF(df1, df2, ncp);
  expectClose([distribution.below(x), distribution.above(x)], [below, above], 1e-9);
});

test("a stretch keeps its digits far out in a tail, and when it is very short", () => {
  const normal = MEMBERS.normal({ mean: 0, sd: 1 });
  expectClose(probabilityBetween(normal, 10, 11), 7.619661958203076e-24);
  expectClose(probabilityBetween(normal, -11, -10), 7.619661958203076e-24);
  expectClose(probabilityBetween(normal, 0, 1e-13), 1e-13 / Math.sqrt(2 * Math.PI));
});

test("a stretch of counts holds both of its ends, and only whole numbers", () => {
  const coins = MEMBERS.binomial({ size: 4, prob: 0.5 });
  expectClose(
    [probabilityBetween(coins, 1, 3), probabilityBetween(coins, 1.5, 3.5), probabilityBetween(coins, 2, 2)],
    [14 / 16, 10 / 16, 6 / 16],
  );
  expect(probabilityBetween(coins, 1.2, 1.8)).toBe(0);
});
