import { count } from "../../base/words";
import { caution, type Drafts } from "../../report/blocks";
import { moreResamples } from "../shared/present/simulation";
import type { BootstrapOutcome } from "./compute";
import type { Options } from "./declaration";
import { statisticName } from "./names";

/** With fewer values than this, bootstrap intervals are noticeably too narrow (Hesterberg 2015). */
const FEW_VALUES = 20;
/** An end of the interval should have at least this many resamples beyond it. */
const FEW_BEYOND = 10;

export function cautions({ values, detail }: BootstrapOutcome, options: Options): Drafts {
  const { statistic, resamples, margin, contrast } = options;
  const { ci, rowsNeeded, undefinedResamples, monteCarloError } = values;
  const fewest = Math.min(...detail.tested.map((sample) => sample.values.length));
  const beyond = Math.min(detail.tails[0], 1 - detail.tails[1]) * resamples;
  const [least, most] =
    statistic === "correlation" ? [-1, 1] : [detail.replicates[0] >= 0 && detail.reference !== 0 ? 0 : -Infinity, Infinity];
  return [
    rowsNeeded !== undefined
      ? caution(
          `${fewest} values are too few for this interval to hold: the true ${statisticName(options)} may lie beyond them all, and no resample can. Each sample needs at least ${count(rowsNeeded)}.`,
          statistic === "quantile" ? [{ label: "Use the median", set: { statistic: "median", quantile: null } }] : undefined,
        )
      : fewest < FEW_VALUES &&
        caution(
          `With only ${fewest} ${detail.selection.paired ? "pairs" : "values in a sample"}, a bootstrap interval tends to be too narrow.`,
          statistic === "mean" && contrast === "difference" ? [{ label: "Use a t interval", set: { type: "t-test" } }] : undefined,
        ),
    undefinedResamples > 0 &&
      caution(
        `${count(undefinedResamples)} of the resamples had no ${detail.fan ? `${statistic}, because a column took one value in all their rows` : "ratio, because they divided by 0"}. They are left out, so the interval may be too narrow.`,
      ),
    (ci[0] < least || ci[1] > most) &&
      caution("This basic interval mirrors the resamples, and so reaches values that none of them could take.", [
        { label: "Use a BCa interval", set: { method: null } },
      ]),
    beyond < FEW_BEYOND &&
      caution("An end of this interval rests on a handful of resamples, so it will move with the seed.", moreResamples(resamples)),
    margin?.some((edge) => ci.some((end) => Math.abs(end - edge) < 2 * monteCarloError)) &&
      caution(
        "An end of the interval is within two Monte Carlo errors of the margin, so another seed could change the verdict.",
        moreResamples(resamples),
      ),
  ];
}
