import type { Cores } from "../../base/cores";
import { type Interval, moments, type Moments } from "../../stats/describe";
import { type NullDistribution, nullTest, type NullTest } from "../../stats/resample/null-test";
import { resampledT, studentizedInterval } from "../../stats/resample/studentized";
import { meanEstimate } from "../../stats/t-test";
import type { Table } from "../../table/table";
import type { Outcome } from "../analysis";
import { estimateLabel } from "../shared/present/wording";
import { requireVariation } from "../shared/select/requirements";
import { type Sample, type Selection, selectSamples, testedSamples } from "../shared/select/samples";
import type { Options } from "./declaration";

export interface Values {
  n: number;
  /** The mean or the difference, with `mu` not taken off. */
  estimate: number;
  se: number;
  /** The values of `mu` that this test would not reject. Left out where those have no bound. */
  ci?: Interval;
  statistic: number;
  p: number;
  monteCarloError: number;
  resamples: number;
  /** Resamples with no spread, whose t is infinite. */
  constantResamples: number;
  seed: number;
  samples: ({ name: string } & Moments)[];
}

export type BootstrapTestOutcome = Outcome<Values, { selection: Selection; tested: Sample[]; nulls: NullDistribution; test: NullTest }>;

export async function compute(table: Table, options: Options, cores: Cores): Promise<BootstrapTestOutcome> {
  const { mu, alternative, confidence, resamples, seed } = options;
  const selection = selectSamples(table, options, { fewest: options.by === undefined ? 1 : 2, most: 2, size: 2 });
  const tested = testedSamples(selection);
  const spreads = tested.map(({ values }) => moments(values));
  requireVariation(selection, spreads);

  const { estimate, se } = meanEstimate(spreads);
  const ts = await resampledT(
    tested.map(({ values }) => values),
    { resamples, seed },
    cores,
  );
  const nulls = { observed: (estimate - mu) / se, values: ts, exact: false };
  const test = nullTest(nulls, alternative);
  const ci = studentizedInterval(ts, estimate, se, confidence, alternative);
  const n = spreads.reduce((total, spread) => total + spread.n, 0);
  return {
    values: {
      n,
      estimate,
      se,
      ci,
      statistic: nulls.observed,
      p: test.p,
      monteCarloError: test.monteCarloError,
      resamples,
      constantResamples: ts.reduce((total, t) => total + Number(!Number.isFinite(t)), 0),
      seed,
      samples: selection.samples.map(({ name, values }, index) => ({ name, ...(selection.paired ? moments(values) : spreads[index]) })),
    },
    detail: { selection, tested, nulls, test },
    leftOut: selection.leftOut,
    headline: { label: estimateLabel("Mean", selection), n, estimate, ci, reference: mu, p: test.p },
  };
}
