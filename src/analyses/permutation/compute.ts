import type { Cores } from "../../base/cores";
import { Problem } from "../../base/problem";
import { capitalize, quoteList } from "../../base/words";
import { extent, mean } from "../../stats/describe";
import { median } from "../../stats/order";
import { type NullDistribution, nullTest, type NullTest } from "../../stats/resample/null-test";
import { flipSigns, shuffleGroups, shufflePairs } from "../../stats/resample/permutation";
import type { Table } from "../../table/table";
import type { Outcome } from "../analysis";
import { estimateLabel } from "../shared/present/wording";
import { type Sample, type Selection, selectSamples, testedSamples } from "../shared/select/samples";
import { selectXy, xyLabel, type XySelection } from "../shared/select/xy";
import type { Options } from "./declaration";

export interface Values {
  n: number;
  estimate: number;
  p: number;
  exact: boolean;
  /** For an exact test that lists them. A 0/1 outcome needs no list. */
  arrangements?: number;
  /** These three are for a test that is not exact. */
  resamples?: number;
  seed?: number;
  monteCarloError?: number;
  samples: { name: string; n: number; estimate: number }[];
}

export type PermutationOutcome = Outcome<
  Values,
  { selection: Selection; xy?: XySelection; tested: Sample[]; label: string; nulls: NullDistribution; test: NullTest }
>;

/** Constant groups that differ can be shuffled. Only one value throughout leaves nothing to test. */
function requireDifferences({ samples }: Selection, tested: readonly Sample[]): void {
  const ends = tested.flatMap(({ values }) => extent(values));
  if (ends.some((end) => end !== (tested.length === 1 ? 0 : ends[0]))) return;
  const names = quoteList(samples.map(({ name }) => name));
  throw new Problem(
    "constant",
    `${tested.length === 1 ? `${names} are the same in every pair` : `Every value of ${names} is the same`}, so no shuffle differs from another. Choose a column that varies, or record more digits.`,
  );
}

export async function compute(table: Table, options: Options, cores: Cores): Promise<PermutationOutcome> {
  const { resamples, seed, alternative } = options;
  const draws = { resamples, seed, stream: 0 };
  const xy = selectXy(table, options, ["correlation"]);
  const selection = xy ?? selectSamples(table, options, { fewest: 2, most: 2, size: 1 });
  const tested = xy?.samples ?? testedSamples(selection);
  if (!xy) requireDifferences(selection, tested);
  const centre = options.statistic === "median" ? "median" : "mean";
  const [a, b] = tested.map(({ values }) => values);
  const nulls = await (xy
    ? shufflePairs(a, b, draws, cores)
    : b
      ? shuffleGroups(a, b, centre, draws, cores)
      : flipSigns(a, centre, draws, cores));
  const test = nullTest(nulls, alternative);

  const { observed: estimate, exact } = nulls;
  const n = selection.paired ? a.length : a.length + b.length;
  const label = xy ? xyLabel("correlation", xy) : estimateLabel(capitalize(centre), selection);
  const how = exact
    ? { arrangements: nulls.chances ? undefined : nulls.values.length }
    : { resamples, seed, monteCarloError: test.monteCarloError };
  const samples = (xy ? [] : selection.samples).map(({ name, values }) => ({
    name,
    n: values.length,
    estimate: { mean, median }[centre](values),
  }));
  return {
    values: { n, estimate, p: test.p, exact, ...how, samples },
    detail: { selection, xy, tested, label, nulls, test },
    leftOut: selection.leftOut,
    headline: { label, n, estimate, reference: 0, p: test.p },
  };
}
