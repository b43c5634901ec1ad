import type { Cores } from "../../base/cores";
import { Problem } from "../../base/problem";
import { count } from "../../base/words";
import { type Interval, moments } from "../../stats/describe";
import { acceleration, bootstrapInterval, intervalTails, monteCarloError } from "../../stats/resample/intervals";
import type { Table } from "../../table/table";
import type { Outcome } from "../analysis";
import { selectXy } from "../shared/select/xy";
import { OF_PAIRS, type Options } from "./declaration";
import { type Drawn, drawSamples, drawXy } from "./draw";
import { statisticName } from "./names";

export type Verdict = "above" | "below" | "inside" | "inconclusive";

export interface Values {
  n: number;
  estimate: number;
  se: number;
  bias: number;
  ci: Interval;
  verdict?: Verdict;
  /** The standard error that the finite number of resamples puts on the interval's ends. */
  monteCarloError: number;
  resamples: number;
  /** Resamples that had no such statistic, and were left out. */
  undefinedResamples: number;
  /** The values that each sample needs for this quantile's interval to hold, where one has fewer. */
  rowsNeeded?: number;
  seed: number;
  samples: Drawn["samples"];
}

/** Here `replicates` are finite, and ascend. */
export type BootstrapOutcome = Outcome<Values, Omit<Drawn, "jackknives"> & { tails: Interval }>;

function verdictOf([low, high]: Interval, margin: Interval): Verdict {
  if (low > margin[1]) return "above";
  if (high < margin[0]) return "below";
  return low >= margin[0] && high <= margin[1] ? "inside" : "inconclusive";
}

/** The finite replicates, ascending. Too many others would leave an end of the interval unknown. */
function usableReplicates({ replicates, fan }: Drawn, options: Options): Float64Array {
  const ascending = replicates.sort();
  let [from, to] = [0, ascending.length];
  while (to > 0 && !(ascending[to - 1] < Infinity)) to--;
  while (from < to && ascending[from] === -Infinity) from++;
  const lost = ascending.length - (to - from);
  if (lost < (ascending.length * (1 - options.confidence)) / 2) return ascending.subarray(from, to);
  throw new Problem(
    "degenerate",
    fan
      ? `${count(lost)} of the ${count(ascending.length)} resamples have no ${options.statistic}, because a column takes one value in all their rows. The data has too few different values for a bootstrap: add rows, or use a formula’s interval.`
      : "Too many resamples are too large or too small to be held as numbers. Rescale the columns, such as to other units.",
    {
      remedies: fan && [
        options.statistic === "slope"
          ? { label: "Use a regression", set: { type: "regression", x: [options.x] } }
          : { label: "Use Fisher’s interval", set: { type: "correlation", method: null } },
      ],
    },
  );
}

function requireWidth([low, high]: Interval, { label, fan }: Drawn, options: Options): void {
  if (high - low > 16 * Number.EPSILON * Math.max(Math.abs(low), Math.abs(high))) return;
  const byOrder = /median|quantile|trimmed/.test(options.statistic);
  const wayOut = fan
    ? "The points lie on one line, or are too few: add rows."
    : `The data has too few different values for the ${statisticName(options)}: ${byOrder ? "use the mean" : "add rows"}, or record more digits.`;
  throw new Problem("degenerate", `${label} is the same in nearly every resample, so they give no interval. ${wayOut}`, {
    remedies: byOrder ? [{ label: "Use the mean", set: { statistic: null } }] : undefined,
  });
}

/** With fewer values, the true quantile lies beyond them all more often than one end of an interval may miss. */
function rowsNeededFor({ tested }: Drawn, { statistic, quantile, confidence }: Options): number | undefined {
  if (statistic !== "median" && statistic !== "quantile") return undefined;
  const inner = statistic === "median" ? 0.5 : Math.max(quantile, 1 - quantile);
  const needed = Math.ceil(Math.log((1 - confidence) / 2) / Math.log(inner));
  return tested.some(({ values }) => values.length < needed) ? needed : undefined;
}

export async function compute(table: Table, options: Options, cores: Cores): Promise<BootstrapOutcome> {
  const { method, confidence, resamples, seed, margin } = options;
  const xy = selectXy(table, options, OF_PAIRS);
  const drawn = await (xy ? drawXy(xy, options, cores) : drawSamples(table, options, cores));
  const { jackknives, ...kept } = drawn;
  const { label, n, estimate, reference, samples, selection } = drawn;
  const replicates = usableReplicates(drawn, options);
  const tails = intervalTails(method, replicates, estimate, confidence, () => acceleration(jackknives()));
  if (!(tails[0] < tails[1])) {
    throw new Problem(
      "degenerate",
      "These resamples are too lopsided for a BCa interval: its correction has no answer. Use the percentile interval, and treat it as rough.",
      { remedies: [{ label: "Use a percentile interval", set: { method: "percentile" } }] },
    );
  }
  const ci = bootstrapInterval(method, replicates, estimate, tails);
  requireWidth(ci, drawn, options);

  const spread = moments(replicates);
  const verdict = margin && verdictOf(ci, margin);
  const rowsNeeded = rowsNeededFor(drawn, options);
  return {
    values: {
      n,
      estimate,
      se: spread.sd,
      bias: spread.mean - estimate,
      ci,
      verdict,
      monteCarloError: monteCarloError(replicates, tails),
      resamples,
      undefinedResamples: resamples - replicates.length,
      rowsNeeded,
      seed,
      samples,
    },
    detail: { ...kept, replicates, tails },
    leftOut: selection.leftOut,
    headline: { label, n, estimate, ci, reference, verdict, margin },
  };
}
