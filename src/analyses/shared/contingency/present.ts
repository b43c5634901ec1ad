import { count, quote, quoteList } from "../../../base/words";
import { type Answer, answer, type Caution, caution, type Drafts, fold, method, paragraph, plot } from "../../../report/blocks";
import { fixed, type Format } from "../../../report/format";
import { marginsOf } from "../../../stats/chi-square";
import { otherGroupsNote } from "../cautions";
import { longTable } from "../long-table";
import { apaShare, strengthEvidence } from "../percents";
import { rColumn, rCode, rVector } from "../r-code";
import { MOST_GROUPS_LISTED, sampleName } from "../wording";
import { type ContingencyOutcome, type CountSettings, type CountValues, MOST_SIMULATED_CELLS, USUAL_RESAMPLES } from "./compute";
import type { Crosstab } from "./crosstab";
import { fitPlot, residualsPlot, sharesPlot } from "./plots";
import { countsTable, fitTable, testTable } from "./tables";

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

function sentence(outcome: ContingencyOutcome, confidence: number, format: Format): Answer {
  const { n, groups, statistic, df, p, fisherP, simulatedP } = outcome.values;
  const { effect, crosstab, sparse } = outcome.detail;
  const exact = fisherP ?? simulatedP;
  const { y = "outcome", by = "group", shares } = crosstab;
  const grouped = groups.length > 1;
  const against = shares ? "the expected shares" : "equal shares";
  const overall = grouped ? `On a scale from 0 to 1, the association between ${y} and ${by}` : `The overall departure from ${against}`;
  const [estimate, interval] = format.estimateCells(effect.estimate, effect.ci);
  const pClauses = (write: (value: number) => string): string =>
    write(p) + (!sparse || exact === undefined ? "" : `, ${fisherP === undefined ? "simulated" : "Fisher’s exact"} ${write(exact)}`);
  const evidence = strengthEvidence(effect.estimate, effect.ci, `${format.level(confidence)} ${interval}`, pClauses(format.pClause));
  const unsure =
    ((sparse ? exact : undefined) ?? p) < 1 - confidence
      ? ""
      : ` The data are compatible with ${grouped ? "no association" : against}, but do not prove it.`;
  return answer(
    `${plainFinding(outcome, format)} ${overall} is ${effect.name} = ${estimate} (${evidence}).${unsure}`,
    `A chi-square test of ${grouped ? `independence between ${y} and ${by}` : `the fit of ${y} to ${against}`} gave χ²(${df}, N = ${count(n)}) = ${fixed(statistic, 2)}, ${pClauses(format.apaP)}, ${effect.name} = ${grouped ? apaShare(effect.estimate) : fixed(effect.estimate, 2)}.`,
  );
}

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
  return caution(
    `${effect.name} is under 0.05. It is statistically significant because n is ${count(n)}: judge whether it matters by the shares.`,
  );
}

function rLines({ counts, groups, outcomes, shares, y, by, count: weight }: Crosstab, { fisherP }: CountValues): string[] {
  const factors = y === undefined ? [] : [...(by === undefined ? [] : [[by, groups] as const]), [y, outcomes] as const];
  const index = factors.map(([column, levels]) => `factor(${rColumn(column)}, ${rVector(levels)})`).join(", ");
  const made =
    y === undefined
      ? `rbind(${counts.map(rVector).join(", ")})`
      : weight === undefined
        ? `table(${index})`
        : `tapply(${rColumn(weight)}, list(${index}), sum, default = 0)`;
  const test =
    groups.length > 1
      ? "chisq.test(counts, correct = FALSE)"
      : `chisq.test(c(counts)${shares ? `, p = ${rVector(shares)}, rescale.p = TRUE` : ""})`;
  return [`counts <- ${made}`, fisherP === undefined ? test : `list(${test}, fisher = fisher.test(counts, conf.int = FALSE)$p.value)`];
}

export function presentCounts(outcome: ContingencyOutcome, { confidence }: CountSettings, format: Format): Drafts {
  const { values, detail } = outcome;
  const { crosstab, effect } = detail;
  const { empty } = crosstab;
  const grouped = values.groups.length > 1;
  return [
    sentence(outcome, confidence, format),
    otherGroupsNote({ ...crosstab, samples: values.groups }),
    empty.length > 0 &&
      paragraph(`${quoteList(empty)} ${empty.length === 1 ? "has no cases, and is" : "have no cases, and are"} left out.`),
    plot("shares", () => (grouped ? sharesPlot(outcome, format) : fitPlot(outcome, confidence, format))),
    testTable(outcome, confidence, format),
    ...(grouped
      ? longTable("groups", values.groups.length, (most) => countsTable(outcome, "observed", most, format))
      : longTable("outcomes", values.outcomes.length, (most) => fitTable(outcome, most, format))),
    sparseCaution(outcome, format),
    tinyCaution(outcome, confidence),
    grouped &&
      fold("residuals", "Residuals and expected counts", () => [
        plot("residuals", () => residualsPlot(outcome, format)),
        countsTable(outcome, "expected", MOST_GROUPS_LISTED, format),
      ]),
    rCode(() => rLines(crosstab, values)),
    method(
      `Pearson’s χ² test of ${grouped ? "independence" : "goodness of fit"}, with no continuity correction. The interval for ${effect.name} inverts the noncentral χ², and is two-sided where the test is not, so it can reach 0 when p is just significant. Cases are taken to be independent.` +
        (values.simulatedP === undefined
          ? ""
          : ` The simulated p is the share of random tables with the same ${grouped ? "margins" : "total"} whose χ² is as large.`),
    ),
  ];
}
