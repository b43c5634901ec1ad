import { expect, test } from "vitest";
import { blocksOf, card, csv, values } from "../support/run";
import { sampler } from "../support/variates";

test("each type of column is described, in each group too", async () => {
  const text = csv({ day: ["2024-03-01", "2024-02-29", ""], kind: ["b", "a", "b"], v: [1, 2, 6] });
  expect(await values(text, { type: "summary" })).toMatchObject({
    rows: 3,
    columns: [
      { type: "date", n: 2, missing: 1, earliest: "2024-02-29" },
      {
        type: "category",
        distinct: 2,
        counts: [
          { label: "b", count: 2 },
          { label: "a", count: 1 },
        ],
      },
      { type: "number", mean: 3, median: 2 },
    ],
  });
  expect((await values(text, { type: "summary", columns: ["v"], by: "kind" })).groups).toMatchObject([
    { name: "a", columns: [{ mean: 2 }] },
    { name: "b", columns: [{ mean: 3.5 }] },
  ]);
});

test("a height typed in metres gets a point that leads to its line", async () => {
  const heights = [...sampler(1).normal(40, 170, 8)].map(Math.round).toSpliced(9, 0, 1.72);
  const [histogram] = blocksOf(await card(csv({ height: heights }), { type: "summary" }), "plot");
  expect(Object.values(histogram.data).flat()).toContainEqual(expect.objectContaining({ x: 1.72, place: 11 }));
});

test("plots of many rows are thinned, keep the extremes and say so", async () => {
  const v = sampler(1).normal(30_000).with(777, 50);
  const plots = blocksOf(await card(csv({ v }), { type: "summary" }), "plot");
  for (const { data } of plots) expect(Object.values(data).flat().length).toBeLessThan(1200);
  const order = plots.find(({ id }) => id === "order:v");
  expect(order.data.layer0).toContainEqual(expect.objectContaining({ y: 50, place: 779 }));
  expect(order.note).toMatch(/1,000 of 30,000/);
});
