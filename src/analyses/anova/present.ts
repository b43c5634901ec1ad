import { type Drafts, fold, offer } from "../../report/blocks";
import type { Format } from "../../report/format";
import type { AnovaOutcome } from "../shared/anova/compute";
import { postHocOptions, presentAnova } from "../shared/anova/present";
import { againstBaseline } from "../shared/anova/remedies";
import { postHoc } from "../shared/pairwise/present";
import type { TwoWayOutcome } from "./compute-two-way";
import type { Options } from "./declaration";
import { presentTwoWay } from "./present-two-way";

const isTwoWay = (outcome: AnovaOutcome | TwoWayOutcome): outcome is TwoWayOutcome => outcome.values.test === "two-way-anova";

export function present(outcome: AnovaOutcome | TwoWayOutcome, options: Options, format: Format): Drafts {
  if (isTwoWay(outcome)) return presentTwoWay(outcome, options, format);
  const { selection } = outcome.detail;
  const pairs = postHocOptions(outcome.values, options.confidence);
  return presentAnova(outcome, options, format, [
    fold("pairs", "Which groups differ?", async (cores) => [
      ...(await postHoc(selection, pairs, format, cores)),
      offer("Other methods, and comparisons with a control, have a card of their own.", [
        ...againstBaseline(selection),
        { label: "Switch to pairwise comparisons", set: { type: "pairwise", method: pairs.method } },
      ]),
    ]),
  ]);
}
