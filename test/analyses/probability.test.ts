import { describe, expect, test } from "vitest";
import { loadForm } from "../../src/analyses/run";
import { planNext } from "../../src/analyses/shared/present/plan-next";
import { guessOptions } from "../../src/analyses/start";
import { changesFor, changesFrom, switchStates, visibleFields } from "../../src/report/form";
import { beliefAfter } from "../../src/stats/bayes/belief";
import { chanceAhead, expectedLoss } from "../../src/stats/bayes/compare";
import { drawsFrom } from "../../src/stats/distributions/draws";
import { MEMBERS } from "../../src/stats/distributions/families";
import { estimatesOf, fitterOf } from "../../src/stats/fit/fitter";
import { gapP, widestGap } from "../../src/stats/fit/goodness";
import { cutoffFor, profileInterval } from "../../src/stats/fit/likelihood";
import { anovaDesign, correlationDesign, proportionsDesign, sizeFor, tDesign } from "../../src/stats/power";
import { Random } from "../../src/stats/random";
import { expectClose, expectRate } from "../support/close";
import { answerOf, blocksOf, card, cautionsOf, csv, failure, values } from "../support/run";

const sampleOf = (family, parameters, n, random = new Random(7)) => Float64Array.from({ length: n }, drawsFrom(family, parameters, random));

describe("fit", () => {
  test.each([
    ["normal", { mean: -3, sd: 2 }],
    ["lognormal", { meanlog: 4, sdlog: 1.5 }],
    ["exponential", { rate: 0.01 }],
    ["gamma", { shape: 0.6, rate: 5 }],
    ["weibull", { shape: 3, scale: 1e6 }],
    ["poisson", { lambda: 2.5 }],
  ] as const)("profile intervals cover the parameters of a %s", (family, parameters) => {
    const [random, trials] = [new Random(3), 500];
    const hits = Object.keys(parameters).map(() => 0);
    for (let trial = 0; trial < trials; trial++) {
      fitterOf(sampleOf(family, parameters, 60, random))(family).parameters.forEach((each, index) => {
        const [low, high] = profileInterval(each, cutoffFor(0.9));
        hits[index] += Number(low < parameters[each.name] && parameters[each.name] < high);
      });
    }
    for (const covered of hits) expectRate(covered, trials, 0.9);
  });

  test("the test of fit holds its level although the parameters were fitted", () => {
    const [random, trials] = [new Random(5), 150];
    let rejected = 0;
    for (let trial = 0; trial < trials; trial++) {
      const sample = sampleOf("normal", { mean: 0, sd: 1 }, 25, random).sort();
      const fitted = estimatesOf(fitterOf(sample)("normal"));
      rejected += Number(gapP(widestGap(sample, MEMBERS.normal(fitted).below, 0), 25, 0, "normal", fitted, random) <= 0.25);
    }
    expectRate(rejected, trials, 0.25);
  });

  test("says which families it left out and why, and draws no hopeless one", async () => {
    const result = await card(csv({ wait: [0, ...sampleOf("exponential", { rate: 0.002 }, 200).map(Math.round)] }), {
      type: "fit",
      y: "wait",
    });
    expect(answerOf(result)).toMatch(/the exponential is best.*no clear misfit/);
    expect(blocksOf(result, "text")[0].text).toMatch(/lognormal, gamma and Weibull were left out.*line 2 has 0/);
    expect(blocksOf(result, "plot")[0].alt).not.toMatch(/Poisson/);
  });

  test("the best of a bad lot is said to fit poorly", async () => {
    const y = [...sampleOf("normal", { mean: 10, sd: 1 }, 80), ...sampleOf("normal", { mean: 20, sd: 1 }, 80)];
    const result = await card(csv({ y }), { type: "fit", y: "y" });
    expect(answerOf(result)).toMatch(/fits poorly/);
    expect(cautionsOf(result)).toMatch(/does not describe these data/);
  });

  test("a continuous fit to ratings comes with a caution", async () => {
    const y = sampleOf("normal", { mean: 4, sd: 1.05 }, 100).map((value) => Math.max(1, Math.min(7, Math.round(value))));
    expect(cautionsOf(await card(csv({ y }), { type: "fit", y: "y" }))).toMatch(/only \d different values/);
  });

  test("a split lists the best families, which are no verdicts on a margin", async () => {
    const y = sampleOf("lognormal", { meanlog: 0, sdlog: 1.5 }, 200);
    const result = await card(csv({ y, side: Array.from(y, (_, row) => "ab"[row % 2]) }), { type: "fit", y: "y", split: "side" });
    expect(answerOf(result)).not.toMatch(/margin/);
    expect(blocksOf(result, "table")[0].rows[0].cells).toEqual(["a", "100", "lognormal"]);
  });
});

