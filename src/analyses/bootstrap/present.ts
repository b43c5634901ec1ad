import { capitalize, count } from "../../base/words";
import { caution, type Drafts, fold, method, plot, table, type TableBlock } from "../../report/blocks";
import type { Format } from "../../report/format";
import { otherGroupsNote } from "../shared/cautions";
import { moreResamples, roughly } from "../shared/simulation";
import { unitSentence } from "../shared/wording";
import type { BootstrapOutcome } from "./compute";
import type { Options } from "./declaration";
import { statisticName } from "./names";
import { cloudPlot, replicatesPlot } from "./plots";
import { bootstrapInR } from "./r-code";
import { sentence } from "./sentence";

const METHOD_NAMES: Record<Options["method"], string> = {
  bca: "Bias-corrected and accelerated (BCa)",
  percentile: "Percentile",
  basic: "Basic",
};
/** With fewer values than this, bootstrap intervals are noticeably too narrow (Hesterberg 2015). */
const FEW_VALUES = 20;
/** An end of the interval should have at least this many resamples beyond it. */
const FEW_BEYOND = 10;

function resultTable({ values, detail }: BootstrapOutcome, options: Options, format: Format): TableBlock {
  const { estimate, ci, se, bias, samples, n } = values;
  const ratio = options.contrast === "ratio";
  const write = format.around(estimate, ci);
  // The samples' own estimates get the decimals of their difference, or enough to give their ratio.
  const alike = ratio ? format.like(((ci[1] - ci[0]) / 2) * Math.abs(samples[1]?.estimate), ...samples.map((own) => own.estimate)) : write;
  const name = samples.length > 1 ? capitalize(options.contrast) : (samples[0]?.name ?? detail.tested[1].name);
  return table(
    [
      detail.fan ? "Column" : (detail.selection.by ?? "Sample"),
      "n",
      capitalize(statisticName(options)),
      format.level(options.confidence),
      "SE",
      "Bias",
    ],
    [
      ...(samples.length > 1 ? samples.map((own) => [own.name, count(own.n), alike(own.estimate), "", "", ""]) : []),
      [name, count(n), ...format.estimateCells(estimate, ci), format.number(se), write(bias)],
    ],
  );
}

function cautions({ values, detail }: BootstrapOutcome, options: Options): Drafts {
  const { statistic, resamples, margin, contrast } = options;
  const { ci, rowsNeeded, undefinedResamples, monteCarloError } = values;
  const fewest = Math.min(...detail.tested.map((sample) => sample.values.length));
  const beyond = Math.min(detail.tails[0], 1 - detail.tails[1]) * resamples;
  const [least, most] =
    statistic === "correlation" ? [-1, 1] : [detail.replicates[0] >= 0 && detail.reference !== 0 ? 0 : -Infinity, Infinity];
  return [
    rowsNeeded !== undefined
      ? caution(
          `${fewest} values are too few for this interval to hold: the true ${statisticName(options)} may lie beyond them all, and no resample can. Each sample needs at least ${count(rowsNeeded)}.`,
          statistic === "quantile" ? [{ label: "Use the median", set: { statistic: "median", quantile: null } }] : undefined,
        )
      : fewest < FEW_VALUES &&
        caution(
          `With only ${fewest} ${detail.selection.paired ? "pairs" : "values in a sample"}, a bootstrap interval tends to be too narrow.`,
          statistic === "mean" && contrast === "difference" ? [{ label: "Use a t interval", set: { type: "t-test" } }] : undefined,
        ),
    undefinedResamples > 0 &&
      caution(
        `${count(undefinedResamples)} of the resamples had no ${detail.fan ? `${statistic}, because a column took one value in all their rows` : "ratio, because they divided by 0"}. They are left out, so the interval may be too narrow.`,
      ),
    (ci[0] < least || ci[1] > most) &&
      caution("This basic interval mirrors the resamples, and so reaches values that none of them could take.", [
        { label: "Use BCa", set: { method: null } },
      ]),
    beyond < FEW_BEYOND &&
      caution("An end of this interval rests on a handful of resamples, so it will move with the seed.", moreResamples(resamples)),
    margin?.some((edge) => ci.some((end) => Math.abs(end - edge) < 2 * monteCarloError)) &&
      caution(
        "An end of the interval is within two Monte Carlo errors of the margin, so another seed could change the verdict.",
        moreResamples(resamples),
      ),
  ];
}

export function present(outcome: BootstrapOutcome, options: Options, format: Format): Drafts {
  const { values, detail } = outcome;
  const { selection, tested } = detail;
  const drawn = !selection.paired
    ? tested.length > 1
      ? ", drawn within each group,"
      : ""
    : tested.length > 1
      ? " of whole pairs,"
      : " of the paired differences,";
  return [
    sentence(outcome, options, format),
    otherGroupsNote(selection),
    plot("replicates", () => replicatesPlot(outcome, options, format)),
    resultTable(outcome, options, format),
    ...cautions(outcome, options),
    fold("more", "More plots", () => [plot("cloud", () => cloudPlot(outcome))]),
    bootstrapInR(outcome, options),
    method(
      `${METHOD_NAMES[options.method]} bootstrap interval from ${count(values.resamples)} resamples${drawn} with seed ${values.seed}.${unitSentence(selection)} ` +
        (values.monteCarloError > 0
          ? `The Monte Carlo error of the interval’s ends is about ${roughly(values.monteCarloError)}.`
          : "The interval’s ends fall on values that many resamples share, so their Monte Carlo error is near 0."),
    ),
  ];
}
