import { type Drafts, fold, offer } from "../../report/blocks";
import type { Format } from "../../report/format";
import { postHoc } from "../shared/pairwise/present";
import type { RankOutcome } from "../shared/rank-test/compute";
import { presentRanks } from "../shared/rank-test/present";
import type { Options } from "./declaration";

export function present(outcome: RankOutcome, options: Options, format: Format): Drafts {
  const pairs = { method: "mann-whitney", adjust: "holm", confidence: options.confidence } as const;
  return presentRanks(outcome, options, format, [
    fold("pairs", "Which groups differ?", async (cores) => [
      ...(await postHoc(outcome.detail.selection, pairs, format, cores)),
      offer("Other adjustments, and comparisons with a control, have a card of their own.", [
        { label: "Switch to pairwise comparisons", set: { type: "pairwise", method: pairs.method } },
      ]),
    ]),
  ]);
}
