import type { Cores } from "../../base/cores";
import type { Headline } from "../../report/card";
import type { Table } from "../../table/table";
import type { Outcome } from "../analysis";
import type { Pair } from "../shared/pairwise/compute";
import { estimateLabel } from "../shared/present/wording";
import { selectSamples } from "../shared/select/samples";
import type { Options } from "./declaration";
import { type Checks, compareMeasurements, type Measured } from "./measurements";
import { compareCodes, compareOutcomes, type Counted, type RatePair } from "./outcomes";

export type Comparison = Measured | Counted;

export type Test =
  | "welch"
  | "paired-t"
  | "welch-anova"
  | "anova"
  | "repeated-anova"
  | "mann-whitney"
  | "wilcoxon"
  | "kruskal-wallis"
  | "friedman"
  | "proportion"
  | "contingency";

/** With these stand all the values of the test that was picked. */
export interface Values {
  test: Test;
  p: number;
  checks?: Checks;
  pairs?: (Pair | RatePair)[];
}

export type CompareOutcome = Outcome<Values, Comparison>;

function ownValues(comparison: Comparison): Values {
  switch (comparison.kind) {
    case "rates":
      return { test: "proportion", p: comparison.outcome.values.p };
    case "counts":
      return { test: "contingency", p: comparison.outcome.values.p, pairs: comparison.pairs };
    case "means":
      return { test: comparison.selection.paired ? "paired-t" : "welch", p: comparison.outcome.values.p, checks: comparison.checks };
    default: {
      const { outcome, checks, postHoc } = comparison;
      const { p } = comparison.kind === "anova" ? comparison.outcome.detail.answer : comparison.outcome.values;
      return { test: outcome.values.test, p, checks, pairs: postHoc?.outcome?.values.pairs };
    }
  }
}

/** The levels of a split may get different tests, so the label must fit a difference of means and a shift alike. */
function headlineOf(comparison: Comparison, { split }: Options): Headline | undefined {
  const { headline } = comparison.outcome;
  if (!headline || split === undefined || !("selection" in comparison)) return headline;
  const { selection } = comparison;
  const { label, title } = selection.measure;
  return selection.samples.length === 2
    ? { ...headline, label: estimateLabel(label ? "Difference in" : "Difference", selection) }
    : { ...headline, label: `The groups’ share of the variation${label && ` in ${title}`}` };
}

async function compare(table: Table, options: Options, cores: Cores): Promise<Comparison> {
  const counted = await compareOutcomes(table, options, cores);
  if (counted) return counted;
  const selection = selectSamples(table, options, { fewest: 2, most: Infinity, size: 1 });
  return (await compareCodes(table, selection, options, cores)) ?? compareMeasurements(selection, options.confidence, cores);
}

export async function compute(table: Table, options: Options, cores: Cores): Promise<CompareOutcome> {
  const comparison = await compare(table, options, cores);
  const { values, leftOut } = comparison.outcome;
  const own = ownValues(comparison);
  // `test` and `p` come first, and win.
  const merged = { ...{ test: own.test, p: own.p }, ...values, ...own };
  return { values: merged, detail: comparison, leftOut, headline: headlineOf(comparison, options) };
}
