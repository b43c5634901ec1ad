import { describe, expect, test } from "vitest";
import { moments } from "../../src/stats/describe";
import { noncentralityInterval } from "../../src/stats/effect-size";
import { kolmogorovSmirnov } from "../../src/stats/kolmogorov-smirnov";
import { fragilityOfRanks, fragilityOfT } from "../../src/stats/leave-one-out";
import { normalityTest } from "../../src/stats/normality";
import { rankBiserialInterval } from "../../src/stats/rank-effect";
import { friedman, kruskalWallis } from "../../src/stats/rank-groups";
import { mannWhitney, rankTest, signedRank } from "../../src/stats/rank-tests";
import { equivalenceTest, meanEstimate, tTest } from "../../src/stats/t-test";
import { levene, varianceRatio } from "../../src/stats/variance-tests";
import { expectRate } from "../support/close";
import { sampler } from "../support/variates";

const welch = (samples, mu = 0, alternative = "two-sided") =>
  tTest(meanEstimate(samples.map((values) => moments(values))), mu, 0.95, alternative);
const holds = ([low, high], truth) => low <= truth && truth <= high;

function simulate(trials, rate, slack, happens) {
  const draws = sampler(21);
  expectRate(Array.from({ length: trials }, () => happens(draws)).filter(Boolean).length, trials, rate, slack);
}

// Slack is for tests that are discrete or approximate at these sizes.
test.each([
  ["Welch", 0, ({ normal }) => welch([normal(7, 0, 3), normal(15)]).p],
  ["equivalence, at its bound", 0, ({ normal }) => equivalenceTest(welch([normal(40, 1), normal(40)]), [-1, 1], 0.95).p],
  ["Shapiro-Wilk of 3", 0, ({ normal }) => normalityTest(normal(3)).p],
  ["Shapiro-Wilk of 9", 0, ({ normal }) => normalityTest(normal(9)).p],
  ["Shapiro-Wilk of 40", 0, ({ normal }) => normalityTest(normal(40)).p],
  ["exact Mann-Whitney", 0.005, ({ exponential }) => mannWhitney(exponential(10), exponential(13)).p],
  ["tied Mann-Whitney", 0, ({ integers }) => mannWhitney(integers(30, 4), integers(40, 4)).p],
  ["signed-rank", 0.005, ({ normal }) => signedRank(normal(18)).p],
  ["Kruskal-Wallis", 0.005, ({ integers }) => kruskalWallis([integers(12, 6), integers(15, 6), integers(20, 6)]).p],
  ["Friedman", 0.005, ({ integers }) => friedman([integers(20, 6), integers(20, 6), integers(20, 6), integers(20, 6)]).p],
  ["Levene on skewed data", 0.005, ({ exponential }) => levene([exponential(30), exponential(40)], "median").p],
  ["Kolmogorov-Smirnov", 0.005, ({ normal }) => kolmogorovSmirnov(normal(23), normal(31)).p],
])("under the null, %s rejects at its level", (_, slack, p) => simulate(2000, 0.05, slack, (draws) => p(draws) < 0.05));

test("under the null, Anderson-Darling rejects at its level", () =>
  simulate(200, 0.2, 0, ({ normal }) => normalityTest(normal(5001)).p < 0.2));

test.each([
  [
    "an exact shift",
    0.005,
    ({ exponential }) =>
      holds(
        mannWhitney(
          exponential(10).map((value) => value + 2),
          exponential(13),
        ).shift(0.95).ci,
        2,
      ),
  ],
  ["an approximate shift", 0, ({ normal }) => holds(mannWhitney(normal(50, 2), normal(12)).shift(0.95).ci, 2)],
  ["a centre", 0.005, ({ normal }) => holds(signedRank(normal(18, 3)).shift(0.95).ci, 3)],
  // 2Φ(1/√2) − 1 = erf(1/2).
  ["the rank-biserial r", 0.01, ({ normal }) => holds(rankBiserialInterval(mannWhitney(normal(25, 1), normal(30)), 0.95), 0.5205)],
  ["a ratio of variances", 0, ({ normal }) => holds(varianceRatio(moments(normal(8, 0, 2)), moments(normal(12)), 0.95).ci, 4)],
])("the interval of %s covers at its rate", (_, slack, covers) => simulate(1200, 0.95, slack, covers));

test("the interval of Cohen's d covers at its rate", () =>
  simulate(400, 0.8, 0, ({ normal }) => holds(noncentralityInterval(welch([normal(9, 0.7)]).statistic, 8, 0.8), 0.7 * 3)));

describe.each([
  [
    "t",
    (samples, { mu, alternative }) => welch(samples, mu, alternative),
    (samples, result, given) => fragilityOfT(samples, result.p, given, false),
  ],
  ["ranks", (samples, { mu, alternative }) => rankTest(samples, mu, alternative), fragilityOfRanks],
])("leaving one value out of the %s test", (_, run, fragility) => {
  test.each([[[9]], [[7, 8]], [[120]], [[55, 60]]])("agrees with running it again, for sizes %j", (sizes) => {
    const { integers } = sampler(8);
    for (const alternative of ["two-sided", "less", "greater"]) {
      const samples = sizes.map((n) => integers(n, 12).map((value) => value - 5));
      const { p } = run(samples, { mu: 1, alternative });
      const reruns = samples.map((own, side) =>
        Array.from(
          own,
          (_, out) =>
            run(
              samples.with(
                side,
                own.filter((_, row) => row !== out),
              ),
              { mu: 1, alternative },
            ).p,
        ),
      );
      // A level just beside p makes many values decisive.
      const alpha = p * 0.99;
      const found = fragility(samples, run(samples, { mu: 1, alternative }), { mu: 1, alternative, confidence: 1 - alpha });
      expect(found.count).toBe(reruns.flat().filter((other) => other < alpha).length);
      if (found.worst) expect(found.worst.p).toBeCloseTo(reruns[found.worst.sample][found.worst.index], 10);
    }
  });
});
