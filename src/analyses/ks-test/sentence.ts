import { withUnit } from "../../base/words";
import { answer, type Answer } from "../../report/blocks";
import type { Format } from "../../report/format";
import { apaShare } from "../shared/present/percents";
import { notProven, sampleName, samplesPhrase } from "../shared/present/wording";
import type { SmirnovOutcome } from "./compute";

export function placeOfGap({ values, detail }: SmirnovOutcome, format: Format): string {
  return withUnit(format.exact(Number(values.at.toPrecision(8))), detail.selection.measure.unit);
}

export function sentence(outcome: SmirnovOutcome, confidence: number, format: Format): Answer {
  const {
    values: { statistic, p, shares, samples },
    detail: { selection },
  } = outcome;
  const subject = `distributions of ${selection.measure.label ? `${selection.measure.label} for ` : ""}${samplesPhrase(selection)}`;
  const [first, second] = samples.map(
    ({ name }, index) => `${format.percent(shares[index])} ${index === 0 ? "of the values " : ""}for ${sampleName(selection, name)}`,
  );
  const gap =
    statistic === 0
      ? `The ${subject} coincide in these data`
      : `The ${subject} are furthest apart at ${placeOfGap(outcome, format)}: ${first} lie at or below it, against ${second}`;
  const open = p < 1 - confidence ? "" : notProven("no difference between the distributions");
  return answer(
    `${gap} (D = ${format.number(statistic)}; ${format.pClause(p)}).${open}`,
    `A two-sample Kolmogorov-Smirnov test compared the ${subject}, D = ${apaShare(statistic)}, ${format.apaP(p)}.`,
  );
}
