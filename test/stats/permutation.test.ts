// Each fast way of shuffling, against a plain shuffle.
import { describe, expect, test } from "vitest";
import { generate, mean, moments } from "../../src/stats/describe";
import { hypergeometric } from "../../src/stats/distributions/hypergeometric";
import { hypergeometricVariate } from "../../src/stats/hypergeometric-variate";
import { median, sorted } from "../../src/stats/order";
import { Random } from "../../src/stats/random";
import { cellsOf, evenCells, gatherTies } from "../../src/stats/resample/cells";
import { MASKED_BLOCK } from "../../src/stats/resample/mask";
import { shuffledProducts, sumOfProducts } from "../../src/stats/resample/one-by-one";
import { flippedMedians, shuffledMedianGaps } from "../../src/stats/resample/order-statistics";
import { subsetSums } from "../../src/stats/resample/subsets";
import { expectClose, expectRate } from "../support/close";
import { cores } from "../support/run";
import { expectSameDistribution } from "../support/same-distribution";
import { sampler } from "../support/variates";

const { random, exponential, integers } = sampler(6);
const draws = { resamples: 10_000, seed: 1, stream: 0 };

const SHAPES = {
  distinct: (n) => exponential(n),
  tied: (n) => integers(n, 4).map((value, row) => (row < 2 ? row : value)),
  "mostly zero": (n) => exponential(n).map((value, row) => (row % 5 === 0 ? value : 0)),
};
const CASES = [2, 3, 33, 1023, 1025].flatMap((n) => Object.keys(SHAPES).map((shape) => [n, shape]));

function shuffled(given) {
  const values = given.slice();
  for (let last = values.length - 1; last > 0; last--) {
    const other = random.below(last + 1);
    const value = values[other];
    values[other] = values[last];
    values[last] = value;
  }
  return values;
}

function sumsOfSubsets(given, size, resamples = draws.resamples) {
  const values = gatherTies(given);
  return subsetSums.run({ values, cells: cellsOf(values, evenCells(MASKED_BLOCK)), size }, { ...draws, resamples }, cores);
}

describe.each(CASES)("%d values, %s", (n, shape) => {
  const values = SHAPES[shape](n);
  const repeats = n < 100 ? 4000 : 700;
  const shuffles = () => (shuffles.kept ??= Array.from({ length: repeats }, () => shuffled(values)));

  test.each([...new Set([1, Math.ceil(n / 7), n >> 1, n - 1])])("a group of %d", async (size) => {
    expectSameDistribution(
      await sumsOfSubsets(values, size),
      shuffles().map((order) => size * mean(order.subarray(0, size))),
    );
    expectSameDistribution(
      await shuffledMedianGaps.run({ ascending: sorted(values), size }, draws, cores),
      shuffles().map((order) => median(order.subarray(0, size)) - median(order.subarray(size))),
    );
  });

  test("random signs", async () => {
    const signed = Array.from({ length: repeats }, () => generate(n, (row) => (random.word() < 0 ? -values[row] : values[row])));
    expectSameDistribution(
      (await sumsOfSubsets(values)).map((flipped) => mean(values) - (2 * flipped) / n),
      signed.map(mean),
    );
    expectSameDistribution(await flippedMedians.run(sorted(values), draws, cores), signed.map(median));
  });

  test("products with another column", async () => {
    const x = sorted(values);
    expectSameDistribution(
      await shuffledProducts.run({ x, y: x }, { ...draws, resamples: 3000 }, cores),
      shuffles().map((order) => sumOfProducts(x, order)),
    );
  });
});

describe.each([4095, 4097, 9000])("subsets of %d rows, in several blocks", (n) => {
  test.each([3, 1300, n >> 1])("have exactly %d members, and each row has the same chance", async (size) => {
    for (const marked of [0, 4094, n - 1]) {
      const sums = await sumsOfSubsets(
        generate(n, (row) => (row === marked ? 1.5 : 1) + row * 1e-12),
        size,
        3000,
      );
      expect(new Set(sums.map(Math.floor))).toEqual(new Set([size]));
      expectRate(sums.filter((sum) => sum > size + 0.25).length, sums.length, size / n, 1e-3);
    }
  });

  test("have the variance of sampling without replacement", async () => {
    const values = sorted(exponential(n));
    expectClose(moments(await sumsOfSubsets(values, 2000)).sd, moments(values).sd * Math.sqrt(2000 * (1 - 2000 / n)), 0.03);
  });
});

test("the six orders of three values are equally likely, and a shuffle takes the generator's own words", () => {
  const [own, other, counts] = [new Random(2), new Random(2), new Map()];
  for (let i = 0; i < 30_000; i++) {
    const values = Float64Array.of(1, 2, 3);
    own.shuffle(values, 2);
    counts.set(values.join(), (counts.get(values.join()) ?? 0) + 1);
  }
  expect(counts.size).toBe(6);
  for (const count of counts.values()) expectRate(count, 30_000, 1 / 6);
  other.fill(new Int32Array(60_000), 60_000);
  expect(own.state).toEqual(other.state);
});

test.each([
  [3, 4, 2],
  [1, 500, 200],
  [12, 12, 12],
  [30, 11, 29],
  [40, 100_000, 11],
  [4096, 18_904, 11_500],
  [950_000, 50_000, 600_000],
])("hypergeometric draws from %d and %d, taking %d, follow the distribution", (white, black, drawn) => {
  const { density } = hypergeometric(white, black, drawn);
  const values = generate(100_000, () => hypergeometricVariate(random, white, black, drawn)).sort();
  let [below, distance] = [0, 0];
  for (let k = values[0], passed = 0; passed < values.length; k++) {
    while (values[passed] === k) passed++;
    distance = Math.max(distance, Math.abs((below += density(k)) - passed / values.length));
  }
  expect(distance).toBeLessThan(2 / Math.sqrt(values.length));
});
