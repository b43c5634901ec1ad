import { count } from "../../../base/words";
import { type Drafts, table, type TableBlock } from "../../../report/blocks";
import type { Format } from "../../../report/format";
import type { Hypothesis } from "../../../stats/leave-one-out";
import { largestGroups } from "../present/tables";
import { MOST_GROUPS_LISTED } from "../present/wording";
import type { RankOutcome } from "./compute";
import { presentGroups } from "./present-groups";
import { presentShift } from "./present-shift";

function samplesTable({ values: { samples }, detail }: RankOutcome, format: Format): TableBlock {
  const ranked = samples[0].meanRank !== undefined;
  const [listed, note] = largestGroups(
    samples.map(({ n }) => n),
    MOST_GROUPS_LISTED,
  );
  const rows = listed.map((index) => {
    const { name, n, q1, median, q3, meanRank } = samples[index];
    const write = format.like(q3 - q1, median);
    return [name, count(n), write(median), format.interval([q1, q3], write), ...(ranked ? [format.number(meanRank)] : [])];
  });
  return table([detail.selection.by ?? "Sample", "n", "Median", "Quartiles", ...(ranked ? ["Mean rank"] : [])], rows, { note });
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
