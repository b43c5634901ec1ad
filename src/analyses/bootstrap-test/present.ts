import { count } from "../../base/words";
import {
  answer,
  type Answer,
  caution,
  type Caution,
  type Drafts,
  method,
  paragraph,
  plot,
  table,
  type TableBlock,
} from "../../report/blocks";
import { fixed, type Format, NO_VALUE } from "../../report/format";
import { studentT } from "../../stats/distributions/t";
import { nullHistogram } from "../shared/plots/null-histogram";
import { oneSidedCaution, otherGroupsNote } from "../shared/present/cautions";
import { holdsBeside } from "../shared/present/holds";
import { closeCallCaution, simulatedPSentence } from "../shared/present/simulation";
import { gapClause, meansSentence, nullPhrase, sampleName, sidedness, stillAllows, unitSentence } from "../shared/present/wording";
import type { BootstrapTestOutcome } from "./compute";
import type { Options } from "./declaration";
import { inR } from "./r-code";

/** With fewer values than this, the resamples are a poor picture of the population. */
const FEW_VALUES = 10;

function sentence(outcome: BootstrapTestOutcome, { mu, confidence }: Options, format: Format): Answer {
  const { samples, estimate, ci, p, statistic, resamples } = outcome.values;
  const { selection } = outcome.detail;
  const names = samples.map(({ name }) => name);
  const none = nullPhrase(selection, "mean", mu, format);
  const finding = ci
    ? meansSentence(selection, { estimate, ci, confidence, p }, mu, format) + stillAllows(ci, mu, none)
    : `${gapClause("Mean", selection, names, estimate, format.number)}, tested against ${none} (${format.pClause(p)}).`;
  const write = ci ? format.around(estimate, ci) : format.number;
  return answer(
    finding,
    `${outcome.headline?.label} = ${write(estimate)}, ${ci ? `${format.apaInterval(confidence, ci, write)}, ` : ""}` +
      `bootstrap test of ${none} with ${count(resamples)} resamples, t = ${fixed(statistic, 2)}, ${format.apaP(p)}.`,
  );
}

function nullSentence(outcome: BootstrapTestOutcome, mu: number, format: Format): string {
  const { selection } = outcome.detail;
  const [first, second] = selection.samples.map(({ name }) => sampleName(selection, name));
  if (second === undefined)
    return `The null hypothesis is ${nullPhrase(selection, "mean", mu, format)}, whatever the shape of the distribution.`;
  const claim = mu === 0 ? "have the same mean" : `have means with ${nullPhrase(selection, "mean", mu, format)}`;
  return `The null hypothesis is only that ${first} and ${second} ${claim}, not the same distribution: their spreads and shapes may differ.`;
}

function resultTable({ values, detail }: BootstrapTestOutcome, confidence: number, format: Format): TableBlock {
  const { samples, n, estimate, ci, se, statistic, p } = values;
  const write = format.like(se, ...samples.map(({ mean }) => mean));
  return table(
    [detail.selection.by ?? "Sample", "n", "Mean", format.level(confidence), "t", "p"],
    [
      ...(samples.length > 1 ? samples.map((sample) => [sample.name, count(sample.n), write(sample.mean), "", "", ""]) : []),
      [
        samples.length > 1 ? "Difference" : samples[0].name,
        count(n),
        ...(ci ? format.estimateCells(estimate, ci) : [format.number(estimate), NO_VALUE]),
        fixed(statistic, format.digits - 1),
        format.p(p),
      ],
    ],
  );
}

/** A few large values that most resamples miss give t a long tail, and the interval follows it to both sides. */
function lopsidedCaution({ values: { ci, estimate, se }, detail }: BootstrapTestOutcome, options: Options): Caution | undefined {
  const fewest = Math.min(...detail.tested.map((sample) => sample.values.length));
  const usual = studentT(fewest - 1).upperQuantile((1 - options.confidence) / 2) * se;
  if (!ci || Math.min(estimate - ci[0], ci[1] - estimate) < 2 * usual) return undefined;
  return caution(
    "A few extreme values decide the mean, so the resampled t has a long tail. The interval is very wide, and the test is weak.",
    [{ label: "Use a BCa interval", set: { type: "bootstrap" } }],
  );
}

export function present(outcome: BootstrapTestOutcome, options: Options, format: Format): Drafts {
  const { values, detail } = outcome;
  const { selection, tested, nulls, test } = detail;
  const { mu, alternative, confidence, resamples, seed } = options;
  const fewest = Math.min(...tested.map((sample) => sample.values.length));
  const remedies = [
    ...(selection.samples.length === 2 && mu === 0 ? [{ label: "Use a permutation test", set: { type: "permutation" } }] : []),
    { label: "Use a t-test", set: { type: "t-test" } },
  ];
  const shifted = selection.paired ? "The paired differences are" : tested.length > 1 ? "Each sample is" : "The sample is";
  return [
    sentence(outcome, options, format),
    otherGroupsNote(selection),
    plot("null", () => nullHistogram(nulls, test, { axis: tested.length > 1 ? "Welch’s t" : "t", each: "resamples" }, format)),
    resultTable(outcome, confidence, format),
    paragraph(nullSentence(outcome, mu, format)),
    values.constantResamples > resamples / 200
      ? caution(
          `${format.percent(values.constantResamples / resamples)} of the resamples repeat one value, and so have an infinite t. That keeps p from being small${values.ci ? "" : ", and leaves the interval without bounds"}.`,
          remedies,
        )
      : fewest < FEW_VALUES &&
        caution(`With only ${fewest} ${selection.paired ? "pairs" : "values in a sample"}, this p-value is rough.`, remedies),
    lopsidedCaution(outcome, options),
    closeCallCaution(test, confidence, resamples, format),
    oneSidedCaution(alternative),
    holdsBeside(selection, "mean", options, format),
    inR(outcome, options),
    method(
      `Bootstrap test of ${tested.length > 1 ? "Welch’s t" : "the t statistic"}, ${sidedness(alternative)}.${unitSentence(selection)} ` +
        `${shifted} shifted to meet the null hypothesis. ${simulatedPSentence(test, resamples, "resamples", seed)}` +
        (values.ci ? " The interval holds the values that this test would not reject." : ""),
    ),
  ];
}
