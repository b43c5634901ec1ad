import { logJzsBayesFactor } from "../../stats/bayes-factor";
import { type Interval, type Moments, moments } from "../../stats/describe";
import { type EffectLabel, effectLabel, hedgesCorrection, noncentralityInterval } from "../../stats/effect-size";
import { meanEstimate, pooledSd, type TTest, tTest } from "../../stats/t-test";
import type { Table } from "../../table/table";
import type { Outcome } from "../analysis";
import { requireVariation, type Sample, type Selection, selectSamples, testedSamples } from "../shared/samples";
import { estimateLabel } from "../shared/wording";
import type { Options } from "./declaration";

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
  samples: ({ name: string } & Moments)[];
}

export type TTestOutcome = Outcome<Values, { selection: Selection; tested: Sample[] }>;

export function compute(table: Table, options: Options): TTestOutcome {
  const { mu, equalVariances, alternative, confidence } = options;
  const selection = selectSamples(table, options, { fewest: options.by === undefined ? 1 : 2, most: 2, size: 2 });
  const tested = testedSamples(selection);
  const spreads = tested.map(({ values }) => moments(values));
  requireVariation(selection, spreads);

  const test = selection.paired ? "paired" : tested.length === 1 ? "one-sample" : equalVariances ? "student" : "welch";
  const result = tTest(meanEstimate(spreads, equalVariances), mu, confidence, alternative);
  const n = spreads.reduce((total, spread) => total + spread.n, 0);
  const pooledDf = n - spreads.length;
  const sd = pooledSd(spreads);
  const d = (result.estimate - mu) / sd;
  const effectiveN = 1 / spreads.reduce((total, spread) => total + 1 / spread.n, 0);
  const logBayesFactor = test === "welch" ? undefined : logJzsBayesFactor(result.statistic, result.df, effectiveN);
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
    samples: selection.samples.map((sample, index) => ({
      name: sample.name,
      ...(selection.paired ? moments(sample.values) : spreads[index]),
    })),
  };
  const headline = { label: estimateLabel("Mean", selection), n, estimate: result.estimate, ci: result.ci, reference: mu, p: result.p };
  return { values, detail: { selection, tested }, leftOut: selection.leftOut, headline };
}
