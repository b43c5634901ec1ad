import { count } from "../../../base/words";
import { table, type TableBlock } from "../../../report/blocks";
import { fixed, type Format } from "../../../report/format";
import { noteOf } from "../../../report/plot/thin";
import { isConstant, moments, type Moments, skewness } from "../../../stats/describe";
import { LEAST_ANDERSON_DARLING_P, normalityTest, type NormalityTest } from "../../../stats/normality";
import type { Sample } from "../select/samples";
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
  const listed = checks.slice(0, MOST_GROUPS_LISTED);
  const rows = listed.map(({ name, n, skewness: skew, test, statistic, p }) => [
    name,
    count(n),
    fixed(skew, 2),
    test ? `${NORMALITY_TESTS[test].symbol} = ${format.number(statistic)}` : n < 3 ? "too few values" : "constant",
    p === LEAST_ANDERSON_DARLING_P ? `< ${format.p(p)}` : format.p(p),
  ]);
  const used = [...new Set(listed.flatMap(({ test }) => (test ? [NORMALITY_TESTS[test]] : [])))];
  const note = noteOf(...used.map(({ name, symbol }) => `${symbol} is the ${name} statistic.`), unlistedNote(checks.length));
  return table([by ?? "Sample", "n", "Skewness", "Statistic", "p"], rows, { note });
}
