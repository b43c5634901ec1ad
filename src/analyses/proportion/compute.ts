import type { Table } from "../../table/table";
import { type ProportionOutcome, testRates } from "../shared/proportion/compute";
import { selectTallies } from "../shared/select/tallies";
import type { Options } from "./declaration";

export function compute(table: Table, options: Options): ProportionOutcome {
  return testRates(selectTallies(table, options, 2), options);
}
