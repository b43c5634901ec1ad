import { count } from "../../../base/words";
import { type Drafts, fold, method, paragraph, type Paragraph, plot, table, type TableBlock } from "../../../report/blocks";
import { fixed, type Format, NO_VALUE } from "../../../report/format";
import { beliefAfter } from "../../../stats/bayes/belief";
import { chanceAhead } from "../../../stats/bayes/compare";
import { oneSidedCaution, otherGroupsNote } from "../present/cautions";
import { chanceText, percentCells } from "../present/percents";
import { planNext } from "../present/plan-next";
import { rCode } from "../present/r-code";
import { sampleName, sidedness } from "../present/wording";
import { balanceCheck, fewEventsCaution } from "./checks";
import type { ProportionOutcome, RateSettings, RateValues } from "./compute";
import { nullPlot, ratesPlot } from "./plots";
import { rLines } from "./r-code";
import { changeCells, inPoints, oneRateAnswer, twoRatesAnswer } from "./sentence";

function ratesTable({ values, detail }: ProportionOutcome, confidence: number, format: Format): TableBlock {
  const { by, y, success } = detail.tallies;
  const rows = values.groups.map(({ name, successes, trials, rate, ci }) => [
    by === undefined && success ? `${y}: ${success[0]}` : name,
    count(successes),
    count(trials),
    ...percentCells(rate, ci, format),
  ]);
  return table([by ?? "", "Successes", "Out of", "Rate", format.level(confidence)], rows);
}

function changeTable(values: RateValues, confidence: number, format: Format): TableBlock {
  const { groups, statistic, p, fisherP, ratio, ratioCi, lift, liftCi } = values;
  const { estimate, ci } = inPoints(values);
  const row = (name: string, [value, interval = NO_VALUE]: [string, string?]): string[] => [name, value, interval];
  return table(
    [`${groups[0].name} against ${groups[1].name}`, "Estimate", format.level(confidence)],
    [
      row("Difference (points)", changeCells(estimate, ci, "", format)),
      ...(lift === undefined ? [] : [row("Relative change (lift)", changeCells(lift, liftCi, "%", format))]),
      ...(ratio === undefined
        ? []
        : [row("Ratio of rates", liftCi && ratioCi ? format.estimateCells(ratio, ratioCi) : [format.number(ratio)])]),
    ],
    { note: `Pooled z = ${fixed(statistic, format.digits - 1)}, ${format.pClause(p)}. Fisher’s exact ${format.pClause(fisherP ?? p)}.` },
  );
}

/** The question that a p-value is most often taken to answer. */
function chanceOfLeading({ values, detail }: ProportionOutcome, format: Format): Paragraph {
  const [leader, other] = values.groups
    .map(({ name, successes, trials }) => ({ name, belief: beliefAfter({ beta: [1, 1] }, successes, trials) }))
    .sort((a, b) => b.belief.mean - a.belief.mean);
  const chance = 1 - chanceAhead(other.belief, leader.belief);
  return paragraph(
    `Given a flat prior, the probability that ${sampleName(detail.tallies, leader.name)} has the higher rate is ${chanceText(chance, format)}.`,
    [{ label: "Switch to Bayesian rates", set: { type: "bayes" } }],
  );
}

export function presentRates(outcome: ProportionOutcome, settings: RateSettings, format: Format): Drafts {
  const { values, detail } = outcome;
  const { alternative, confidence } = settings;
  const two = values.groups.length === 2;
  return [
    (two ? twoRatesAnswer : oneRateAnswer)(outcome, settings, format),
    otherGroupsNote({ ...detail.tallies, samples: values.groups }),
    plot("rates", () => ratesPlot(detail.tallies, settings, format)),
    ratesTable(outcome, confidence, format),
    two && changeTable(values, confidence, format),
    two && chanceOfLeading(outcome, format),
    balanceCheck(outcome, settings, format),
    fewEventsCaution(values, format),
    oneSidedCaution(alternative),
    two && planNext({ test: "proportions", baseline: values.groups[1].rate }, confidence),
    fold("more", "More plots", () => [plot("null", () => nullPlot(values, settings, format))]),
    rCode(
      () => rLines(outcome, settings),
      two ? "R’s interval for the difference is Wald’s, which covers less well than Newcombe’s." : undefined,
    ),
    method(
      two
        ? `Pooled z-test with no continuity correction, ${sidedness(alternative)}. The intervals are Wilson’s for each rate, Newcombe’s for the difference, and on the log scale for the ratio. Trials are taken to be independent.`
        : `Exact binomial test, ${sidedness(alternative)}, with Wilson’s interval. Trials are taken to be independent.`,
    ),
  ];
}
