import { table, type TableBlock } from "../../report/blocks";
import { count } from "../../base/words";
import { fixed, type Format, NO_VALUE } from "../../report/format";
import { isConstant, type Moments, moments, skewness } from "../../stats/describe";
import { LEAST_ANDERSON_DARLING_P, type NormalityTest, normalityTest } from "../../stats/normality";
import type { Sample } from "./samples";
import { MOST_GROUPS_LISTED, unlistedNote } from "./wording";

/** A sample that is constant, or has under three values, has no test. */
export interface NormalityCheck extends Partial<NormalityTest>, Pick<Moments, "n" | "mean"> {
  name: string;
  sd?: number;
  skewness?: number;
}

export const NORMALITY_TESTS = {
  "shapiro-wilk": { name: "Shapiro-Wilk", symbol: "W" },
  "anderson-darling": { name: "Anderson-Darling", symbol: "A²" },
};

export function checkNormality({ name, values }: Sample): NormalityCheck {
  const spread = moments(values);
  if (spread.n < 3 || isConstant(spread)) return { name, ...spread, sd: spread.n > 1 ? spread.sd : undefined };
  return { name, ...spread, skewness: skewness(values, spread), ...normalityTest(values, spread) };
}

export function failsNormality({ p = 1 }: NormalityCheck, confidence: number): boolean {
  return p <= 1 - confidence;
}

export function normalityTable(checks: readonly NormalityCheck[], by: string | undefined, format: Format): TableBlock {
  const rows = checks
    .slice(0, MOST_GROUPS_LISTED)
    .map(({ name, n, skewness: skew, test, statistic, p }) => [
      name,
      test ? NORMALITY_TESTS[test].name : n < 3 ? "too few values" : "constant",
      count(n),
      fixed(skew, 2),
      test ? `${NORMALITY_TESTS[test].symbol} = ${format.number(statistic)}` : NO_VALUE,
      p === LEAST_ANDERSON_DARLING_P ? `< ${format.p(p)}` : format.p(p),
    ]);
  return table([by ?? "Sample", "Test", "n", "Skewness", "Statistic", "p"], rows, { labelColumns: 2, note: unlistedNote(checks.length) });
}
