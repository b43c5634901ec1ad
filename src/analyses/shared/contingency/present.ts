import { count, quote, quoteList } from "../../../base/words";
import { type Answer, caution, type Caution, type Draft, type Drafts, fold, method, paragraph, plot } from "../../../report/blocks";
import type { Format } from "../../../report/format";
import { largeSampleCaution, otherGroupsNote } from "../present/cautions";
import { planNext } from "../present/plan-next";
import { rCode } from "../present/r-code";
import { longTable } from "../present/tables";
import { MOST_GROUPS_LISTED } from "../present/wording";
import { type ContingencyOutcome, type CountSettings, MOST_SIMULATED_CELLS, USUAL_RESAMPLES } from "./compute";
import type { Crosstab } from "./crosstab";
import { fitPlot, residualsPlot, sharesPlot } from "./plots";
import { rLines } from "./r-code";
import { sentence } from "./sentence";
import { countsTable, fitTable, testTable } from "./tables";

function sparseCaution({ values: { expected, fisherP, simulatedP }, detail }: ContingencyOutcome, format: Format): Caution | undefined {
  if (!detail.sparse) return undefined;
  const cells = expected.flat();
  const small = cells.filter((cell) => cell < 5).length;
  const better = fisherP ?? simulatedP;
  const canSimulate = better === undefined && cells.length <= MOST_SIMULATED_CELLS;
  const way =
    better === undefined
      ? canSimulate
        ? "Simulate the p-value, or merge the rare categories."
        : "Merge the rare categories, or leave them out."
      : `Report ${fisherP === undefined ? "the simulated test" : "Fisher’s exact test"} instead: ${format.pClause(better)}.`;
  return caution(
    `${small === cells.length ? "All" : `${count(small)} of the`} ${count(cells.length)} expected counts ${small === 1 ? "is" : "are"} under 5, so χ²’s p and the interval are only rough. ${way}`,
    canSimulate ? [{ label: "Simulate it", set: { type: "contingency", resamples: USUAL_RESAMPLES } }] : undefined,
  );
}

function tinyCaution({ values: { n, p }, detail: { effect, sparse } }: ContingencyOutcome, confidence: number): Caution | undefined {
  if (sparse || !(effect.estimate < 0.05 && p < 1 - confidence)) return undefined;
  return largeSampleCaution(`${effect.name} is under 0.05.`, n);
}

/** A table does not say which outcome is the event, so the offer names the share that it starts from. */
function planOf({ counts, groups, outcomes }: Crosstab, confidence: number): Draft {
  const [other, event] = counts[1];
  const proviso = `Its baseline is the share of ${quote(outcomes[1])} in ${quote(groups[1])}.`;
  return planNext({ test: "proportions", baseline: event / (other + event) }, confidence, proviso);
}

/** `rates` open the card where the groups are better described by one rate each. Cramér’s V understates a difference between low rates. */
export function presentCounts(
  outcome: ContingencyOutcome,
  { confidence }: CountSettings,
  format: Format,
  rates?: { answer: Answer; plot: Draft },
): Drafts {
  const { values, detail } = outcome;
  const { crosstab, effect } = detail;
  const { empty } = crosstab;
  const grouped = values.groups.length > 1;
  return [
    rates?.answer ?? sentence(outcome, confidence, format),
    otherGroupsNote({ ...crosstab, samples: values.groups }),
    empty.length > 0 &&
      paragraph(`${quoteList(empty)} ${empty.length === 1 ? "has no cases, and is" : "have no cases, and are"} left out.`),
    rates?.plot ?? plot("shares", () => (grouped ? sharesPlot(outcome, format) : fitPlot(outcome, confidence, format))),
    ...(grouped
      ? longTable("groups", values.groups.length, (most) => countsTable(outcome, "observed", most, format))
      : longTable("outcomes", values.outcomes.length, (most) => fitTable(outcome, most, format))),
    testTable(outcome, confidence, format),
    sparseCaution(outcome, format),
    !rates && tinyCaution(outcome, confidence),
    values.groups.length === 2 && values.outcomes.length === 2 && planOf(crosstab, confidence),
    grouped &&
      fold("residuals", "Residuals and expected counts", () => [
        plot("residuals", () => residualsPlot(outcome, format)),
        countsTable(outcome, "expected", MOST_GROUPS_LISTED, format),
      ]),
    rCode(() => rLines(crosstab, values)),
    method(
      `Pearson’s χ² test of ${grouped ? "independence" : "goodness of fit"}, with no continuity correction. The interval for ${effect.name} inverts the noncentral χ², and can reach 0 when p is only just significant. Cases are taken to be independent.` +
        (values.simulatedP === undefined
          ? ""
          : ` The simulated p is the share of random tables with the same ${grouped ? "margins" : "total"} whose χ² is as large.`),
    ),
  ];
}
