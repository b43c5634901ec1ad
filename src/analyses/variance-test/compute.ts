import { Problem } from "../../base/problem";
import { type Interval, isConstant, moments, type Moments } from "../../stats/describe";
import { meanInterval } from "../../stats/t-test";
import { levene, varianceRatio } from "../../stats/variance-tests";
import type { Table } from "../../table/table";
import type { Outcome } from "../analysis";
import { samplesPhrase } from "../shared/present/wording";
import { requireVariation } from "../shared/select/requirements";
import { type Selection, selectSamples } from "../shared/select/samples";
import type { Options } from "./declaration";

export interface Values {
  n: number;
  statistic: number;
  df: [number, number];
  p: number;
  /** The first variance over the second. Left out unless there are two, and both vary. */
  ratio?: { estimate: number; ci: Interval; p: number };
  /** `distance` is the mean distance from the sample's centre, which is what Levene's test compares. */
  samples: ({ name: string; distance: number; distanceCi: Interval } & Moments)[];
}

export type VarianceOutcome = Outcome<Values, { selection: Selection }>;

export function compute(table: Table, options: Options): VarianceOutcome {
  const { center, confidence } = options;
  const selection = selectSamples(table, options, { fewest: 2, most: Infinity, size: 2 });
  const lists = selection.samples.map(({ values }) => values);
  const spreads = lists.map((values) => moments(values));
  requireVariation(selection, spreads);
  const test = levene(lists, center);
  if (!test) {
    throw new Problem(
      "too-few-rows",
      `Within each of ${samplesPhrase(selection)}, every value is equally far from the ${center}, as two values always are. Levene’s test needs those distances to vary: add rows.`,
    );
  }
  const { statistic, df, p, distances } = test;
  const n = df[0] + df[1] + 1;
  const ratio =
    spreads.length === 2 && !spreads.some((spread) => isConstant(spread)) ? varianceRatio(spreads[0], spreads[1], confidence) : undefined;
  const samples = selection.samples.map(({ name }, index) => {
    const [low, high] = meanInterval(distances[index], confidence);
    return { name, ...spreads[index], distance: distances[index].mean, distanceCi: [Math.max(0, low), high] as Interval };
  });
  const of = selection.measure.label ? ` of ${selection.measure.title}` : "";
  const headline = ratio
    ? { label: `SD${of}, ${samples[0].name} over ${samples[1].name}`, n, estimate: Math.sqrt(ratio.estimate), reference: 1, p }
    : { label: `Spread${of}`, n, p };
  return { values: { n, statistic, df, p, ratio, samples }, detail: { selection }, leftOut: selection.leftOut, headline };
}
