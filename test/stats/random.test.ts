import { expect, test } from "vitest";
import { binomialVariate } from "../../src/stats/binomial-variate";
import { chiSquare } from "../../src/stats/distributions/gamma";
import { incompleteBeta } from "../../src/stats/distributions/incomplete-beta";
import { Random } from "../../src/stats/random";

function fitP(observed, expected) {
  return chiSquare(observed.length - 1).above(
    observed.reduce((total, count, cell) => total + (count - expected[cell]) ** 2 / expected[cell], 0),
  );
}

test("the first draws of neighbouring seeds and streams are uniform", () => {
  const counts = new Array(20).fill(0);
  for (let seed = 0; seed < 100; seed++)
    for (let stream = 0; stream < 100; stream++) counts[Math.floor(new Random(seed, 0, stream).uniform() * 20)]++;
  expect(
    fitP(
      counts,
      counts.map(() => 500),
    ),
  ).toBeGreaterThan(0.001);
});

test.each([
  [5, 0.3],
  [40, 0.26],
  [1025, 0.999],
  [23000, 0.045],
  [1e6, 0.5],
])("binomial draws of %d at %d follow the distribution", (n, p) => {
  const [random, draws, sd] = [new Random(n), 200_000, Math.sqrt(n * p * (1 - p))];
  const cuts = [...new Set([-2.5, -2, -1.5, -1, -0.5, 0, 0.5, 1, 1.5, 2, 2.5].map((z) => Math.floor(n * p + z * sd)))].filter(
    (k) => k >= 0 && k < n,
  );
  const below = [0, ...cuts.map((k) => incompleteBeta(1 - p, p, n - k, k + 1)), 1];
  const counts = below.slice(1).map(() => 0);
  for (let draw = 0; draw < draws; draw++) {
    const k = binomialVariate(random, n, p);
    counts[cuts.filter((cut) => cut < k).length]++;
  }
  expect(
    fitP(
      counts,
      counts.map((_, cell) => draws * (below[cell + 1] - below[cell])),
    ),
  ).toBeGreaterThan(0.001);
});
