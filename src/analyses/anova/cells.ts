import { Problem } from "../../base/problem";
import { count, quote, quoteList } from "../../base/words";
import { gather, rowsWhere } from "../../table/column";
import type { Table } from "../../table/table";
import { completeRows } from "../shared/select/complete-rows";
import { groupRows } from "../shared/select/groups";
import { type Selection, selectSamples } from "../shared/select/samples";
import type { TwoWayDetail } from "./compute-two-way";
import type { Options } from "./declaration";

/** The fit takes time with the cube of the fewer levels. */
const MOST_LEVELS = 1000;

export interface Factor {
  name: string;
  levels: string[];
}

/** Each row's level of a factor, or −1. */
function factorOf(
  table: Table,
  by: string,
  chosen?: Options["groups"],
): Factor & Pick<Selection, "leftOut"> & { others: string[]; ranks: Int32Array } {
  const { groups, codes, groupOf, others, leftOut } = groupRows(table, by, chosen);
  const [name, levels] = [table.column(by).name, groups.map((group) => group.name)];
  const empty = groups.find(({ size }) => size === 0);
  if (empty)
    throw new Problem(
      "too-few-rows",
      `The group ${quote(empty.name)} of ${quote(name)} has no usable values. Loosen the filters, or choose other groups.`,
    );
  if (levels.length < 2) {
    const found = levels.length === 0 ? "no group" : `1 group (${quoteList(levels)})`;
    throw new Problem(
      "too-few-groups",
      `${quote(name)} has ${found}, but this analysis needs at least 2. Check the filters and the groups chosen.`,
    );
  }
  return { name, levels, others, leftOut, ranks: gather(groupOf, codes) };
}

function isShared(units: Int32Array, unitCount: number, cells: Int32Array): boolean {
  const cellOf = new Int32Array(unitCount).fill(-1);
  for (let row = 0; row < units.length; row++) {
    if (cellOf[units[row]] >= 0 && cellOf[units[row]] !== cells[row]) return true;
    cellOf[units[row]] = cells[row];
  }
  return false;
}

/** A sample for each combination of the two factors' levels that some row has, named by its number. */
export function selectCells(
  all: Table,
  y: string,
  by: string[],
  { groups, unit }: Options,
): Pick<TwoWayDetail, "selection" | "factors" | "sharedUnits"> {
  const complete = completeRows(all, [all.numbers(y), ...[...by, unit ?? []].flat().map((name) => all.labels(name))]);
  const first = factorOf(complete.table, by[0], groups);
  const chosen = rowsWhere(first.ranks.length, (row) => first.ranks[row] >= 0);
  const table = complete.table.take(chosen);
  const second = factorOf(table, by[1]);
  if (Math.min(first.levels.length, second.levels.length) > MOST_LEVELS) {
    throw new Problem(
      "too-many-groups",
      `${quoteList([first.name, second.name])} both have over ${count(MOST_LEVELS)} groups. They look like IDs or measurements: choose other columns.`,
    );
  }
  const codeOf = new Int32Array(first.levels.length * second.levels.length);
  const [codes, labels] = [new Int32Array(table.rowCount), [] as string[]];
  for (let row = 0; row < codes.length; row++) {
    const cell = first.ranks[chosen[row]] * second.levels.length + second.ranks[row];
    codes[row] = (codeOf[cell] ||= labels.push(String(cell))) - 1;
  }
  let name = `${first.name} × ${second.name}`;
  while (table.names.includes(name)) name += "′";
  const selection = selectSamples(
    table.with({ type: "category", name, codes, labels }),
    { y, by: name, unit },
    { fewest: 2, most: Infinity, size: 1 },
  );
  const units = unit === undefined ? undefined : table.labels(unit);
  return {
    selection: { ...selection, otherGroups: first.others, leftOut: [...complete.leftOut, ...first.leftOut] },
    factors: [first, second].map((factor) => ({ name: factor.name, levels: factor.levels })) as [Factor, Factor],
    sharedUnits: units !== undefined && isShared(units.codes, units.labels.length, codes),
  };
}
