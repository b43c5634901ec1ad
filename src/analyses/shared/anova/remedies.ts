import type { Remedy } from "../../../base/problem";
import { plural, quote } from "../../../base/words";
import type { PairMethod } from "../../../stats/pairwise";
import { baselineOf } from "../options/guess";
import type { Selection } from "../select/samples";

/** More names than this would swamp the card's options. */
const MOST_NAMED = 100;

/** Offers to compare each group with the one that looks like a control, in place of all the pairs. */
export function againstBaseline({ samples }: Selection, method?: PairMethod): Remedy[] {
  const control = samples.length > 2 ? baselineOf(samples.map(({ name }) => name)) : undefined;
  return control === undefined
    ? []
    : [{ label: `Compare each with ${control}`, set: { type: "pairwise", control, method: method ?? null } }];
}

/** Offers to go on without some of the samples, if at least two would be left. */
export function withoutGroups({ samples, by }: Selection, unwanted: readonly string[]): Remedy[] {
  const dropped = new Set(unwanted);
  const kept = samples.map(({ name }) => name).filter((name) => !dropped.has(name));
  if (kept.length < 2 || kept.length > MOST_NAMED) return [];
  const label = `Leave out ${unwanted.length === 1 ? quote(unwanted[0]) : `these ${plural(unwanted.length, "group")}`}`;
  return [{ label, set: { [by === undefined ? "columns" : "groups"]: kept } }];
}
