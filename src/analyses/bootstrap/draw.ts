import type { Cores } from "../../base/cores";
import { Problem } from "../../base/problem";
import { capitalize, count, plural, quote } from "../../base/words";
import { extent, generate, moments } from "../../stats/describe";
import { type Line, pairsOf } from "../../stats/resample/pairs";
import {
  geometricMeanOf,
  meanOf,
  quantileOf,
  replicatesOf,
  type Resampleable,
  sdOf,
  trimmedMeanOf,
  varianceOf,
} from "../../stats/resample/statistics";
import type { Table } from "../../table/table";
import { estimateLabel } from "../shared/present/wording";
import { requireVariation } from "../shared/select/requirements";
import { type Sample, type Selection, selectSamples, testedSamples } from "../shared/select/samples";
import { xyLabel, type XySelection } from "../shared/select/xy";
import type { Options, SampleStatistic } from "./declaration";
import { statisticName } from "./names";

const FAN_LINES = 100;

/** A statistic and its replicates, before an interval is cut from them. */
export interface Drawn {
  selection: Selection;
  /** What was resampled. Pairs that are compared by their differences are one sample. */
  tested: Sample[];
  label: string;
  n: number;
  estimate: number;
  /** The estimate's value when there is no effect. */
  reference?: number;
  /** NaN or infinite where a resample has no such statistic. */
  replicates: Float64Array;
  /** One for each sample that is drawn on its own. */
  jackknives(): Float64Array[];
  samples: { name: string; n: number; estimate: number }[];
  fan?: { selection: XySelection; own: Line; others: Line[] };
}

const STATISTICS: Record<SampleStatistic, (values: Float64Array, options: Options) => Resampleable> = {
  mean: meanOf,
  median: (values) => quantileOf(values, 0.5),
  variance: varianceOf,
  sd: sdOf,
  quantile: (values, { quantile }) => quantileOf(values, quantile),
  "trimmed-mean": (values, { trim }) => trimmedMeanOf(values, trim),
  "geometric-mean": geometricMeanOf,
};

export async function drawXy(selection: XySelection, { statistic, resamples, seed }: Options, cores: Cores): Promise<Drawn> {
  const [x, y] = selection.samples;
  const pairs = pairsOf(x.values, y.values, statistic === "slope" ? "slope" : "correlation");
  const { replicates, lines } = await pairs.resample({ resamples, seed, stream: 0 }, cores, FAN_LINES);
  return {
    selection,
    tested: selection.samples,
    label: xyLabel(statistic, selection),
    n: x.values.length,
    estimate: pairs.estimate,
    reference: 0,
    replicates,
    jackknives: () => [pairs.jackknife()],
    samples: [],
    fan: { selection, own: pairs.line, others: lines },
  };
}

function requireDirection({ by, samples }: Selection, { margin, groups, contrast }: Options): void {
  const names = samples.map(({ name }) => name);
  if (contrast === "ratio" && names.length < 2) {
    throw new Problem("bad-option", "A ratio needs two samples. Choose a column of groups (by), or a column for each sample (columns).", {
      remedies: [{ label: "Estimate the one sample", set: { contrast: null } }],
    });
  }
  if (margin === undefined || by === undefined || groups?.length) return;
  throw new Problem(
    "missing-option",
    `A verdict depends on which level of ${quote(by)} comes first. List the two in order (groups), with the baseline last.`,
    {
      remedies: [names, names.toReversed()].map((order) => ({
        label: `${quote(order[0])} against ${quote(order[1])}`,
        set: { groups: order },
      })),
    },
  );
}

function requirePositive({ name, values, places }: Sample, differenced: boolean): void {
  if (extent(values)[0] > 0) return;
  const row = values.findIndex((value) => value <= 0);
  throw new Problem(
    "not-positive",
    `A geometric mean needs values above 0, but ${quote(name)} has ${Number(values[row].toPrecision(12))}. ${differenced ? "Compare the pairs by their ratio" : "Filter such rows out"}, or use the median.`,
    {
      place: places[row],
      remedies: [
        ...(differenced ? [{ label: "Use the ratio", set: { contrast: "ratio" } }] : []),
        { label: "Use the median", set: { statistic: "median" } },
      ],
    },
  );
}

