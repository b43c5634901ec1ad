import { count } from "../../base/words";

/** The indices of the `most` largest groups, in their own order, and the words that say so where they are not all. */
export function largestGroups(sizes: readonly number[], most: number, what: string = "groups"): [number[], string | undefined] {
  if (sizes.length <= most) return [[...sizes.keys()], undefined];
  const largest = [...sizes.keys()].sort((a, b) => sizes[b] - sizes[a]).slice(0, most);
  const which = sizes.every((size) => size === sizes[0]) ? `first ${most}` : `${most} largest`;
  return [largest.sort((a, b) => a - b), `Showing the ${which} of ${count(sizes.length)} ${what}.`];
}
