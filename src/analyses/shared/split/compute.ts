import type { Cores } from "../../../base/cores";
import type { LeftOut } from "../../../base/left-out";
import { type Failure, Problem } from "../../../base/problem";
import { quote } from "../../../base/words";
import { holm } from "../../../stats/adjust";
import { leftOutRows } from "../../../table/prepare";
import type { Table } from "../../../table/table";
import { headlinesOf, type Outcome } from "../../analysis";
import { completeRows } from "../select/complete-rows";
import { groupRows } from "../select/groups";

type Part = { name: string; outcome: Outcome; pAdjusted?: number; error?: undefined } | { name: string; error: Failure };
export type SplitOutcome = Outcome<{ splits: object[] }, { column: string; parts: Part[] }>;

function mergeLeftOut(all: readonly LeftOut[]): LeftOut[] {
  const byReason = new Map<string, LeftOut>();
  for (const part of all) {
    const merged = byReason.get(part.reason) ?? { ...part, count: 0, places: [] };
    merged.count += part.count;
    for (const place of part.places) merged.places.push(place);
    byReason.set(part.reason, merged);
  }
  return [...byReason.values()];
}

/** Runs an analysis on each level of a column. One that fails holds its error, and the others go on. */
export async function computeSplit(
  all: Table,
  split: string,
  compute: (table: Table) => Outcome | Promise<Outcome>,
  cores: Cores,
): Promise<SplitOutcome> {
  const { table: labelled, leftOut } = completeRows(all, [all.labels(split)]);
  const column = labelled.column(split).name;
  const parts: Part[] = [];
  for (const { name, rows } of groupRows(labelled, split).groups) {
    await cores.breathe();
    try {
      const outcome = await compute(labelled.take(rows));
      parts.push({ name, outcome });
      leftOut.push(...outcome.leftOut);
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      parts.push({ name, error: error.failure });
      leftOut.push(leftOutRows(labelled, rows, `in a level of ${quote(column)} that gave no result`, "choice"));
    }
  }
  const [first] = parts;
  if (!first) throw new Problem("too-few-rows", `No row has a value in ${quote(column)}. Check the filters and the missing values.`);
  // The same fault in every part is a fault in the options.
  if (parts.every(({ error }) => error && error.message === first.error?.message) && first.error)
    throw new Problem(first.error.code, first.error.message, first.error);

  const tested = parts.flatMap((part) =>
    !part.error && part.outcome.headline?.p !== undefined ? [{ part, p: part.outcome.headline.p }] : [],
  );
  holm(tested.map(({ p }) => p)).forEach((adjusted, index) => (tested[index].part.pAdjusted = adjusted));
  const splits = parts.map((part) =>
    part.error
      ? { name: part.name, error: { code: part.error.code, message: part.error.message } }
      : { name: part.name, values: part.outcome.values, pAdjusted: part.pAdjusted },
  );
  const headlines = parts.flatMap((part) =>
    part.error ? [] : headlinesOf(part.outcome).map((headline) => ({ ...headline, label: `${headline.label} (${column}: ${part.name})` })),
  );
  return { values: { splits }, headlines, detail: { column, parts }, leftOut: mergeLeftOut(leftOut) };
}