/** No resample goes past the data, so a quantile that is not expected to have one value beyond it has no interval. */
function requireTail({ name, values: { length } }: Sample, options: Options): void {
  const needed = Math.ceil(1 / Math.min(options.quantile, 1 - options.quantile) - 1e-6);
  if (length >= needed) return;
  throw new Problem(
    "too-few-rows",
    `${quote(name)} has ${plural(length, "value")}, too few for an interval of the ${statisticName(options)}, which may well lie beyond them all. At least ${count(needed)} are needed. Add rows, or choose a quantile nearer the median.`,
    { remedies: [{ label: "Use the median", set: { statistic: "median", quantile: null } }] },
  );
}

function requireDivisor({ name }: Sample, estimate: number, replicates: Float64Array, options: Options): void {
  let crossed = 0;
  for (let i = 0; i < replicates.length; i++) if (Math.sign(replicates[i]) !== Math.sign(estimate)) crossed++;
  if (estimate !== 0 && crossed < (replicates.length * (1 - options.confidence)) / 2) return;
  throw new Problem(
    "degenerate",
    `The ${statisticName(options)} of ${quote(name)} ${estimate === 0 ? "is" : "cannot be told from"} 0, so a ratio over it has no bounds. Compare the samples by their difference.`,
    { remedies: [{ label: "Use the difference", set: { contrast: null, margin: null } }] },
  );
}

export async function drawSamples(table: Table, options: Options, cores: Cores): Promise<Drawn> {
  const statistic = options.statistic as SampleStatistic;
  const size = statistic === "variance" || statistic === "sd" ? 3 : 2;
  const selection = selectSamples(table, options, { fewest: options.by === undefined ? 1 : 2, most: 2, size });
  requireDirection(selection, options);
  const ratio = options.contrast === "ratio";
  const tested = ratio ? selection.samples : testedSamples(selection);
  const spreads = tested.map(({ values }) => moments(values));
  requireVariation(selection, spreads);
  if (statistic === "variance" && spreads.some(({ sd }) => sd > 1e150 || (sd > 0 && sd < 1e-150)))
    throw new Problem("out-of-range", "This variance is too large or too small to be held as a number. Use the SD, or rescale the column.");
  for (const sample of tested) {
    if (statistic === "geometric-mean") requirePositive(sample, selection.paired && !ratio);
    if (statistic === "quantile") requireTail(sample, options);
  }

  const parts = tested.map(({ values }) => STATISTICS[statistic](values, options));
  const byRow = ratio && selection.paired;
  const [first, second] = await replicatesOf(parts, byRow, options, cores);
  const [a, b] = parts;
  if (ratio) requireDivisor(tested[1], b.estimate, second, options);
  const contrast = (one: number, other: number): number => (ratio ? one / other : one - other);
  function jackknives(): Float64Array[] {
    const [ofA, ofB] = parts.map((part) => part.jackknife());
    if (!b) return [ofA];
    if (byRow) return [generate(ofA.length, (row) => ofA[row] / ofB[row])];
    return [generate(ofA.length, (row) => contrast(ofA[row], b.estimate)), generate(ofB.length, (row) => contrast(a.estimate, ofB[row]))];
  }
  return {
    selection,
    tested,
    label: estimateLabel(capitalize(statisticName(options)), selection, ratio ? "/" : "−"),
    n: byRow ? spreads[0].n : spreads.reduce((total, { n }) => total + n, 0),
    estimate: b ? contrast(a.estimate, b.estimate) : a.estimate,
    reference: selection.samples.length < 2 ? undefined : ratio ? 1 : b || !/variance|sd|geometric/.test(statistic) ? 0 : undefined,
    replicates: b ? generate(first.length, (i) => contrast(first[i], second[i])) : first,
    jackknives,
    samples: tested.map(({ name, values }, index) => ({ name, n: values.length, estimate: parts[index].estimate })),
  };
}
