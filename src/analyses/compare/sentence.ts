import { count } from "../../base/words";
import { answer, type Answer } from "../../report/blocks";
import type { Format } from "../../report/format";
import type { ContingencyOutcome } from "../shared/contingency/compute";
import { isSignificant, pClauses, sentence } from "../shared/contingency/sentence";
import { percentCells } from "../shared/present/percents";
import { notProven, sampleName } from "../shared/present/wording";
import { ratesOf } from "../shared/proportion/compute";
import type { Tallies } from "../shared/select/tallies";

/** The answer for three or more groups that each have a rate. */
export function severalRatesAnswer(outcome: ContingencyOutcome, tallies: Tallies, confidence: number, format: Format): Answer {
  const ranked = ratesOf(tallies, confidence).sort((a, b) => a.rate - b.rate);
  const [least, most] = [ranked[0], ranked[ranked.length - 1]];
  const [from, to] = [least, most].map(({ name, rate, ci }) => {
    const [estimate, interval] = percentCells(rate, ci, format);
    return `${estimate} for ${sampleName(tallies, name)} (${format.level(confidence)} ${interval})`;
  });
  const span = least.rate === most.rate ? `is ${format.percent(least.rate)} in every group` : `runs from ${from} to ${to}`;
  const [rates, evidence] = [`The ${count(ranked.length)} rates`, `(χ² test, ${pClauses(outcome, format.pClause)})`];
  const verdict = isSignificant(outcome, confidence)
    ? `${rates} differ ${evidence}.`
    : `${rates} show no clear difference ${evidence}.${notProven("no difference")}`;
  return answer(`The ${tallies.rate} ${span}. ${verdict}`, sentence(outcome, confidence, format).apa);
}
