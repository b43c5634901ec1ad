import { count } from "../../../base/words";
import { table, type TableBlock } from "../../../report/blocks";
import { fixed, type Format } from "../../../report/format";
import { noteOf } from "../../../report/plot/thin";
import { marginsOf } from "../../../stats/chi-square";
import { usableInterval } from "../present/percents";
import { factsTable, largestGroups } from "../present/tables";
import type { ContingencyOutcome } from "./compute";
import { mostUnusual } from "./plots";

const MOST_COLUMNS = 12;

/** The observed counts with each group's shares, or the expected counts. */
export function countsTable(
  { values, detail: { crosstab } }: ContingencyOutcome,
  kind: "observed" | "expected",
  most: number,
  format: Format,
): TableBlock {
  const { groups, outcomes, observed, expected } = values;
  const margins = marginsOf(observed);
  const [[rows, rowsCut], [columns, columnsCut]] = [
    largestGroups(margins.rows, most),
    largestGroups(margins.columns, MOST_COLUMNS, "outcomes"),
  ];
  const withShare = (cases: number, total: number): string => `${count(cases)} (${format.percent(cases / total)})`;
  const cell = (i: number, j: number): string =>
    kind === "observed" ? withShare(observed[i][j], margins.rows[i]) : fixed(expected[i][j], 1);
  return table(
    [crosstab.by ?? "", ...columns.map((j) => outcomes[j]), "Total"],
    [
      ...rows.map((i) => [groups[i], ...columns.map((j) => cell(i, j)), count(margins.rows[i])]),
      ...(kind === "observed" ? [["All", ...columns.map((j) => withShare(margins.columns[j], margins.n)), count(margins.n)]] : []),
    ],
    {
      title: kind === "expected" ? "Counts expected if every group had the same shares" : crosstab.y && `Counts of ${crosstab.y}`,
      note: noteOf(rowsCut, columnsCut),
    },
  );
}

export function fitTable({ values, detail }: ContingencyOutcome, most: number, format: Format): TableBlock {
  const { n, outcomes, observed, expected, residuals } = values;
  const [shown, cut] = mostUnusual(residuals[0], most, "outcomes");
  const rows = shown.map((j) => [
    outcomes[j],
    `${count(observed[0][j])} (${format.percent(observed[0][j] / n)})`,
    `${fixed(expected[0][j], 1)} (${format.percent(expected[0][j] / n)})`,
    fixed(residuals[0][j], 2),
  ]);
  return table([detail.crosstab.y ?? "Outcome", "Observed", "Expected", "Residual"], rows, {
    note: noteOf("Residuals are in standard errors.", cut),
  });
}

export function testTable({ values, detail: { effect } }: ContingencyOutcome, confidence: number, format: Format): TableBlock {
  const { statistic, df, p, fisherP, simulatedP } = values;
  const [estimate, interval] = format.estimateCells(effect.estimate, effect.ci);
  const facts = [
    [effect.name, estimate],
    ...(usableInterval(effect.ci) ? [[format.level(confidence), interval]] : []),
    ["χ²", fixed(statistic, format.digits - 1)],
    ["df", count(df)],
    ["p", format.p(p)],
    ...(fisherP === undefined ? [] : [["Fisher’s exact p", format.p(fisherP)]]),
    ...(simulatedP === undefined ? [] : [["Simulated p", format.p(simulatedP)]]),
  ];
  return factsTable(facts);
}
