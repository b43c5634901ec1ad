import type { Format } from "../../../report/format";
import type { Plot } from "../../../report/plot/chart";
import { noteOf } from "../../../report/plot/thin";
import { forestPlot, MOST_FOREST_ROWS } from "../plots/forest";
import { differenceUnit, sampleName } from "../present/wording";
import type { PairwiseOptions, PairwiseOutcome } from "./compute";
import { pairName, shownPairs } from "./sentence";

export function pairsPlot(outcome: PairwiseOutcome, options: PairwiseOptions, format: Format): Plot {
  const { measure, by } = outcome.detail.selection;
  const { control } = options;
  const [pairs, cut] = shownPairs(outcome, MOST_FOREST_ROWS);
  const unit = differenceUnit(measure.unit);
  const what = options.method === "mann-whitney" ? "Typical difference" : "Mean difference";
  const rows = pairs.map((pair) => ({
    ...pair,
    name: control === undefined ? pairName(pair) : pair.a,
    faint: !((pair.pAdjusted ?? 1) < 1 - options.confidence),
  }));
  return forestPlot(
    {
      axis: `${what}${measure.label && ` in ${measure.label}`}${control === undefined ? "" : ` from ${sampleName({ by }, control)}`}${unit ? ` (${unit})` : ""}`,
      rowAxis: by,
      note: noteOf(
        `Bars are ${format.level(options.confidence)}s.`,
        rows.some(({ faint }) => faint) && "Grey pairs are not statistically significant.",
        cut,
      ),
      rows,
      reference: 0,
    },
    format,
  );
}
