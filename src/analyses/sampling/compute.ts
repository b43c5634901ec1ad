import type { Cores } from "../../base/cores";
import { Problem } from "../../base/problem";
import { count, plural, quote } from "../../base/words";
import { mean, moments } from "../../stats/describe";
import { studentT } from "../../stats/distributions/t";
import { centred } from "../../stats/resample/cells";
import { sampleMoments } from "../../stats/resample/sampling";
import type { Table } from "../../table/table";
import type { Outcome } from "../analysis";
import { estimateLabel } from "../shared/present/wording";
import { requireVariation } from "../shared/select/requirements";
import { type Selection, selectSamples } from "../shared/select/samples";
import type { Options } from "./declaration";

/** Each is four times the last, which halves the standard error. */
const DEFAULT_SIZES = [5, 20, 80, 320];

export interface SizeValues {
  size: number;
  /** The population's SD over √size. */
  sem: number;
  /** Without replacement: that, with the finite population correction. */
  correctedSem?: number;
  sdOfMeans: number;
  meanOfMeans: number;
  meanSd: number;
  /** The share of t intervals that hold the population's mean. */
  coverage: number;
  /** The standard error that the finite number of repeats puts on the coverage. */
  monteCarloError: number;
}

export interface Values {
  n: number;
  populationMean: number;
  /** Over n, since the rows are the whole population. */
  populationSd: number;
  repeats: number;
  seed: number;
  sizes: SizeValues[];
}

/** The samples of one size. An interval reaches `reach` times its sample's SD to each side. */
export interface Run {
  means: Float64Array;
  sds: Float64Array;
  reach: number;
  covers(repeat: number): boolean;
}

export type SamplingOutcome = Outcome<Values, { selection: Selection; runs: Run[] }>;

function sizesFor({ sizes, replace }: Options, name: string, n: number): number[] {
  if (!sizes?.length) return replace ? DEFAULT_SIZES : n > DEFAULT_SIZES[0] ? DEFAULT_SIZES.filter((size) => size < n) : [2];
  const over = sizes.find((size) => size > n);
  if (replace || over === undefined) return sizes;
  throw new Problem(
    "bad-option",
    `A sample of ${count(over)} cannot be drawn without replacement from the ${plural(n, "value")} of ${quote(name)}. Choose smaller sizes, or sample with replacement (replace).`,
    { remedies: [{ label: "Sample with replacement", set: { replace: null } }] },
  );
}

export async function compute(table: Table, options: Options, cores: Cores): Promise<SamplingOutcome> {
  const { repeats, replace, confidence, seed } = options;
  const selection = selectSamples(table, options, { fewest: 1, most: 1, size: 2 });
  const [{ name, values }] = selection.samples;
  const spread = moments(values);
  requireVariation(selection, [spread]);
  const { n, mean: populationMean } = spread;
  const populationSd = spread.sd * Math.sqrt((n - 1) / n);
  const population = centred(values);
  const rounding = 4 * Number.EPSILON * Math.abs(populationMean);

  const sizes: SizeValues[] = [];
  const runs: Run[] = [];
  for (const size of sizesFor(options, name, n)) {
    // The stream is the size, so that adding another changes none of its digits.
    const { means, sds } = await sampleMoments(population, size, replace, { resamples: repeats, seed, stream: size }, cores);
    if (!replace && size === n) means.fill(populationMean);
    const reach = studentT(size - 1).upperQuantile((1 - confidence) / 2) / Math.sqrt(size);
    const covers = (repeat: number): boolean => Math.abs(means[repeat] - populationMean) <= reach * sds[repeat] + rounding;
    let covered = 0;
    for (let repeat = 0; repeat < repeats; repeat++) if (covers(repeat)) covered++;
    const [coverage, sem, ofMeans] = [covered / repeats, populationSd / Math.sqrt(size), moments(means)];
    runs.push({ means, sds, reach, covers });
    sizes.push({
      size,
      sem,
      correctedSem: replace ? undefined : sem * Math.sqrt((n - size) / (n - 1)),
      sdOfMeans: ofMeans.sd,
      meanOfMeans: ofMeans.mean,
      meanSd: mean(sds),
      coverage,
      monteCarloError: Math.sqrt((coverage * (1 - coverage)) / repeats),
    });
  }
  return {
    values: { n, populationMean, populationSd, repeats, seed, sizes },
    detail: { selection, runs },
    leftOut: selection.leftOut,
    headline: { label: estimateLabel("Population mean", selection), n, estimate: populationMean },
  };
}
