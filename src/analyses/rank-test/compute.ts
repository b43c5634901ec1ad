import type { Table } from "../../table/table";
import { type RankOutcome, testRanks } from "../shared/rank-test/compute";
import { selectSamples } from "../shared/select/samples";
import type { Options } from "./declaration";

export function compute(table: Table, options: Options): RankOutcome {
  const grouped = options.by !== undefined || (options.columns?.length ?? 0) > 1;
  // A group of one can be ranked against others, but one value or one pair alone cannot.
  const size = grouped && !options.paired && options.pairBy === undefined ? 1 : 2;
  return testRanks(selectSamples(table, options, { fewest: grouped ? 2 : 1, most: Infinity, size }), options);
}
