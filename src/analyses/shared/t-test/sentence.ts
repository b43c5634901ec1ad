import { capitalize, withUnit } from "../../../base/words";
import { answer, type Answer } from "../../../report/blocks";
import { fixed, type Format } from "../../../report/format";
import { differenceUnit, meansSentence, nullPhrase, sampleName, stillAllows } from "../present/wording";
import type { Settings, TTestOutcome, Values } from "./compute";

export const TEST_NAMES: Record<Values["test"], string> = {
  "one-sample": "one-sample t-test",
  paired: "paired t-test",
  welch: "Welch’s t-test",
  student: "Student’s t-test",
};

export function sentence(outcome: TTestOutcome, settings: Settings, format: Format): Answer {
  const {
    values,
    detail: { selection },
  } = outcome;
  const { mu, confidence } = settings;
  const { samples, estimate, ci, p, df, statistic, d } = values;
  const { label, unit } = selection.measure;
  const tested = withUnit(format.exact(mu), unit);
  const plain = meansSentence(selection, { estimate, ci, confidence, p }, mu, format);
  const described = samples.map(
    ({ name, mean, sd }) => `${sampleName(selection, name)} (M = ${format.like(sd, mean)(mean)}, SD = ${format.like(sd, mean)(sd)})`,
  );
  const write = format.around(estimate, ci);
  const apa =
    `${capitalize(TEST_NAMES[values.test].replace(/^[op]/, "a $&"))} compared ${samples.length === 1 ? `${described[0]} with ${tested}` : `${label ? `${label} for ` : ""}${described.join(" and ")}`}, ` +
    `t(${format.df(df)}) = ${fixed(statistic, 2)}, ${format.apaP(p)}, ${samples.length === 1 ? "" : `mean difference = ${write(estimate)}, `}${format.apaInterval(confidence, ci, write)}, d = ${fixed(d, 2)}.`;
  const equivalence = equivalenceWords(outcome, settings, format);
  if (equivalence) return answer(`${plain} ${equivalence.plain}`, `${apa} ${equivalence.apa}`);
  return answer(plain + stillAllows(ci, mu, nullPhrase(selection, "mean", mu, format)), apa);
}

/** What the two one-sided tests show. Failing to show equivalence is not showing a difference. */
function equivalenceWords(
  { values, detail: { selection } }: TTestOutcome,
  { equivalence, confidence }: Settings,
  format: Format,
): { plain: string; apa: string } | undefined {
  const { equivalenceP: p, equivalenceCi: ci, estimate, samples } = values;
  if (!equivalence || !ci || p === undefined) return undefined;
  const [low, high] = equivalence;
  const one = samples.length === 1;
  const unit = one ? selection.measure.unit : differenceUnit(selection.measure.unit);
  const bounds = `${format.exact(low)} and ${withUnit(format.exact(high), unit)}`;
  const subject = one ? "the mean" : "the difference";
  const level = 2 * confidence - 1;
  const write = format.around(estimate, ci);
  const evidence = `(${level > 0 ? `${format.level(level)} ${format.interval(ci, write)}; ` : ""}${format.pClause(p)})`;
  const shown = p < 1 - confidence;
  const plain = shown
    ? `Equivalence is shown: ${subject} lies between ${bounds} ${evidence}.`
    : `Equivalence is not shown: ${subject} ${ci[0] > high || ci[1] < low ? "lies" : "may lie"} outside the bounds of ${bounds} ${evidence}.`;
  const apaInterval = level > 0 ? `, ${format.apaInterval(level, ci, write)}` : "";
  return {
    plain,
    apa: `Two one-sided tests against bounds of ${bounds} ${shown ? "showed" : "did not show"} equivalence, ${format.apaP(p)}${apaInterval}.`,
  };
}
