import type { Cores } from "../../base/cores";
import { Problem } from "../../base/problem";
import { plural, quote, quoteList } from "../../base/words";
import type { Headline } from "../../report/card";
import { holm } from "../../stats/adjust";
import { type CorrelationMethod, type CorrelationTest, indexPairs, testCorrelation } from "../../stats/correlation/coefficient";
import { pearsonMatrix } from "../../stats/correlation/pearson";
import { isConstant, moments } from "../../stats/describe";
import type { Table } from "../../table/table";
import type { Outcome } from "../analysis";
import { type Aligned, alignedColumns } from "./columns";
import type { Options } from "./declaration";

/** For tables, where ρ would pass for p. */
export const SYMBOLS: Record<CorrelationMethod, string> = { pearson: "r", spearman: "Rho", kendall: "Tau" };
export const NAMES: Record<CorrelationMethod, string> = { pearson: "Pearson’s r", spearman: "Spearman’s ρ", kendall: "Kendall’s τ" };

const FEWEST_ROWS = 3;

export interface Pair extends CorrelationTest {
  a: string;
  b: string;
  n: number;
  estimate: number;
  pAdjusted: number;
}

/** A pair with too few rows, or with a column that does not vary on them. */
export type EmptyPair = Pick<Pair, "a" | "b" | "n"> & { estimate?: undefined };

export type Values = Omit<Pair, "a" | "b" | "pAdjusted"> | { pairs: (Pair | EmptyPair)[] };

export type CorrelationOutcome = Outcome<Values, Aligned & { tested: Pair[]; empty: EmptyPair[] }>;

function nothingToCorrelate({ columns, unit }: Aligned, most: number): Problem {
  const names = quoteList(columns.map(({ name }) => name));
  if (most < FEWEST_ROWS) {
    const have = `${columns.length > 2 ? `No two of ${names} share more than` : `${names} share only`} ${plural(most, unit ? "unit" : "row")}`;
    return new Problem("too-few-rows", `${have}, and at least ${FEWEST_ROWS} are needed. Add rows, or loosen the filters.`);
  }
  const constant = columns.length === 2 && columns.find(({ values }) => isConstant(moments(values)));
  return new Problem(
    "constant",
    `${constant ? `Every value of ${quote(constant.name)} is the same` : `In every pair of ${names}, one column is constant`}, and a correlation needs both columns to vary. Choose another column.`,
  );
}

export async function compute(table: Table, options: Options, cores: Cores): Promise<CorrelationOutcome> {
  const { method, confidence, alternative } = options;
  const aligned = alignedColumns(table, options);
  const { columns, leftOut } = aligned;
  const lists = columns.map(({ values }) => values);
  const coefficients = await (method === "pearson"
    ? pearsonMatrix(lists, cores)
    : (await import("../../stats/correlation/ranked")).rankMatrix(lists, method, cores));
  const pairs = indexPairs(columns.length).map(([a, b], index): Pair | EmptyPair => {
    const { n, estimate } = coefficients[index];
    const names = { a: columns[a].name, b: columns[b].name, n };
    if (n < FEWEST_ROWS || Number.isNaN(estimate)) return names;
    return { ...names, estimate, ...testCorrelation(coefficients[index], method, confidence, alternative), pAdjusted: 1 };
  });
  const tested = pairs.filter((pair) => pair.estimate !== undefined);
  if (tested.length === 0)
    throw nothingToCorrelate(
      aligned,
      pairs.reduce((most, { n }) => Math.max(most, n), 0),
    );
  holm(tested.map(({ p }) => p)).forEach((adjusted, index) => (tested[index].pAdjusted = adjusted));

  const headlines = tested.map(({ a, b, n, estimate, ci, p }): Headline => ({
    label: `${NAMES[method]}, ${a} and ${b}`,
    n,
    estimate,
    ci,
    reference: 0,
    p,
  }));
  const [{ n, estimate, ci, statistic, p }] = tested;
  return {
    values: options.columns ? { pairs } : { n, estimate, ci, statistic, p },
    detail: { ...aligned, tested, empty: pairs.filter((pair) => pair.estimate === undefined) },
    leftOut,
    ...(pairs.length === 1 ? { headline: headlines[0] } : { headlines }),
  };
}
