import { capitalize, count } from "../../base/words";
import { type Answer, answer, caution, type Drafts, fold, method, plot, table } from "../../report/blocks";
import { Format } from "../../report/format";
import { otherGroupsNote } from "../shared/cautions";
import { differenceSentence, differenceUnit, estimatePhrase, sampleName, stillAllows, unitSentence } from "../shared/wording";
import type { BootstrapOutcome } from "./compute";
import type { Options } from "./declaration";
import { ecdfCloudPlot, replicatesPlot } from "./plots";

const METHOD_NAMES: Record<Options["method"], string> = {
  bca: "bias-corrected and accelerated (BCa)",
  percentile: "percentile",
  basic: "basic",
};
/** With fewer values than this, bootstrap intervals are noticeably too narrow (Hesterberg 2015). */
const FEW_VALUES = 20;
/** An end of the interval should have at least this many resamples beyond it. */
const FEW_BEYOND = 10;

function sentence(
  { values: { estimate, ci, resamples }, detail: { selection }, headline }: BootstrapOutcome,
  { statistic, confidence }: Options,
  format: Format,
): Answer {
  const { label, unit } = selection.measure;
  const names = selection.samples.map(({ name }) => name);
  const result = { estimate, ci, confidence };
  const write = format.around(estimate, ci);
  const apa = `${headline?.label} = ${write(estimate)}, bootstrap ${format.apaInterval(confidence, ci, write)}, ${count(resamples)} resamples.`;
  if (names.length === 1) return answer(`${capitalize(statistic)} ${label} is ${estimatePhrase(result, unit, format)}.`, apa);
  // The median of the differences is not the difference of the medians.
  const text =
    selection.paired && statistic !== "mean"
      ? `The ${statistic} of the paired differences, ${names.map((name) => sampleName(selection, name)).join(" − ")}, is ${estimatePhrase(result, differenceUnit(unit), format)}.`
      : differenceSentence(capitalize(statistic), selection, names, result, format);
  return answer(text + stillAllows(ci), apa);
}

export function present(outcome: BootstrapOutcome, options: Options, format: Format): Drafts {
  const { values, detail } = outcome;
  const { statistic, confidence, resamples, seed } = options;
  const { estimate, ci, se, bias, samples } = values;
  const write = format.around(estimate, ci);
  const alike = format.like((ci[1] - ci[0]) / 2, ...samples.map((sample) => sample.estimate));
  const fewest = Math.min(...samples.map(({ n }) => n));
  const beyond = Math.min(detail.tails[0], 1 - detail.tails[1]) * resamples;
  return [
    sentence(outcome, options, format),
    otherGroupsNote(detail.selection),
    plot("replicates", () => replicatesPlot(outcome, confidence, format)),
    table(
      [detail.selection.by ?? "Sample", "n", capitalize(statistic), format.level(confidence), "SE", "Bias"],
      [
        ...(samples.length > 1 ? samples.map(({ name, n, estimate: own }) => [name, count(n), alike(own), "", "", ""]) : []),
        [
          samples.length > 1 ? "Difference" : samples[0].name,
          count(values.n),
          ...format.estimateCells(estimate, ci),
          format.number(se),
          write(bias),
        ],
      ],
    ),
    fewest < FEW_VALUES &&
      caution(
        `With only ${fewest} values in a sample, a bootstrap interval tends to be too narrow.`,
        statistic === "mean" ? [{ label: "Use a t interval", set: { type: "t-test" } }] : undefined,
      ),
    beyond < FEW_BEYOND &&
      caution("An end of this interval rests on a handful of resamples, so it will move with the seed.", [
        { label: "Draw ten times as many", set: { resamples: resamples * 10 } },
      ]),
    fold("more", "More plots", () => [plot("cloud", () => ecdfCloudPlot(outcome))]),
    method(
      `${capitalize(METHOD_NAMES[options.method])} bootstrap interval from ${count(resamples)} resamples with seed ${seed}` +
        `${detail.selection.paired ? ", of the paired differences" : samples.length > 1 ? ", drawn within each group" : ""}.${unitSentence(detail.selection)} ` +
        `The Monte Carlo error of the interval’s ends is about ${new Format(2).number(values.monteCarloError)}.`,
    ),
  ];
}
