import { count } from "../../base/words";
import { caution, type Caution } from "../../report/blocks";
import type { Format } from "../../report/format";
import { pValue } from "../../stats/distributions/distribution";
import { MEMBERS } from "../../stats/distributions/families";
import { familyLabel } from "../../stats/distributions/family-names";
import { chiSquare } from "../../stats/distributions/gamma";
import { dispersion } from "../../stats/fit/counts";
import { gapP, GOODNESS_SAMPLES, roundingOf, widestGap } from "../../stats/fit/goodness";
import { Random } from "../../stats/random";
import type { Fitted } from "./compute";
import { parametersOf } from "./curves";
import type { FitData } from "./data";
import { isCounting } from "./suitability";

/** A gap in cumulative share under which a real misfit is still a fair description of the bulk. */
const CLOSE = 0.03;
/** Fewer values than this fit almost any family. */
const FEW = 30;

export interface Goodness {
  /** How well the fit does, for the answer. */
  sentence: string;
  warning?: Caution;
}

function spreadOfCounts(best: Fitted, { values, trials }: FitData): { ratio: number; p: number } {
  const df = values.length - 1;
  const statistic = dispersion(values, best.parameters[0].estimate, best.distribution === "binomial" ? trials : undefined);
  return { ratio: statistic / df, p: pValue(chiSquare(df), statistic, "two-sided") };
}

/** Being the best of those tried is not fitting well, so the best is tested against the data. */
export function goodnessOf(best: Fitted, data: FitData, ascending: Float64Array, alpha: number, seed: number, format: Format): Goodness {
  const { distribution: family } = best;
  const { n, sd } = data.spread;
  const label = familyLabel(family);
  const parameters = parametersOf(best, data);
  const sizesVary = family === "binomial" && typeof data.trials === "object";
  if (n < 5 || (sd === 0 && !sizesVary) || [0, 1].includes(parameters.prob))
    return {
      sentence: n < 5 ? "These are too few values to judge how well it fits." : "The values do not vary, so its fit cannot be judged.",
    };

  const poor = caution(
    `The ${label} distribution does not describe these data, so do not rely on its probabilities or on its intervals. A mixture of groups, an outlier or a limit on the values can each cause this.`,
  );
  // A count out of one trial has no freedom in its spread.
  if (isCounting(family) && parameters.size !== 1) {
    const { ratio, p } = spreadOfCounts(best, data);
    const spread = `the counts have ${format.number(ratio)} times the variance that it predicts (${format.pClause(p)})`;
    if (p < alpha / 5 && Math.abs(Math.log(ratio)) > 0.1) return { sentence: `It fits poorly: ${spread}.`, warning: poor };
    if (sizesVary) return { sentence: `It shows no large misfit: ${spread}.` };
  }
  const step = isCounting(family) ? 1 : roundingOf(ascending, sd);
  const gap = widestGap(ascending, MEMBERS[family](parameters).below, step);
  const p = gapP(gap, n, step, family, parameters, new Random(seed));
  const least = 1 / (GOODNESS_SAMPLES + 1);
  const clause = p <= least ? `p ≤ ${least}` : format.pClause(p);
  const size = `${format.exact(Number((100 * gap).toPrecision(format.digits - 1)))} percentage points`;
  if (p > Math.max(alpha, least)) {
    const few = n < FEW ? `, though ${count(n)} values could hide a large one` : "";
    return {
      sentence: `It shows no clear misfit${few}: its cumulative curve stays within ${size} of the data’s, a gap that chance could give (${clause}).`,
    };
  }
  if (gap < CLOSE)
    return {
      sentence: `It is close but not exact: its cumulative curve is up to ${size} from the data’s, more than chance gives with ${count(n)} values (${clause}).`,
    };
  return {
    sentence: `It fits poorly: its cumulative curve is up to ${size} from the data’s, more than chance would give (${clause}).`,
    warning: poor,
  };
}
