import type { Cores } from "../../base/cores";
import { Problem } from "../../base/problem";
import { tiedDifferences } from "../../stats/describe";
import { levene, type LeveneTest } from "../../stats/variance-tests";
import { type AnovaOutcome, computeAnova } from "../shared/anova/compute";
import { postHocOptions } from "../shared/anova/present";
import { computePairwise, type PairwiseOptions, type PairwiseOutcome } from "../shared/pairwise/compute";
import { SMALL_SAMPLE } from "../shared/present/cautions";
import { checkNormality, failsNormality, type NormalityCheck } from "../shared/present/normality-check";
import { type RankOutcome, testRanks } from "../shared/rank-test/compute";
import { requireSizes } from "../shared/select/requirements";
import { type Selection, testedSamples } from "../shared/select/samples";
import { testMeans, type TTestOutcome } from "../shared/t-test/compute";

/** The pairs of more groups than this are compared only when their fold is opened. */
const MOST_GROUPS_PAIRED = 20;

export interface Checks {
  /** Of the samples, or paired differences, that are small enough for their shape to decide the test. */
  normality: NormalityCheck[];
  /** About medians. Left out for paired samples, and where it cannot be computed. */
  levene?: Omit<LeveneTest, "distances">;
}

type Tested = { kind: "means"; outcome: TTestOutcome } | { kind: "ranks"; outcome: RankOutcome } | { kind: "anova"; outcome: AnovaOutcome };

export type Measured = Tested & {
  selection: Selection;
  checks: Checks;
  /** For three samples or more. */
  postHoc?: { options: PairwiseOptions; outcome?: PairwiseOutcome };
};

function checksOf(selection: Selection): Checks {
  const isSmall = ({ values }: { values: Float64Array }): boolean => values.length < SMALL_SAMPLE;
  const small = selection.samples.some(isSmall) ? testedSamples(selection, tiedDifferences).filter(isSmall) : [];
  const spreads = selection.paired
    ? undefined
    : levene(
        selection.samples.map(({ values }) => values),
        "median",
      );
  return { normality: small.map(checkNormality), levene: spreads && { statistic: spreads.statistic, df: spreads.df, p: spreads.p } };
}

async function runTest(selection: Selection, checks: Checks, confidence: number, cores: Cores): Promise<Tested> {
  const hypothesis = { mu: 0, alternative: "two-sided", confidence } as const;
  if (checks.normality.some((check) => failsNormality(check, confidence)))
    return { kind: "ranks", outcome: testRanks(selection, hypothesis) };
  if (selection.samples.length === 2) return { kind: "means", outcome: testMeans(selection, hypothesis) };
  return { kind: "anova", outcome: await computeAnova(selection, { equalVariances: false, confidence }, cores) };
}

/** Pairs that cannot be compared do not spoil the test of all the groups. Their fold says why. */
async function pairsOf(selection: Selection, options: PairwiseOptions, cores: Cores): Promise<PairwiseOutcome | undefined> {
  if (selection.samples.length > MOST_GROUPS_PAIRED) return undefined;
  try {
    return await computePairwise(selection, options, cores);
  } catch (error) {
    if (error instanceof Problem) return undefined;
    throw error;
  }
}

/** Means, unless a small sample is clearly not normal. */
export async function compareMeasurements(selection: Selection, confidence: number, cores: Cores): Promise<Measured> {
  const two = selection.samples.length === 2;
  if (two || selection.paired) requireSizes(selection, 2);
  const checks = checksOf(selection);
  const tested = await runTest(selection, checks, confidence, cores);
  if (two) return { ...tested, selection, checks };
  const options: PairwiseOptions =
    tested.kind === "anova" ? postHocOptions(tested.outcome.values, confidence) : { method: "mann-whitney", adjust: "holm", confidence };
  return { ...tested, selection, checks, postHoc: { options, outcome: await pairsOf(selection, options, cores) } };
}
