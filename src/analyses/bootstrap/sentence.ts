import { capitalize, count } from "../../base/words";
import { answer, type Answer } from "../../report/blocks";
import type { Format } from "../../report/format";
import { pairedSubject } from "../shared/present/simulation";
import { differenceSentence, differenceUnit, estimatePhrase, sampleName, stillAllows } from "../shared/present/wording";
import type { BootstrapOutcome, Verdict } from "./compute";
import type { Options } from "./declaration";
import { statisticName } from "./names";

const VERDICTS: Record<Verdict, string> = {
  above: "The whole interval lies above",
  below: "The whole interval lies below",
  inside: "The whole interval lies inside",
  inconclusive: "This is inconclusive: the interval lies partly inside and partly outside",
};

function finding({ values: { estimate, ci }, detail }: BootstrapOutcome, options: Options, format: Format): string {
  const { statistic, confidence } = options;
  const result = { estimate, ci, confidence };
  if (detail.fan) {
    const [x, y] = detail.fan.selection.titles;
    return statistic === "slope"
      ? `The slope of ${y} on ${x} is ${estimatePhrase(result, undefined, format)}.`
      : `The correlation of ${y} with ${x} is ${estimatePhrase(result, undefined, format)}.`;
  }
  const name = statisticName(options);
  const { label, unit: ownUnit } = detail.selection.measure;
  // "Mean time", but "The SD of time". A variance is not in the column's unit.
  const opening = /mean|median/.test(statistic) && statistic !== "trimmed-mean" ? capitalize(name) : label ? `The ${name} of` : name;
  const subject = label ? `${opening} ${label}` : `The ${name}`;
  const unit = statistic === "variance" ? undefined : ownUnit;
  const selection = { ...detail.selection, measure: { ...detail.selection.measure, unit } };
  const names = selection.samples.map((sample) => sample.name);
  if (names.length === 1) return `${subject} is ${estimatePhrase(result, unit, format)}.`;
  if (options.contrast === "ratio") {
    const [first, second] = names.map((each) => sampleName(selection, each));
    const write = format.around(estimate, ci);
    const change = 100 * (estimate - 1);
    const percent = format.around(change, [100 * (ci[0] - 1), 100 * (ci[1] - 1)])(Math.abs(change));
    const plainly = estimate > 0 && estimate < 2 && change !== 0 && detail.samples[1].estimate > 0;
    return (
      `${subject} for ${first} is ${write(estimate)} times that for ${second} (${format.level(confidence)} ${format.interval(ci, write)})` +
      `${plainly ? `, or ${percent}% ${change < 0 ? "lower" : "higher"}` : ""}.`
    );
  }
  // The median of the differences is not the difference of the medians.
  if (selection.paired && statistic !== "mean")
    return `${pairedSubject(name, selection)} is ${estimatePhrase(result, differenceUnit(unit), format)}.`;
  return differenceSentence(opening, selection, names, result, format).replace(/^The sd /, "The SD ");
}

export function sentence(outcome: BootstrapOutcome, options: Options, format: Format): Answer {
  const { estimate, ci, resamples, verdict } = outcome.values;
  const { label, reference, fan } = outcome.detail;
  const { margin, confidence } = options;
  const write = format.around(estimate, ci);
  const reading =
    margin && verdict
      ? ` ${VERDICTS[verdict]} the margin of ${format.interval(margin, format.exact)}.`
      : reference === undefined
        ? ""
        : stillAllows(ci, reference, fan ? "no linear association" : undefined);
  const apa = `${label} = ${write(estimate)}, bootstrap ${format.apaInterval(confidence, ci, write)}, ${count(resamples)} resamples.`;
  return answer(finding(outcome, options, format) + reading, apa);
}
