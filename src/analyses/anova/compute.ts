import type { Cores } from "../../base/cores";
import type { Table } from "../../table/table";
import { type AnovaOutcome, computeAnova } from "../shared/anova/compute";
import { selectSamples } from "../shared/select/samples";
import { computeTwoWay, type TwoWayOutcome } from "./compute-two-way";
import type { Options } from "./declaration";

export async function compute(table: Table, options: Options, cores: Cores): Promise<AnovaOutcome | TwoWayOutcome> {
  const [by, second] = options.by ?? [];
  if (second !== undefined) return computeTwoWay(table, [by, second], options);
  const size = options.paired || options.pairBy !== undefined ? 2 : 1;
  return computeAnova(selectSamples(table, { ...options, by }, { fewest: 2, most: Infinity, size }), options, cores);
}
