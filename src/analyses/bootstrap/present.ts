import { capitalize, count } from "../../base/words";
import { type Drafts, fold, method, plot, table, type TableBlock } from "../../report/blocks";
import type { Format } from "../../report/format";
import { otherGroupsNote } from "../shared/present/cautions";
import { holdsBeside } from "../shared/present/holds";
import { roughly } from "../shared/present/simulation";
import { unitSentence } from "../shared/present/wording";
import { cautions } from "./checks";
import type { BootstrapOutcome } from "./compute";
import type { Options } from "./declaration";
import { statisticName } from "./names";
import { cloudPlot, replicatesPlot } from "./plots";
import { inR } from "./r-code";
import { sentence } from "./sentence";

const METHOD_NAMES: Record<Options["method"], string> = {
  bca: "Bias-corrected and accelerated (BCa)",
  percentile: "Percentile",
  basic: "Basic",
};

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
    selection.samples.length === 2 &&
      options.contrast === "difference" &&
      holdsBeside(selection, options.statistic, { mu: 0, alternative: "two-sided", confidence: options.confidence }, format),
    fold("more", "More plots", () => [plot("cloud", () => cloudPlot(outcome))]),
    inR(outcome, options),
    method(
      `${METHOD_NAMES[options.method]} bootstrap interval from ${count(values.resamples)} resamples${drawn} with seed ${values.seed}.${unitSentence(selection)} ` +
        (values.monteCarloError > 0
          ? `The Monte Carlo error of the interval’s ends is about ${roughly(values.monteCarloError)}.`
          : "The interval’s ends fall on values that many resamples share, so their Monte Carlo error is near 0."),
    ),
  ];
}
