import type { ColumnProfile, Options } from "../report/form";
import type { Table } from "../table/table";
import { analysisOf } from "./registry";
import { baselineLast } from "./shared/options/guess";
import { groupRows } from "./shared/select/groups";

/** More levels than this are left unwritten, to mean all of them. */
const MOST_WRITTEN_GROUPS = 12;

/** Options that give a result at once: in the layout given, or else in the first that suits the columns. */
export async function guessOptions(type: string, columns: readonly ColumnProfile[] | undefined, layout?: number): Promise<Options> {
  const { layouts } = (await analysisOf(type).declaration()).declaration;
  // With a file open, made-up numbers to type over are a last resort.
  const usable = layouts.filter(({ typed = false }) => typed === (columns === undefined));
  const candidates = layout !== undefined ? [layouts[layout]] : usable.length > 0 ? usable : layouts;
  for (const { guess } of candidates) {
    const options = guess(columns ?? [], layout !== undefined);
    if (options) return options;
  }
  return candidates[0].blank ?? {};
}

/** The groups to write out for a card: those in use, with a baseline last, and no more than its analysis takes. */
export async function chooseGroups(type: string, table: Table, by: string): Promise<string[] | undefined> {
  const { mostGroups = Infinity } = (await analysisOf(type).declaration()).declaration;
  const { groups } = groupRows(table, by);
  if (groups.length <= mostGroups) return groups.length > MOST_WRITTEN_GROUPS ? undefined : baselineLast(groups.map(({ name }) => name));
  const largestFirst = groups.toSorted((a, b) => b.rows.length - a.rows.length).map(({ name }) => name);
  const picked = baselineLast(largestFirst, mostGroups);
  return baselineLast(groups.map(({ name }) => name).filter((name) => picked.includes(name)));
}
