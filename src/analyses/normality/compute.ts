import { Problem } from "../../base/problem";
import { quote } from "../../base/words";
import { holm } from "../../stats/adjust";
import type { Table } from "../../table/table";
import type { Outcome } from "../analysis";
import { checkNormality, type NormalityCheck } from "../shared/present/normality-check";
import { requireVariation } from "../shared/select/requirements";
import { type Sample, type Selection, selectSamples, testedSamples } from "../shared/select/samples";
import type { Options } from "./declaration";

export interface Values {
  n: number;
  samples: NormalityCheck[];
  /** Of two paired samples. It is these that a paired t-test takes to be normal. */
  differences?: NormalityCheck;
}

/** `judged` are the samples that the answer is about, each with its check. */
export type NormalityOutcome = Outcome<Values, { selection: Selection; judged: { sample: Sample; check: NormalityCheck }[] }>;

export function compute(table: Table, options: Options): NormalityOutcome {
  const selection = selectSamples(table, options, { fewest: 1, most: Infinity, size: 1 });
  const samples = selection.samples.map(checkNormality);
  const tested = testedSamples(selection);
  const differences = tested.length < samples.length ? checkNormality(tested[0]) : undefined;
  const checks = differences ? [differences] : samples;
  const largest = checks.reduce((a, b) => (b.n > a.n ? b : a));
  if (largest.n < 3) {
    const subject = checks.length > 1 ? `The largest sample, ${quote(largest.name)},` : quote(largest.name);
    throw new Problem(
      "too-few-rows",
      `${subject} has only ${largest.n} of the 3 values that a test of normality needs. Add rows, or loosen the filters.`,
    );
  }
  requireVariation(
    selection,
    checks.filter(({ n }) => n >= 3).map(({ n, mean, sd = 0 }) => ({ n, mean, sd })),
  );

  const n = checks.reduce((total, check) => total + check.n, 0);
  const p = holm(checks.flatMap((check) => check.p ?? [])).reduce((a, b) => Math.min(a, b), 1);
  return {
    values: { n, samples, differences },
    detail: { selection, judged: tested.map((sample, index) => ({ sample, check: checks[index] })) },
    leftOut: selection.leftOut,
    headline: { label: `Normality of ${selection.measure.label || "the samples"}`, n, p },
  };
}
