import { kolmogorovSmirnov, type SmirnovTest } from "../../stats/kolmogorov-smirnov";
import { sorted } from "../../stats/order";
import type { Table } from "../../table/table";
import type { Outcome } from "../analysis";
import { type Selection, selectSamples } from "../shared/select/samples";
import type { Options } from "./declaration";

export interface Values extends SmirnovTest {
  n: number;
  samples: { name: string; n: number }[];
}

export type SmirnovOutcome = Outcome<Values, { selection: Selection; ascending: { name: string; values: Float64Array }[] }>;

export function compute(table: Table, options: Options): SmirnovOutcome {
  const selection = selectSamples(table, options, { fewest: 2, most: 2, size: 1 });
  const ascending = selection.samples.map(({ name, values }) => ({ name, values: sorted(values) }));
  const test = kolmogorovSmirnov(ascending[0].values, ascending[1].values);
  const samples = ascending.map(({ name, values }) => ({ name, n: values.length }));
  const n = samples[0].n + samples[1].n;
  const label = `Widest gap between the distributions of ${samples[0].name} and ${samples[1].name}`;
  return {
    values: { n, ...test, samples },
    detail: { selection, ascending },
    leftOut: selection.leftOut,
    headline: { label, n, estimate: test.statistic, p: test.p },
  };
}
