import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { indexPairs, testCorrelation } from "../../src/stats/correlation/coefficient";
import { pearson, pearsonMatrix } from "../../src/stats/correlation/pearson";
import { rankMatrix } from "../../src/stats/correlation/ranked";
import { midRanks } from "../../src/stats/ranks";
import { expectClose, expectRate } from "../support/close";
import { answerOf, blocksOf, card, cautionsOf, cores, csv, failure, values } from "../support/run";
import { sampler } from "../support/variates";

const METHODS = ["pearson", "spearman", "kendall"] as const;
const matrixOf = (columns, method) => (method === "pearson" ? pearsonMatrix(columns, cores) : rankMatrix(columns, method, cores));
const xy = { type: "correlation", x: "x", y: "y" };

const BY_DEFINITION = {
  pearson,
  spearman: (x, y) => pearson(midRanks(x), midRanks(y)),
  kendall(x, y) {
    const signs = (list) => indexPairs(list.length).map(([i, j]) => Math.sign(list[i] - list[j]));
    const dot = (a, b) => a.reduce((total, sign, i) => total + sign * b[i], 0);
    const [a, b] = [signs(x), signs(y)];
    return dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b));
  },
};

describe.each(METHODS)("%s", (method) => {
  test("each pair of a matrix is the definition on its complete rows, whatever the ties, gaps and outliers", async () => {
    const cell = fc.oneof(fc.integer({ min: -3, max: 3 }), fc.integer({ min: -99, max: 99 }), fc.constantFrom(NaN, -0, 1e12));
    const rows = fc.array(fc.tuple(cell, cell, cell, cell), { minLength: 3, maxLength: 40 });
    const property = fc.asyncProperty(rows, async (table) => {
      const columns = [0, 1, 2, 3].map((index) => Float64Array.from(table, (row) => row[index]));
      const found = await matrixOf(columns, method);
      indexPairs(4).forEach(([a, b], index) => {
        const complete = table.filter((row) => !Number.isNaN(row[a] + row[b]));
        const wanted = BY_DEFINITION[method](...[a, b].map((side) => Float64Array.from(complete, (row) => row[side])));
        expect(found[index].n).toBe(complete.length);
        if (Number.isNaN(wanted)) expect(found[index].estimate).toBeNaN();
        else expect(found[index].estimate).toBeCloseTo(wanted, 11);
      });
    });
    await fc.assert(property, { seed: 2, numRuns: 300 });
  });

  test("does not depend on units or offset, over many blocks of rows", async () => {
    const { normal } = sampler(5);
    const x = normal(1500, 0, 50).map(Math.round);
    const y = normal(1500, 0, 50).map((noise, row) => (row % 11 === 0 ? NaN : Math.round(noise + x[row])));
    const [plain] = await matrixOf([x, y], method);
    for (const change of [(value) => value + 1e15, (value) => value * 2 ** 1000, (value) => value * 2 ** -1000])
      expectClose((await matrixOf([x.map(change), y], method))[0], plain, 1e-12);
  });

  test("its interval covers the truth, and on two-valued columns it holds its level", async () => {
    const { normal, integers } = sampler(8);
    const [rho, n, trials] = [0.6, 30, 1500];
    const truth = { pearson: rho, spearman: (6 / Math.PI) * Math.asin(rho / 2), kendall: (2 / Math.PI) * Math.asin(rho) }[method];
    const covers = async (x, y, value) => {
      const { ci } = testCorrelation((await matrixOf([x, y], method))[0], method, 0.95, "two-sided");
      return Number(ci[0] <= value && value <= ci[1]);
    };
    let [covered, coveredTied] = [0, 0];
    for (let trial = 0; trial < trials; trial++) {
      const x = normal(n, 0, 1);
      covered += await covers(
        x,
        normal(n, 0, 0.8).map((noise, row) => noise + rho * x[row]),
        truth,
      );
      coveredTied += await covers(Float64Array.from(integers(80, 2)), Float64Array.from(integers(80, 2)), 0);
    }
    expectRate(covered, trials, 0.95);
    expectRate(coveredTied, trials, 0.95);
  });

  test("a perfect relation is exactly 1", async () => {
    const x = Array.from({ length: 12 }, (_, row) => row);
    expect((await card(csv({ x, y: x.map((value) => 3 - 2 * value) }), { ...xy, method })).values.estimate).toBe(-1);
  });
});

