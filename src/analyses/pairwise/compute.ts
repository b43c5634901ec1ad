import type { Cores } from "../../base/cores";
import { labelFor } from "../../table/labels";
import { findName, type Table } from "../../table/table";
import { computePairwise, type PairwiseOutcome } from "../shared/pairwise/compute";
import { selectSamples } from "../shared/select/samples";
import type { Options } from "./declaration";

/** The control as the samples spell it. */
function controlName(table: Table, { control, by }: Options): string | undefined {
  if (control === undefined) return undefined;
  if (by === undefined) return findName(table.names, String(control)) ?? String(control);
  const label = labelFor(table.column(by), control);
  return (typeof control === "boolean" && table.labels(by).labels.find((other) => other.toLowerCase() === label)) || label;
}

export function compute(table: Table, options: Options, cores: Cores): Promise<PairwiseOutcome> {
  const selection = selectSamples(table, options, { fewest: 2, most: Infinity, size: 1 });
  return computePairwise(selection, { ...options, control: controlName(table, options) }, cores);
}
