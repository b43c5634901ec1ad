import { count, quote } from "../../../base/words";
import { answer, type Answer } from "../../../report/blocks";
import { fixed, type Format } from "../../../report/format";
import { marginsOf } from "../../../stats/chi-square";
import { apaShare, strengthEvidence } from "../present/percents";
import { notProven, sampleName } from "../present/wording";
import type { ContingencyOutcome, CountValues } from "./compute";

/** A group's share says little where it has fewer cases than this, unless there are few groups to choose among. */
const STEADY_SIZE = 30;

/** The cell that is furthest from its expected count. Of two outcomes, each mirrors the other, and the second is named. */
function oddestCell({ residuals, outcomes }: CountValues): [group: number, outcome: number] {
  let [group, outcome, furthest] = [0, 0, 0];
  residuals.forEach((row, i) =>
    row.forEach((residual, j) => {
      if (Math.abs(residual) > furthest) [group, outcome, furthest] = [i, j, Math.abs(residual)];
    }),
  );
  return [group, outcomes.length === 2 ? 1 : outcome];
}

/** The largest departure, in shares. */
function plainFinding({ values, detail: { crosstab } }: ContingencyOutcome, format: Format): string {
  const { n, groups, outcomes, observed, expected } = values;
  const [oddest, j] = oddestCell(values);
  const subject = `share with ${crosstab.y ?? "outcome"} ${quote(outcomes[j])}`;
  const opening =
    outcomes.length > 2 ? `The clearest ${groups.length > 1 ? "difference" : "departure"} is in the ${subject}, which` : `The ${subject}`;
  if (groups.length === 1)
    return `${opening} is ${format.percent(observed[0][j] / n)} against an expected ${format.percent(expected[0][j] / n)}.`;
  const { rows, columns } = marginsOf(observed);
  const shareOf = (i: number): string => `${format.percent(observed[i][j] / rows[i])} for ${sampleName(crosstab, groups[i])}`;
  const shares = groups.map((_, i) => ({ i, share: observed[i][j] / rows[i] })).sort((a, b) => a.share - b.share);
  const [least, most] = [shares[0], shares[shares.length - 1]];
  if (least.share === most.share) return "Every group has the same shares.";
  if (groups.length > 5 && Math.min(rows[least.i], rows[most.i]) < STEADY_SIZE)
    return `${opening} is ${shareOf(oddest)}, against ${format.percent(columns[j] / n)} overall.`;
  const [low, high] = [shareOf(least.i), shareOf(most.i)];
  return groups.length === 2 ? `${opening} is ${high} and ${low}.` : `${opening} runs from ${low} to ${high}.`;
}

/** Where the counts are too few for χ², the p-value to go by. */
function betterP({ values: { fisherP, simulatedP }, detail }: ContingencyOutcome): number | undefined {
  return detail.sparse ? (fisherP ?? simulatedP) : undefined;
}

export function isSignificant(outcome: ContingencyOutcome, confidence: number): boolean {
  return (betterP(outcome) ?? outcome.values.p) < 1 - confidence;
}

export function pClauses(outcome: ContingencyOutcome, write: (p: number) => string): string {
  const [better, { p, fisherP }] = [betterP(outcome), outcome.values];
  return write(p) + (better === undefined ? "" : `, ${fisherP === undefined ? "simulated" : "Fisher’s exact"} ${write(better)}`);
}

export function sentence(outcome: ContingencyOutcome, confidence: number, format: Format): Answer {
  const { n, groups, statistic, df } = outcome.values;
  const { effect, crosstab } = outcome.detail;
  const { y = "the outcome", by = "the group", shares } = crosstab;
  const grouped = groups.length > 1;
  const against = shares ? "the expected shares" : "equal shares";
  const overall = grouped ? `On a scale from 0 to 1, the association between ${y} and ${by}` : `The overall departure from ${against}`;
  const [estimate, interval] = format.estimateCells(effect.estimate, effect.ci);

  const evidence = strengthEvidence(
    effect.estimate,
    effect.ci,
    `${format.level(confidence)} ${interval}`,
    pClauses(outcome, format.pClause),
  );
  const unsure = isSignificant(outcome, confidence) ? "" : notProven(grouped ? "no association" : "no departure");
  return answer(
    `${plainFinding(outcome, format)} ${overall} is ${effect.name} = ${estimate} (${evidence}).${unsure}`,
    `A chi-square test of ${grouped ? `independence between ${y} and ${by}` : `the fit of ${y} to ${against}`} gave χ²(${df}, N = ${count(n)}) = ${fixed(statistic, 2)}, ${pClauses(outcome, format.apaP)}, ${effect.name} = ${grouped ? apaShare(effect.estimate) : fixed(effect.estimate, 2)}.`,
  );
}