test("Kendall's test keeps its digits when nearly all of many rows are tied", async () => {
  const n = 200_000;
  const [x, y] = [new Float64Array(n).fill(1, 0, 3), new Float64Array(n).fill(1, 2, 4)];
  const [coefficient] = await rankMatrix([x, y], "kendall", cores);
  // For two-valued columns τ-b is r, and z is r √(n − 1).
  expectClose(testCorrelation(coefficient, "kendall", 0.95, "two-sided").statistic, pearson(x, y) * Math.sqrt(n - 1), 1e-10);
});

test("a matrix outlives a constant column, and adjusts only for the tests that it ran", async () => {
  const text = csv({ a: [1, 2, 3, 4, 5, 9], b: [2, 1, 4, 3, 7, ""], same: [7, 7, 7, 7, 7, ""] });
  const result = await card(text, { type: "correlation", columns: ["a", "b", "same"] });
  const [first, second] = result.values.pairs;
  expect([first.pAdjusted, second]).toEqual([first.p, { a: "a", b: "same", n: 5 }]);
  expect(cautionsOf(result)).toMatch(/2 pairs have no correlation.*a with same/);
  expect(result.rows.used).toBe(5);
});

test("failures name their cause", async () => {
  const text = csv({ x: [1, 2, 3, 4], y: [5, 5, 5, 5], gaps: [1, "", "", 2] });
  expect(await failure(text, xy)).toMatchObject({ code: "constant", message: expect.stringContaining("“y”") });
  expect((await failure(text, { ...xy, y: "gaps" })).code).toBe("too-few-rows");
  expect((await failure(text, { ...xy, y: "x" })).message).toMatch(/twice/);
  expect((await failure(text, { type: "correlation", x: "x" })).code).toBe("missing-option");
  expect((await failure(text, { ...xy, columns: ["x", "y"] })).code).toBe("bad-option");
});

test("a bend and a lone point are called out, and ordinary data seldom is", async () => {
  const { normal } = sampler(4);
  const x = Array.from({ length: 21 }, (_, row) => row - 10);
  const noise = normal(21, 0, 2);
  const arch = await card(csv({ x, y: x.map((value, row) => noise[row] - (value * value) / 4) }), xy);
  expect(cautionsOf(arch)).toMatch(/follow a curve/);
  expect(answerOf(arch)).toMatch(/no clear correlation.*compatible with no correlation/);
  const [lone] = blocksOf(await card(csv({ x: [...x, 80], y: [...noise, 60] }), xy), "caution");
  expect(lone).toMatchObject({ text: expect.stringMatching(/One row of the 22 sways/), places: [23] });

  let alarms = 0;
  for (let trial = 0; trial < 100; trial++) {
    const across = normal(10 + trial, 0, 1);
    alarms += Number(
      cautionsOf(await card(csv({ x: across, y: normal(10 + trial, 0, 1).map((own, row) => own + across[row]) }), xy)) !== "",
    );
  }
  expect(alarms).toBeLessThan(12);
});

test("a split gives each level its own correlation", async () => {
  const text = csv({ x: [1, 2, 3, 4, 1, 2, 3, 4], y: [1, 3, 2, 4, 4, 2, 3, 1], side: "aaaabbbb" });
  const { splits } = await values(text, { ...xy, split: "side" });
  expectClose(splits, [{ values: { estimate: 0.8 }, pAdjusted: 0.4 }, { values: { estimate: -0.8 } }]);
});

test("a matrix of many rows is right with gaps, and with values unlike those that chose the scale", async () => {
  const { normal } = sampler(3);
  const columns = [0, 1, 2, 3].map(() => normal(40_000));
  for (let row = 0; row < 40_000; row += 7) columns[1][row] = NaN;
  columns[2][1] = 1e200;
  columns[3].fill(5)[2] = 6;
  const found = await pearsonMatrix(columns, cores);
  indexPairs(4).forEach(([a, b], index) => {
    const [x, y] = [a, b].map((side) => columns[side].filter((_, row) => !Number.isNaN(columns[a][row] + columns[b][row])));
    expectClose(found[index], { n: x.length, estimate: pearson(x, y) }, 1e-9);
  });
});
