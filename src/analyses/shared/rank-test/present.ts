import { count } from "../../../base/words";
import { type Drafts, table, type TableBlock } from "../../../report/blocks";
import type { Format } from "../../../report/format";
import type { Hypothesis } from "../../../stats/leave-one-out";
import { MOST_GROUPS_LISTED, unlistedNote } from "../wording";
import type { RankOutcome } from "./compute";
import { presentGroups } from "./present-groups";
import { presentShift } from "./present-shift";

function samplesTable({ values: { samples }, detail }: RankOutcome, format: Format): TableBlock {
  const ranked = samples[0].meanRank !== undefined;
  const rows = samples.slice(0, MOST_GROUPS_LISTED).map(({ name, n, q1, median, q3, meanRank }) => {
    const write = format.like(q3 - q1, median);
    return [name, count(n), write(median), format.interval([q1, q3], write), ...(ranked ? [format.number(meanRank)] : [])];
  });
  return table([detail.selection.by ?? "Sample", "n", "Median", "Quartiles", ...(ranked ? ["Mean rank"] : [])], rows, {
    note: unlistedNote(samples.length),
  });
}

/** For three samples or more, `pairs` are the blocks that say which differ. */
export function presentRanks(outcome: RankOutcome, hypothesis: Hypothesis, format: Format, pairs: Drafts): Drafts {
  const {
    values,
    detail: { selection },
  } = outcome;
  const samples = samplesTable(outcome, format);
  return "df" in values
    ? presentGroups(values, selection, samples, hypothesis, format, pairs)
    : presentShift(values, selection, samples, hypothesis, format);
}
