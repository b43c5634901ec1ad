import { logJzsBayesFactor } from "../../../stats/bayes-factor";
import { type Interval, moments, type Moments } from "../../../stats/describe";
import { effectLabel, type EffectLabel, hedgesCorrection, noncentralityInterval } from "../../../stats/effect-size";
import type { Hypothesis } from "../../../stats/leave-one-out";
import { equivalenceTest, meanEstimate, pooledSd, tTest, type TTest } from "../../../stats/t-test";
import type { Outcome } from "../../analysis";
import { estimateLabel } from "../present/wording";
import { requireVariation } from "../select/requirements";
import { type Sample, type Selection, testedSamples } from "../select/samples";

export interface Values extends TTest {
  test: "one-sample" | "paired" | "welch" | "student";
  n: number;
  d: number;
  dCi: Interval;
  /** Hedges' correction needs at least two degrees of freedom. */
  g?: number;
  effectLabel: EffectLabel;
  /** Left out where it is too large for a number to hold. */
  bayesFactor?: number;
  logBayesFactor?: number;
  equivalenceP?: number;
  /** At the level that agrees with `equivalenceP`: 90% for a test at 5%. */
  equivalenceCi?: Interval;
  samples: ({ name: string } & Moments)[];
}

export interface Settings extends Hypothesis {
  equalVariances?: boolean;
  equivalence?: Interval;
}

/** Where only summaries were typed, the samples have no values and `tested` is left out. */
export type TTestOutcome = Outcome<Values, { selection: Selection; tested?: Sample[] }>;

export function testMeans(selection: Selection, settings: Settings): TTestOutcome {
  const tested = testedSamples(selection);
  const spreads = tested.map(({ values }) => moments(values));
  requireVariation(selection, spreads);
  return { ...testMoments(selection, spreads, settings), detail: { selection, tested } };
}

/** `spreads` are those of the tested samples. */
export function testMoments(selection: Selection, spreads: readonly Moments[], settings: Settings): TTestOutcome {
  const { mu, equalVariances, equivalence, alternative, confidence } = settings;
  const test = selection.paired ? "paired" : spreads.length === 1 ? "one-sample" : equalVariances ? "student" : "welch";
  const result = tTest(meanEstimate(spreads, equalVariances), mu, confidence, alternative);
  const n = spreads.reduce((total, spread) => total + spread.n, 0);
  const pooledDf = n - spreads.length;
  const sd = pooledSd(spreads);
  const d = (result.estimate - mu) / sd;
  const effectiveN = 1 / spreads.reduce((total, spread) => total + 1 / spread.n, 0);
  const logBayesFactor = test === "welch" ? undefined : logJzsBayesFactor(result.statistic, result.df, effectiveN);
  const equivalent = equivalence && equivalenceTest(result, equivalence, confidence);
  const values: Values = {
    test,
    n,
    ...result,
    d,
    dCi: noncentralityInterval(result.statistic, result.df, confidence).map((ncp) => (ncp * result.se) / sd) as Interval,
    g: pooledDf > 1 ? d * hedgesCorrection(pooledDf) : undefined,
    effectLabel: effectLabel(d),
    bayesFactor: logBayesFactor !== undefined && logBayesFactor < 709 ? Math.exp(logBayesFactor) : undefined,
    logBayesFactor,
    equivalenceP: equivalent?.p,
    equivalenceCi: equivalent?.ci,
    samples: selection.samples.map((sample, index) => ({
      name: sample.name,
      ...(selection.paired ? moments(sample.values) : spreads[index]),
    })),
  };
  const headline = { label: estimateLabel("Mean", selection), n, estimate: result.estimate, ci: result.ci, reference: mu, p: result.p };
  return { values, detail: { selection }, leftOut: selection.leftOut, headline };
}
