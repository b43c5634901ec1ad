import { capitalize, withUnit } from "../../../base/words";
import { answer, type Answer } from "../../../report/blocks";
import type { Format } from "../../../report/format";
import type { Hypothesis } from "../../../stats/leave-one-out";
import { apaShare } from "../present/percents";
import { differenceUnit, directedEvidence, estimatePhrase, notProven, nullPhrase, sampleName, stillAllows } from "../present/wording";
import type { Selection } from "../select/samples";
import type { ShiftValues } from "./compute";

export const TEST_NAMES = { wilcoxon: "Wilcoxon signed-rank test", "mann-whitney": "Mann-Whitney test" };
export const SYMBOLS = { wilcoxon: "V", "mann-whitney": "U" };

/** A level that was not the user's own choice is rounded down. */
export function levelOf({ ciLevel }: ShiftValues, confidence: number): number {
  return ciLevel === confidence ? confidence : Math.floor(ciLevel * 1000 + 1e-9) / 1000;
}

function plainSentence(values: ShiftValues, selection: Selection, { mu, confidence }: Hypothesis, format: Format): string {
  const { estimate, ci, p, rankBiserial, rankBiserialCi } = values;
  const { label, unit } = selection.measure;
  const result = { estimate, ci, confidence: levelOf(values, confidence) };
  const none = nullPhrase(selection, "centre", mu, format);
  const stillOpen = notProven(none);
  const open = p < 1 - confidence ? "" : stillAllows(ci, mu, none) || stillOpen;
  if (selection.samples.length === 1)
    return `The values of ${label} centre on ${estimatePhrase(result, unit, format)}, tested against ${withUnit(format.exact(mu), unit)} (${format.pClause(p)}).${open}`;

  const [first, second] = selection.samples.map(({ name }) => sampleName(selection, name));
  const lean = mu === 0 ? rankBiserial : estimate;
  const tendency =
    lean === 0
      ? `${label || "Values"} ${label ? "tends" : "tend"} to be no larger or smaller for ${first} than for ${second}`
      : `${label || "Values"} ${label ? "tends" : "tend"} to be ${lean < 0 ? "smaller" : "larger"} for ${first} than for ${second}`;
  // A capital would change a symbol such as pH or ms.
  const opening = /^[a-z]{3}/.test(tendency) ? capitalize(tendency) : tendency;
  // Under many ties the shift is 0 whatever the test finds, and only the ranks have a size to give.
  if (mu === 0 && estimate * rankBiserial <= 0) {
    const effect = estimatePhrase({ estimate: rankBiserial, ci: rankBiserialCi, confidence, p }, undefined, format);
    return `${opening}, with a rank-biserial correlation of ${effect}.${p < 1 - confidence ? "" : stillOpen}`;
  }
  const size = withUnit(format.around(estimate, ci)(Math.abs(estimate)), differenceUnit(unit));
  const evidence = directedEvidence({ ...result, p }, ["smaller", "larger"], format);
  return `${opening}, by ${size} (${evidence}).${mu === 0 ? "" : ` The p-value tests ${none}.`}${open}`;
}

export function sentence(values: ShiftValues, selection: Selection, hypothesis: Hypothesis, format: Format): Answer {
  const { test, samples, statistic, p, estimate, ci, rankBiserial } = values;
  const { label, unit } = selection.measure;
  const described = samples.map(
    ({ name, median, q1, q3 }) => `${sampleName(selection, name)} (Mdn = ${format.like(q3 - q1, median)(median)})`,
  );
  const compared =
    samples.length === 1
      ? `${described[0]} with ${withUnit(format.exact(hypothesis.mu), unit)}`
      : `${label ? `${label} for ` : ""}${described.join(" and ")}`;
  const write = format.around(estimate, ci);
  const apa =
    `A ${TEST_NAMES[test]} compared ${compared}, ${SYMBOLS[test]} = ${format.exact(statistic)}, ${format.apaP(p)}, Hodges-Lehmann estimate = ${write(estimate)}, ` +
    `${format.apaInterval(levelOf(values, hypothesis.confidence), ci, write)}, rank-biserial r = ${apaShare(rankBiserial)}.`;
  return answer(plainSentence(values, selection, hypothesis, format), apa);
}