describe("distribution", () => {
  test.each([
    [{ at: 9 }, /P\(X ≤ 9\) = 1 − 1.13e-19/],
    [{ at: 30, tail: "above" }, /P\(X > 30\) = 4.91e-198/],
    [{ at: -50 }, /P\(X ≤ −50\) < 1e-300/],
    [{ distribution: "exponential", at: -1 }, /P\(X ≤ −1\) = 0\./],
    [{ distribution: "poisson", parameters: { lambda: 2 }, at: 3, tail: "above" }, /= 0.143. This leaves out 3 itself/],
  ])("%j is worded truly", async (options, words) => {
    expect(answerOf(await card(undefined, { type: "distribution", ...options }))).toMatch(words);
  });

  test("another family's parameter is refused with a repair", async () => {
    const entry = { type: "distribution", distribution: "t", parameters: { mean: 2 } };
    const { code, remedies } = await failure(undefined, entry);
    expect(code).toBe("bad-option");
    await values(undefined, { ...entry, ...remedies[0].set });
  });
});

describe("bayes", () => {
  const flat = (successes, trials) => beliefAfter({ beta: [1, 1] }, successes, trials);

  test.each([
    [3, 10, 5, 12],
    [140, 900, 160, 1000],
    [150, 300, 170, 300],
    [551, 11_985, 482, 12_040],
    [200, 1000, 400, 1000],
    [2, 2, 37_728, 39_800],
  ])("%i of %i against %i of %i agrees with the hypergeometric identity", (x, n, y, m) => {
    const [first, second] = [flat(x, n), flat(y, m)];
    // Each posterior is an order statistic of uniforms, so which is larger is a matter of counting.
    const exact = MEMBERS.hypergeometric({ m: n + 1, n: m + 1, k: x + y + 1 }).below(x);
    expectClose(chanceAhead(first, second), exact, 1e-8);
    expectClose(expectedLoss(second, first) - expectedLoss(first, second), first.mean - second.mean, 1e-7);
  });

  test("its words for the interval are not those of a confidence interval, even in a split", async () => {
    const text = csv({ hit: [1, 0, 1, 1, 0, 0, 1, 0], side: "aaaabbbb" });
    for (const extra of [{}, { split: "side" }]) {
      const result = await card(text, { type: "bayes", y: "hit", ...extra });
      expect(blocksOf(result, "table")[0].header).toContain("95% credible interval");
      expect(answerOf(result)).not.toMatch(/\bCI\b/);
    }
  });

  test("a prior at odds with the data is called out", async () => {
    expect(cautionsOf(await card(undefined, { type: "bayes", counts: [[70, 100]], prior: { normal: [0.1, 0.02] } }))).toMatch(
      /almost no weight/,
    );
    expect(cautionsOf(await card(undefined, { type: "bayes", counts: [[7, 10]], prior: { beta: [2, 2] } }))).toBe("");
  });
});

describe("power", () => {
  test.each([
    ["t", tDesign(2, 2), 0.5],
    ["one-sided t", tDesign(1, 1), 0.3],
    ["ANOVA", anovaDesign(4), 0.25],
    ["correlation", correlationDesign(2), 0.3],
    ["rates", proportionsDesign(0.2, 2), 0.1],
  ])("%s: n is the least that is enough, and simulated studies agree", (_, design, effect) => {
    const n = sizeFor(design, effect, 0.05, 0.7);
    const [short, enough] = [n - 1, n].map((size) => design.at(size, effect).power(0.05));
    expect([short < 0.7, enough >= 0.7]).toEqual([true, true]);
    const draw = design.at(n, effect).pValues(new Random(1));
    expectRate(Array.from({ length: 4000 }, draw).filter((p) => p < 0.05).length, 4000, enough);
  });

  test("a small study of a small effect misses it nine times in ten", async () => {
    expect(answerOf(await card(undefined, { type: "power", test: "two-sample", n: 100, effect: 0.1 }))).toMatch(
      /10.8%.*about 9 times in 10/,
    );
  });

  test.each([
    { test: "paired", sd: 3e-7 },
    { test: "two-sample" },
    { test: "anova", groupCount: 4 },
    { test: "correlation" },
    ...[0, 0.04, 0.899, 0.95, 1].map((baseline) => ({ test: "proportions", baseline })),
  ])("the plan that follows %j asks for n", async (study) => {
    expect((await values(undefined, planNext(study, 0.99).actions[0].add)).found).toBe("n");
  });
});

test.each(["distribution", "bayes", "power"])("any run of choices in the form of %s leaves a card that works", async (type) => {
  const form = await loadForm(type);
  const explore = async (entry, depth) => {
    const found = await values(undefined, entry);
    if (depth === 0) return;
    const switched = switchStates(form, entry).shown.flatMap(({ cases, current }) =>
      cases.filter((_, index) => index !== current).map(({ consequences }) => changesFrom(consequences, form, entry, found)),
    );
    const chosen = visibleFields(form, entry).flatMap((field) =>
      field.main && field.control.kind === "choice"
        ? field.control.choices.map(({ value }) => changesFor(field, value, form, entry, found))
        : [],
    );
    for (const changes of [...switched, ...chosen])
      await explore(Object.fromEntries(Object.entries({ ...entry, ...changes }).filter(([, value]) => value !== null)), depth - 1);
  };
  await explore({ type, ...(await guessOptions(type, undefined)) }, type === "power" ? 3 : 2);
});
