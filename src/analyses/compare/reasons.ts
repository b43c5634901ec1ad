import { count, list, plural } from "../../base/words";
import { type Draft, paragraph } from "../../report/blocks";
import type { Format } from "../../report/format";
import { failsNormality } from "../shared/present/normality-check";
import { sampleName } from "../shared/present/wording";
import type { Selection } from "../shared/select/samples";
import type { Comparison, Test } from "./compute";
import type { Measured } from "./measurements";
import type { Counted } from "./outcomes";

const TEST_NAMES: Record<Test, string> = {
  welch: "Welch’s t-test",
  "paired-t": "A paired t-test",
  "welch-anova": "Welch’s ANOVA",
  anova: "A one-way ANOVA",
  "repeated-anova": "A repeated-measures ANOVA",
  "mann-whitney": "The Mann-Whitney test",
  wilcoxon: "The Wilcoxon signed-rank test",
  "kruskal-wallis": "The Kruskal-Wallis test",
  friedman: "The Friedman test",
  proportion: "A test of two rates",
  contingency: "The χ² test",
};

export const onDifferences = ({ paired, samples }: Selection): boolean => paired && samples.length === 2;

function design({ samples, paired, pairBy, unit }: Selection): string {
  const many = samples.length === 2 ? "two" : count(samples.length);
  if (!paired) return `the ${many} groups are ${unit === undefined ? "separate" : `separate, with one mean for each ${unit}`}`;
  return `each ${pairBy ?? unit ?? "row"} was measured ${samples.length === 2 ? "twice" : `${many} times`}`;
}

function shapeReason({ kind, selection, checks }: Measured, confidence: number, format: Format): string {
  const { samples, paired } = selection;
  if (kind === "ranks") {
    const failed = checks.normality.filter((each) => failsNormality(each, confidence));
    const names = failed.map(({ name }) => sampleName(selection, name));
    const subject = onDifferences(selection) ? "the differences" : `the values for ${list(names, "and", 4)}`;
    const least = failed.reduce((smallest, { p = 1 }) => Math.min(smallest, p), 1);
    return `${subject} are few and clearly not normal (${failed.length > 1 ? "smallest " : ""}Shapiro-Wilk ${format.pClause(least)}), so means could mislead`;
  }
  if (checks.normality.length === 0) {
    const enough = paired ? plural(samples[0].values.length, onDifferences(selection) ? "pair" : "subject") : "";
    return `${enough ? `${enough} are` : "each is large"} enough to compare means without assuming a normal shape`;
  }
  if (checks.normality.every(({ test }) => !test)) return "the shape of so few different values cannot be checked";
  return onDifferences(selection)
    ? "the differences show no clear departure from a normal shape"
    : "no small sample departs clearly from a normal shape";
}

function outcomeReason({ tallies, outcome }: Counted): string {
  const groups = outcome.values.groups.length;
  const what = tallies?.trials !== undefined ? "counts successes out of trials" : tallies ? "is one of two things" : "is a category";
  return `the outcome ${what}, and there are ${groups === 2 ? "two" : count(groups)} groups`;
}

/** Which test was picked, and why. */
export function reason(test: Test, comparison: Comparison, confidence: number, format: Format): Draft {
  const why =
    "selection" in comparison
      ? `${design(comparison.selection)}, and ${shapeReason(comparison, confidence, format)}`
      : outcomeReason(comparison);
  return paragraph(`${TEST_NAMES[test]} was used, because ${why}.`);
}
