import { count } from "../../base/words";
import { type Drafts, fold, type TableBlock } from "../../report/blocks";

const SHORT = 16;
/** Up to this many rows, a cut would save less room than its note and fold take. */
const UNCUT = 24;
const LONGEST = 300;

/** A table of `total` rows. A long one is cut short, so that what follows it is seen, and stands in full in a fold. */
export function longTable(what: string, total: number, build: (most: number) => TableBlock): Drafts {
  if (total <= UNCUT) return [build(total)];
  const title = total > LONGEST ? `More ${what}` : `All ${count(total)} ${what}`;
  return [build(SHORT), fold(`all-${what}`, title, () => [build(LONGEST)])];
}
