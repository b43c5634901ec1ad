import { describe, expect, it } from "vitest";
import { quantileOfSorted, quantiles, sorted, sortOrder } from "../../src/stats/order";
import { pairSumSelector } from "../../src/stats/pair-sums";
import { Random } from "../../src/stats/random";
import { exactMannWhitney } from "../../src/stats/rank-null";
import { mannWhitney, signedRank } from "../../src/stats/rank-tests";
import { midRanks, tiesOfSorted } from "../../src/stats/ranks";

const random = new Random(7);
const SHAPES = {
  smooth: () => random.uniform() - 0.4,
  decimals: () => (random.below(60) - 20) / 10,
  "mostly zero": () => (random.uniform() < 0.9 ? 0 : 1 / random.uniform()),
  "a large offset": () => 1e9 + random.uniform(),
  "wild tails": () => (random.uniform() - 0.5) * 10 ** (random.below(400) - 200),
};

describe.each(Object.entries(SHAPES))("on %s", (_, draw) => {
  const sample = (n) => Float64Array.from({ length: n }, draw);

  it.each([0, 1, 50, 9000])("sorts %i values", (n) => {
    const values = sample(n);
    const expected = values.slice().sort();
    expect(sorted(values)).toEqual(expected);
    expect(Float64Array.from(sortOrder(values), (index) => values[index])).toEqual(expected);
  });

  it("keeps tied values in their order", () => {
    const values = sample(9000);
    expect([...sortOrder(values)]).toEqual([...values.keys()].sort((a, b) => values[a] - values[b]));
  });

  it.each([1, 2, 601, 5000])("finds the quantiles of %i values", (n) => {
    const [values, shares] = [sample(n), [0, 0.01, 0.25, 0.25, 0.5, 0.999, 1]];
    const expected = shares.map((share) => quantileOfSorted(sorted(values), share));
    for (const order of [values, sorted(values), sorted(values).reverse()]) expect(quantiles(order, shares)).toEqual(expected);
  });

  it("selects among the sums of a list long enough to be outlined", () => {
    const [a, b] = [sorted(sample(20_000)), sorted(sample(12))];
    const all = sorted(Float64Array.from({ length: a.length * b.length }, (_, at) => a[at % a.length] + b[Math.floor(at / a.length)]));
    const select = pairSumSelector(a, b, false);
    for (const rank of [all.length >> 1, 1, all.length, 70_001, 200_003]) expect(select(rank)).toBe(all[rank - 1]);
  });

  it.each([false, true])("selects the same sums as listing them all (triangle: %s)", (triangle) => {
    const a = sorted(sample(500));
    const b = triangle ? a : sorted(sample(300));
    const all = Float64Array.from([...a].flatMap((x, i) => [...b.subarray(triangle ? i : 0)].map((y) => x + y))).sort();
    const select = pairSumSelector(a, b, triangle);
    for (const rank of [all.length >> 1, 1, all.length, ...Array.from({ length: 20 }, () => 1 + random.below(all.length))]) {
      expect(select(rank)).toBe(all[rank - 1]);
    }
  });
});

it("gives tied values the mean of their ranks", () => {
  expect(midRanks(Float64Array.of(3, 0, 3, -0, 3, -7))).toEqual(Float64Array.of(5, 2.5, 5, 2.5, 5, 1));
  expect(tiesOfSorted(Float64Array.of(-7, -0, 0, 3, 3, 3))).toBe(30);
});

it("keeps the digits of the largest exact distribution", () => {
  // pwilcox(c(0, 700, 1200), 49, 49) in R.
  const { atMost } = exactMannWhitney(49, 49);
  expect(atMost(0) / 3.92501459648165e-29).toBeCloseTo(1, 11);
  expect(atMost(700) / 0.000153476453488113).toBeCloseTo(1, 11);
  expect(atMost(1200)).toBeCloseTo(0.5, 11);
});

it("ties values that are equal as decimals once mu is taken off", () => {
  expect(signedRank(Float64Array.of(1.1, 1.7, 2.4), 1.4)).toMatchObject({ statistic: 4.5, exact: false });
  expect(mannWhitney(Float64Array.of(1.4, 5), Float64Array.of(0.3, 9), 1.1)).toMatchObject({ statistic: 1.5, exact: false });
});

it("says what level the interval of three against three reaches", () => {
  const { estimate, ci, confidence } = mannWhitney(Float64Array.of(4, 5, 7), Float64Array.of(1, 2, 3)).shift(0.95);
  expect([estimate, ...ci]).toEqual([3, 1, 6]);
  expect(confidence).toBeCloseTo(0.9, 12);
});

it.each([Infinity, Number.MAX_VALUE, Number.MIN_VALUE])("sorts values that reach ±%d", (end) => {
  const values = Float64Array.from({ length: 5000 }, () => [end, -end, 0][random.below(3)]);
  const expected = values.slice().sort();
  expect(sorted(values)).toEqual(expected);
  expect(Float64Array.from(sortOrder(values), (index) => values[index])).toEqual(expected);
  expect(quantiles(values, [0, 0.5, 1])).toEqual([-end, 0, end]);
});
