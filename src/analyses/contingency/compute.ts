import type { Cores } from "../../base/cores";
import type { Table } from "../../table/table";
import { type ContingencyOutcome, testCounts } from "../shared/contingency/compute";
import { selectCrosstab } from "../shared/contingency/crosstab";
import type { Options } from "./declaration";

export function compute(table: Table, options: Options, cores: Cores): Promise<ContingencyOutcome> {
  return testCounts(selectCrosstab(table, options), options, cores);
}
