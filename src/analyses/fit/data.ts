import type { LeftOut } from "../../base/left-out";
import { Problem } from "../../base/problem";
import { count, quote } from "../../base/words";
import { extent, type Interval, moments, type Moments } from "../../stats/describe";
import type { Trials } from "../../stats/fit/counts";
import type { Table } from "../../table/table";
import { MOST_TRIALS } from "../shared/options/tally-options";
import { completeRows } from "../shared/select/complete-rows";
import { countsIn } from "../shared/select/outcomes";
import { type Sample, type Selection, selectSamples } from "../shared/select/samples";
import type { Options } from "./declaration";

export interface FitData extends Sample {
  selection: Selection;
  spread: Moments;
  range: Interval;
  /** The first row that is not a whole number, or −1. */
  fractional: number;
  trials?: Trials;
  leftOut: LeftOut[];
  /** Says where a value stands: "line 7". */
  describe(row: number): string;
}

function firstFractional(values: Float64Array): number {
  for (let row = 0; row < values.length; row++) if (!Number.isInteger(values[row])) return row;
  return -1;
}

/** A column that holds one number throughout is that number. */
function trialsOf(table: Table, y: string, trials: string | number): Trials {
  if (typeof trials === "number" && !(Number.isInteger(trials) && trials >= 1 && trials <= MOST_TRIALS))
    throw new Problem("bad-option", `The option “trials” must be a whole number from 1 to a trillion, or a column, but it is ${trials}.`);
  const [hits, tries] = [countsIn(table, y), typeof trials === "number" ? Float64Array.of(trials) : countsIn(table, trials)];
  const [least, most] = extent(tries);
  for (let row = 0; row < hits.length; row++) {
    const limit = least === most ? most : tries[row];
    if (hits[row] <= limit && most > 0) continue;
    throw new Problem(
      "not-a-count",
      `On ${table.describe(row)}, ${quote(y)} is ${count(hits[row])}, out of only ${count(limit)} trials. Correct the row, or the trials.`,
      { place: table.places[row] },
    );
  }
  return least === most ? most : tries;
}

export function dataOf(all: Table, { y, trials, distributions }: Options): FitData {
  const { table, leftOut } = completeRows(all, [all.numbers(y), ...(typeof trials === "string" ? [all.numbers(trials)] : [])]);
  // One count is enough for a rate, but not for choosing among families.
  const selection = selectSamples(table, { y }, { fewest: 1, most: 1, size: distributions?.length || trials !== undefined ? 1 : 2 });
  const [sample] = selection.samples;
  return {
    ...sample,
    selection,
    spread: moments(sample.values),
    range: extent(sample.values),
    fractional: firstFractional(sample.values),
    trials: trials === undefined ? undefined : trialsOf(table, sample.name, trials),
    leftOut,
    describe: (row) => table.describe(row),
  };
}
