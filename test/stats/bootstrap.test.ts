// Each fast way of resampling, against drawing the rows one at a time.
import { describe, expect, test } from "vitest";
import { generate, mean, moments } from "../../src/stats/describe";
import { median, quantiles } from "../../src/stats/order";
import { Random } from "../../src/stats/random";
import { block } from "../../src/stats/resample/block";
import { centred } from "../../src/stats/resample/cells";
import { pairsOf } from "../../src/stats/resample/pairs";
import { sampleMoments } from "../../src/stats/resample/sampling";
import { geometricMeanOf, meanOf, quantileOf, replicatesOf, sdOf, trimmedMeanOf } from "../../src/stats/resample/statistics";
import { resampledT } from "../../src/stats/resample/studentized";
import { expectClose, expectRate } from "../support/close";
import { cores } from "../support/run";
import { expectSameDistribution } from "../support/same-distribution";
import { sampler } from "../support/variates";

const { random, exponential, integers } = sampler(5);
const draws = { resamples: 10_000, seed: 1, stream: 0 };

const SHAPES = {
  distinct: (n) => exponential(n),
  tied: (n) => integers(n, 4).map((value, row) => 1 + (row < 2 ? row : value)),
  "mostly one value": (n) => exponential(n).map((value, row) => (row % 5 === 0 ? 1 + value : 1)),
};
const CASES = [2, 3, 40, 1023, 1025].flatMap((n) => Object.keys(SHAPES).map((shape) => [n, shape]));

const trimmedMean = (values) =>
  mean(values.toSorted().subarray(Math.floor(0.34 * values.length), values.length - Math.floor(0.34 * values.length)));
const STATISTICS = {
  mean: [meanOf, mean],
  sd: [sdOf, (values) => moments(values).sd],
  "geometric mean": [geometricMeanOf, (values) => Math.exp(mean(values.map(Math.log)))],
  median: [(values) => quantileOf(values, 0.5), median],
  quantile: [(values) => quantileOf(values, 0.9), (values) => quantiles(values, [0.9])[0]],
  "trimmed mean": [(values) => trimmedMeanOf(values, 0.34), trimmedMean],
};

function plainResamples(columns, size = columns[0].length) {
  return Array.from({ length: size < 100 ? 4000 : 700 }, () => {
    const rows = generate(size, () => random.below(columns[0].length));
    return columns.map((values) => generate(size, (i) => values[rows[i]]));
  });
}

function slopeAndCorrelation(x, y) {
  const [across, up] = [moments(x), moments(y)];
  const covariance = x.reduce((total, value, row) => total + (value - across.mean) * (y[row] - up.mean), 0) / (x.length - 1);
  return { slope: covariance / (across.sd || NaN) ** 2, correlation: covariance / (across.sd * up.sd || NaN) };
}

describe.each(CASES)("%d values, %s", (n, shape) => {
  const x = SHAPES[shape](n);
  const y = SHAPES[shape](n).map((value, row) => value + x[row]);
  const plain = () => (plain.kept ??= plainResamples([x, y]));

  test.each(Object.keys(STATISTICS))("the %s, alone and as a ratio of pairs", async (name) => {
    const [fast, slow] = STATISTICS[name];
    const reference = plain().map((pair) => pair.map(slow));
    expectClose(fast(x).estimate, slow(x));
    expectSameDistribution(
      await fast(x).replicates(draws, cores),
      reference.map(([own]) => own),
    );
    const [a, b] = await replicatesOf([fast(x), fast(y)], true, { ...draws, resamples: 3000 }, cores);
    expectSameDistribution(
      a.map((value, i) => value / b[i]),
      reference.map(([own, other]) => own / other),
    );
  });

  test.each(["slope", "correlation"])("the %s", async (name) => {
    expectSameDistribution(
      (await pairsOf(x, y, name).resample(draws, cores, 0)).replicates,
      plain().map((pair) => slopeAndCorrelation(...pair)[name]),
    );
  });

  test("the t statistic", async () => {
    const t = ({ mean: own, sd }) => (Math.abs(own - mean(x)) < 1e-12 ? 0 : (own - mean(x)) / (sd / Math.sqrt(n)));
    expectSameDistribution(
      await resampledT([x], draws, cores),
      plain().map(([own]) => t(moments(own))),
    );
  });
});

