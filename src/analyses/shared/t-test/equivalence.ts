import { type Format, withUnit } from "../../../report/format";
import { differenceUnit } from "../wording";
import type { Settings, TTestOutcome } from "./compute";

/** What the two one-sided tests show. Failing to show equivalence is not showing a difference. */
export function equivalenceWords(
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
