import type { Cores } from "../../base/cores";
import { Problem } from "../../base/problem";
import { capitalize, quote } from "../../base/words";
import { type Interval, moments } from "../../stats/describe";
import { sorted } from "../../stats/order";
import { acceleration, bootstrapInterval, intervalTails, monteCarloError } from "../../stats/resample/intervals";
import { meanOf, quantileOf, type Resampleable } from "../../stats/resample/statistics";
import type { Table } from "../../table/table";
import type { Outcome } from "../analysis";
import { requireVariation, type Sample, type Selection, selectSamples, testedSamples } from "../shared/samples";
import { estimateLabel } from "../shared/wording";
import type { Options } from "./declaration";

export interface Values {
  n: number;
  estimate: number;
  se: number;
  bias: number;
  ci: Interval;
  /** The standard error that the finite number of resamples puts on the interval's ends. */
  monteCarloError: number;
  resamples: number;
  seed: number;
  samples: { name: string; n: number; estimate: number }[];
}

export type BootstrapOutcome = Outcome<Values, { selection: Selection; tested: Sample[]; replicates: Float64Array; tails: Interval }>;

const STATISTICS: Record<Options["statistic"], (values: Float64Array) => Resampleable> = {
  mean: meanOf,
  median: (values) => quantileOf(values, 0.5),
};

export async function compute(table: Table, options: Options, cores: Cores): Promise<BootstrapOutcome> {
  const { statistic, method, confidence, resamples, seed } = options;
  const selection = selectSamples(table, options, { fewest: options.by === undefined ? 1 : 2, most: 2, size: 2 });
  const tested = testedSamples(selection);
  requireVariation(
    selection,
    tested.map(({ values }) => moments(values)),
  );

  const parts = tested.map(({ values }) => STATISTICS[statistic](values));
  const [first, second] = await Promise.all(parts.map((part, stream) => part.replicates({ resamples, seed, stream }, cores)));
  const estimate = parts[0].estimate - (parts[1]?.estimate ?? 0);
  const replicates = sorted(second ? first.map((value, index) => value - second[index]) : first);
  const jackknives = (): Float64Array[] =>
    parts.map((part, index) => (index === 0 ? part.jackknife() : part.jackknife().map((value) => -value)));
  const tails = intervalTails(method, replicates, estimate, confidence, () => acceleration(jackknives()));
  const ci = bootstrapInterval(method, replicates, estimate, tails);
  if (!(ci[0] < ci[1])) {
    throw new Problem(
      "degenerate",
      `Nearly every resample of ${quote(selection.measure.title)} has the same ${statistic}, so they give no interval. The data has too few different values for it: use the mean, or record more digits.`,
      {
        remedies: statistic === "mean" ? undefined : [{ label: "Use the mean", set: { statistic: null } }],
      },
    );
  }

  const spread = moments(replicates);
  const n = tested.reduce((total, { values }) => total + values.length, 0);
  const samples = tested.map(({ name, values }, index) => ({ name, n: values.length, estimate: parts[index].estimate }));
  return {
    values: {
      n,
      estimate,
      se: spread.sd,
      bias: spread.mean - estimate,
      ci,
      monteCarloError: monteCarloError(replicates, tails),
      resamples,
      seed,
      samples,
    },
    detail: { selection, tested, replicates, tails },
    leftOut: selection.leftOut,
    headline: {
      label: estimateLabel(capitalize(statistic), selection),
      n,
      estimate,
      ci,
      reference: selection.samples.length === 2 ? 0 : undefined,
    },
  };
}