test.each([1023, 1025, 2500])("each of %d rows is drawn as often as the binomial says, wherever its block ends", async (n) => {
  for (const marked of [0, 511, 1022, n - 1]) {
    // The others differ a little, so that they are not gathered into one cell.
    const values = generate(n, (row) => (row === marked ? n : row * 1e-9));
    const times = (await meanOf(values).replicates(draws, cores)).map(Math.round);
    expectRate(times.filter((count) => count === 0).length, times.length, (1 - 1 / n) ** n);
    expectRate(times.filter((count) => count === 1).length, times.length, (1 - 1 / n) ** (n - 1));
  }
});

test("a resample holds exactly n rows", async () => {
  const x = exponential(3000);
  const [a, b] = await replicatesOf([meanOf(x), meanOf(x.map((value) => 1 - value))], true, { ...draws, resamples: 200 }, cores);
  a.forEach((value, i) => expectClose(value + b[i], 1, 1e-12));
});

test("paired quantiles have the distribution of a lone one, far into the tails", async () => {
  const [x, y] = [generate(200, (row) => row), generate(200, (row) => (row * 77) % 200)];
  const many = { ...draws, resamples: 100_000 };
  const alone = await quantileOf(x, 0.5).replicates(many, cores);
  const strays = (values) => values.filter((value) => Math.abs(value - 99.5) > 22).length;
  for (const side of await replicatesOf([quantileOf(x, 0.5), quantileOf(y, 0.5)], true, many, cores)) {
    expectSameDistribution(side, alone);
    expect(Math.abs(strays(side) - strays(alone))).toBeLessThan(4 * Math.sqrt(2 * strays(alone)));
  }
});

test.each([1, 2, 5])("the block's loop of width %d takes the generator's own words", (width) => {
  const [own, other, words, sums] = [new Random(3), new Random(3), new Int32Array(50), new Float64Array(width)];
  const rows = generate(1024, (row) => row);
  block.load(rows, rows, 0, 1024, width);
  block.addDraws(own, 150, sums, 0, width);
  other.fill(words, 50);
  other.word();
  expect(sums[0]).toBe(words.reduce((total, word) => total + (word & 1023) + ((word >>> 10) & 1023) + (word >>> 22), 0));
  expect(own.state).toEqual(other.state);
});

describe.each([4, 5, 30])("the jackknife of %d values is that of leaving out each row", (n) => {
  const [x, y] = [SHAPES.tied(n).map((value, row) => value + Number(row === 2) / 2), exponential(n)];
  const without = (values, left) => values.filter((_, row) => row !== left);
  test.each(Object.keys(STATISTICS))("%s", (name) => {
    const [fast, slow] = STATISTICS[name];
    for (const values of [x, y])
      expectClose(
        fast(values).jackknife(),
        Array.from(values, (_, row) => slow(without(values, row))),
      );
  });
  test.each(["slope", "correlation"])("%s", (name) => {
    expectClose(
      pairsOf(x, y, name).jackknife(),
      Array.from(x, (_, row) => slopeAndCorrelation(without(x, row), without(y, row))[name]),
    );
  });
});

test.each([
  [3, 2],
  [1025, 7],
  [1025, 300],
  [3, 2000],
])("samples from %d values of size %d", async (n, size) => {
  const population = exponential(n);
  const plain = plainResamples([population], size).map(([values]) => moments(values));
  const { means, sds } = await sampleMoments(centred(population), size, true, draws, cores);
  expectSameDistribution(
    means,
    plain.map((each) => each.mean),
  );
  expectSameDistribution(
    sds,
    plain.map(({ sd }) => sd),
  );
});
