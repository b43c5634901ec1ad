import * as z from "zod/mini";
import { declare } from "../analysis";
import { alternative, cardOptions, choice, defaulted, optional, resamplingOptions, share, wholeNumber } from "../shared/options/common";
import { noted } from "../shared/options/fields";
import { SWITCHES, T_TESTS, TEST_CONSEQUENCES, TESTS } from "./form";

const options = z.strictObject({
  test: choice(TESTS, {
    description: "The test that the study will use.",
    main: true,
    labels: {
      "one-sample": "One-sample t-test",
      paired: "Paired t-test",
      "two-sample": "Two-sample t-test",
      anova: "One-way ANOVA",
      proportions: "Two rates (A/B test)",
    },
    consequences: TEST_CONSEQUENCES,
  }),
  groupCount: optional(wholeNumber(2, 10_000), {
    title: "Groups",
    description: "How many groups the ANOVA compares.",
    main: true,
    when: { test: ["anova"] },
  }),
  baseline: optional(share(), {
    title: "Baseline (0.04 = 4%)",
    description: "The control group’s rate, as a share: 0.04 for 4%.",
    main: true,
    when: { test: ["proportions"] },
  }),
  effect: optional(z.number(), {
    description: "The true effect: Cohen’s d for a t-test, Cohen’s f for ANOVA, r, or the difference in rates.",
    main: true,
  }),
  difference: optional(z.number(), {
    description: "The true difference in means, in the measurement’s own units. It needs the SD, and stands in for the effect.",
    main: true,
    when: { test: T_TESTS },
  }),
  sd: optional(z.number().check(z.gt(0)), {
    title: "SD",
    description: "The standard deviation within a group, or of the differences for a paired test.",
    main: true,
    when: { test: T_TESTS },
  }),
  lift: optional(z.number(), {
    title: "Lift (0.1 = 10%)",
    description: "The true change as a share of the baseline: 0.1 takes 4% to 4.4%. It stands in for the effect.",
    main: true,
    when: { test: ["proportions"] },
  }),
  n: optional(wholeNumber(2, 1e12), { title: "n", description: "The size of each group, or the number of pairs.", main: true }),
  power: optional(share(), { description: "The chance of a significant result that is wanted, such as 0.8.", main: true }),
  alpha: defaulted(z.number().check(z.gte(1e-15), z.lt(1)), 0.05, {
    title: "Significance level",
    description: "The p-value under which the result will count as significant.",
  }),
  alternative: noted(alternative, {
    description: "Whether the test will look both ways, or only for a decrease or an increase.",
    when: { test: TESTS.filter((test) => test !== "anova") },
  }),
  seed: resamplingOptions.seed,
  ...cardOptions,
});

export type Options = z.output<typeof options>;

export const declaration = declare({
  title: "Power and sample size",
  question: "How many do I need, and what could I detect?",
  family: "Probability",
  options: noted(options, { switches: SWITCHES }),
  layouts: [{ label: "No data", options: [], typed: true, guess: () => ({ test: "two-sample", difference: 5, sd: 10, power: 0.8 }) }],
});
