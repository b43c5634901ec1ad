import { count } from "../../../base/words";
import { type Drafts, fold, table, type TableBlock } from "../../../report/blocks";
import { fixed, type Format, NO_VALUE } from "../../../report/format";
import type { FTest } from "../../../stats/anova";
import type { Interval, Moments } from "../../../stats/describe";
import { meanInterval } from "../../../stats/t-test";
import type { Selection } from "../select/samples";

/** The indices of the `most` largest groups, in their own order, and the words that say so where they are not all. */
export function largestGroups(sizes: readonly number[], most: number, what: string = "groups"): [number[], string | undefined] {
  if (sizes.length <= most) return [[...sizes.keys()], undefined];
  const largest = [...sizes.keys()].sort((a, b) => sizes[b] - sizes[a]).slice(0, most);
  const which = sizes.every((size) => size === sizes[0]) ? `first ${most}` : `${most} largest`;
  return [largest.sort((a, b) => a - b), `Showing the ${which} of ${count(sizes.length)} ${what}.`];
}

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

/** One row, from pairs of a name and a value. */
export function factsTable(facts: readonly string[][]): TableBlock {
  return table(
    facts.map(([name]) => name),
    [facts.map(([, value]) => value)],
    { labelColumns: 0 },
  );
}

/** The cells for n, the mean, its interval and the SD. */
export function meanCells(group: Moments, confidence: number, format: Format, write?: (value: number) => string): string[] {
  const estimate =
    group.n > 1 ? format.estimateCells(group.mean, meanInterval(group, confidence), write) : [format.number(group.mean), NO_VALUE];
  return [count(group.n), ...estimate, format.number(group.sd)];
}

/** `meanCells` for the rows of a table. */
export function meanRows(groups: readonly Moments[], confidence: number, format: Format): string[][] {
  const write = format.forColumn(groups.map((group) => (group.n > 1 ? meanInterval(group, confidence) : undefined)));
  return groups.map((group) => meanCells(group, confidence, format, write));
}

export function groupsTable({ samples, by }: Selection, groups: readonly Moments[], confidence: number, format: Format): Drafts {
  return longTable("groups", groups.length, (most) => {
    const [shown, note] = largestGroups(
      groups.map(({ n }) => n),
      most,
    );
    const means = meanRows(
      shown.map((index) => groups[index]),
      confidence,
      format,
    );
    const rows = shown.map((index, row) => [samples[index].name, ...means[row]]);
    return table([by ?? "Sample", "n", "Mean", format.level(confidence), "SD"], rows, { note });
  });
}

export function leveneTable({ statistic, df, p }: FTest, format: Format): TableBlock {
  return factsTable([
    ["Levene’s F", fixed(statistic, format.digits - 1)],
    ["df", df.join(", ")],
    ["p", format.p(p)],
  ]);
}

/** A positive estimate whose interval may be lopsided. The ends share their decimals if they are close, and otherwise each keeps its own digits. */
export function ratioCells(estimate: number, ci: Interval, format: Format): [string, string] {
  return ci[0] > 0 && ci[1] >= 10 * ci[0]
    ? [format.number(estimate), format.interval(ci, format.number)]
    : format.estimateCells(estimate, ci);
}
