import type { Remedy } from "../../base/problem";
import { type Draft, paragraph } from "../../report/blocks";
import { baselineOf } from "../shared/guess";
import type { Comparison } from "./compute";
import type { Measured } from "./measurements";
import type { Counted } from "./outcomes";

const turnInto = (label: string, type: string, options: object = {}): Remedy => ({ label, set: { type, ...options } });

function forMeasurements({ selection: { samples, paired }, postHoc }: Measured): (Remedy | false)[] {
  const two = samples.length === 2;
  const control = baselineOf(samples.map(({ name }) => name));
  const method = postHoc?.options.method;
  return [
    two ? turnInto("t-test", "t-test") : turnInto("ANOVA", "anova"),
    turnInto("Rank test", "rank-test"),
    !two && turnInto("Pairwise", "pairwise", { method }),
    !two &&
      control !== undefined &&
      turnInto(`Each against ${control}`, "pairwise", { control, method: method === "mann-whitney" ? method : null }),
    two && turnInto("Permutation", "permutation"),
    two && turnInto("Bootstrap", "bootstrap"),
    !paired && turnInto("Variance test", "variance-test"),
    two && !paired && turnInto("Kolmogorov-Smirnov", "ks-test"),
    turnInto("Normality", "normality"),
  ];
}

function forOutcomes({ kind, tallies, outcome }: Counted): (Remedy | false)[] {
  if (!tallies) return [turnInto("Contingency table", "contingency")];
  const { y, trials, success, groups } = tallies;
  const names = groups.map(({ name }) => name);
  // Counts that were not made from single rows go over as typed ones.
  const typed = { y: null, by: null, groups: null, where: null, trials: null, success: null, names };
  const rates = y === undefined ? { ...typed, counts: groups.map((group) => [group.successes, group.trials]) } : { success: success?.[0] };
  const inRows = y !== undefined && trials === undefined;
  return [
    kind === "rates" && turnInto("Proportions", "proportion", rates),
    kind === "rates" && turnInto("Bayesian", "bayes", rates),
    inRows && turnInto("Contingency table", "contingency"),
    !inRows &&
      kind === "counts" &&
      turnInto("Contingency table", "contingency", { ...typed, counts: outcome.values.observed, outcomes: outcome.values.outcomes }),
  ];
}

/** One click to each other test that suits the same columns. */
export function alternatives(comparison: Comparison): Draft {
  const remedies = "selection" in comparison ? forMeasurements(comparison) : forOutcomes(comparison);
  return paragraph(
    "The same columns can go to another analysis, with all its options.",
    remedies.filter((remedy) => remedy !== false),
  );
}
