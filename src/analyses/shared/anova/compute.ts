import type { Cores } from "../../../base/cores";
import { Problem } from "../../../base/problem";
import { quote, quoteList } from "../../../base/words";
import {
  betweenGroups,
  fTest,
  type FTest,
  type Group,
  groupsOf,
  repeatedResiduals,
  sphericity,
  welchAnova,
  withinGroups,
} from "../../../stats/anova";
import { isConstant, moments, type Moments } from "../../../stats/describe";
import type { Outcome } from "../../analysis";
import { requireVariation } from "../select/requirements";
import type { Selection } from "../select/samples";
import { anovaTable, type AnovaTable, described, type Described, termHeadline } from "./terms";

export interface AnovaOptions {
  /** Whether the classical F, and not Welch's, gives the answer. */
  equalVariances: boolean;
  confidence: number;
}

export interface AnovaValues extends AnovaTable {
  /** The test behind the answer and the headline. */
  test: "anova" | "welch-anova" | "repeated-anova";
  /** Left out where a group has one value, or does not vary. */
  welch?: FTest;
  /** A less biased estimate than η², for independent groups. */
  omegaSquared?: number;
  epsilon?: number;
  pCorrected?: number;
  samples: ({ name: string } & Described)[];
}

export type AnovaOutcome = Outcome<AnovaValues, { selection: Selection; groups: Moments[]; answer: FTest }>;

type Fit = Omit<AnovaValues, "samples"> & { answer: FTest };

function requireReplicates(groups: readonly Moments[], { by }: Selection): void {
  if (groups.some(({ n }) => n > 1)) return;
  throw new Problem(
    "too-few-rows",
    `Each ${by === undefined ? "sample" : `group of ${quote(by)}`} has only 1 value, so there is no spread to judge the differences by. Add rows${by === undefined ? "" : ", or choose a column with fewer groups"}.`,
  );
}

function independent(selection: Selection, groups: Group[], { equalVariances, confidence }: AnovaOptions): Fit {
  requireVariation(selection, groups);
  const [between, within] = [betweenGroups(groups), withinGroups(groups)];
  const n = within.df + groups.length;
  const classical = fTest(between, within);
  const welch = groups.some((group) => isConstant(group)) ? undefined : welchAnova(groups);
  const excess = between.df * (classical.statistic - 1);
  return {
    test: welch && !equalVariances ? "welch-anova" : "anova",
    ...anovaTable(n, [[selection.by ?? "Sample", between]], within, confidence),
    welch,
    omegaSquared: Math.max(0, excess / (excess + n)),
    answer: (!equalVariances && welch) || classical,
  };
}

async function repeated({ samples, by }: Selection, groups: Group[], confidence: number, cores: Cores): Promise<Fit> {
  const residuals = repeatedResiduals(
    samples.map(({ values }) => values),
    groups,
  );
  const spreads = residuals.map((values) => moments(values));
  const size = groups.reduce((largest, { mean, sd }) => Math.max(largest, Math.abs(mean) + sd), 0);
  if (spreads.every((spread) => isConstant(spread, size))) {
    throw new Problem(
      "constant",
      `Every subject changes by exactly the same amounts between ${quoteList(samples.map(({ name }) => name))}. Constant changes give no measure of their own uncertainty: choose columns that vary, or record more digits.`,
    );
  }
  const between = betweenGroups(groups);
  const residual = { df: between.df * (groups[0].n - 1), norm: withinGroups(spreads).norm };
  const epsilon = await sphericity(residuals, residual.norm, () => cores.breathe());
  const answer = fTest(between, residual, epsilon);
  const table = anovaTable(groups[0].n, [[by ?? "Condition", between]], residual, confidence, epsilon);
  return { test: "repeated-anova", ...table, epsilon, pCorrected: answer.p, answer };
}

/** One factor: independent groups, or repeated measures where the samples are paired. */
export async function computeAnova(selection: Selection, options: AnovaOptions, cores: Cores): Promise<AnovaOutcome> {
  const { samples, paired, measure, by, leftOut } = selection;
  const groups = groupsOf(samples.map(({ values }) => values));
  requireReplicates(groups, selection);
  const { answer, ...fit } = paired
    ? await repeated(selection, groups, options.confidence, cores)
    : independent(selection, groups, options);

  const label = `${paired ? "Partial η²" : "η²"}${measure.label && ` of ${measure.label}`} by ${by ?? "sample"}`;
  return {
    values: { ...fit, samples: groups.map((group, index) => ({ name: samples[index].name, ...described(group) })) },
    detail: { selection, groups, answer },
    leftOut,
    headline: termHeadline(fit.terms[0], label, fit.n, answer.p),
  };
}
