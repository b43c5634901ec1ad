import { isConstant } from "../../stats/describe";
import { MEMBERS } from "../../stats/distributions/families";
import type { FittedFamily, Parameters } from "../../stats/distributions/family-names";
import { MOST_TRIALS } from "../shared/options/tally-options";
import type { FitData } from "./data";

/** Below this SD for a mean of 1, the gamma's shape is too large for its tails to be computed quickly. */
const LEAST_GAMMA_SPREAD = 1e-6;

export const isCounting = (family: FittedFamily): boolean => family === "poisson" || family === "binomial";

/** Why a family cannot be fitted to the data, as a clause that follows "because". */
export function obstacleTo(family: FittedFamily, data: FitData): string | undefined {
  const { values, range, spread, fractional, trials, describe } = data;
  const [least, most] = range;
  const found = (need: string, row: number): string => `${need} needed, and ${describe(row)} has ${values[row]}`;
  const lowest = (need: string): string => found(need, values.indexOf(least));
  if (family === "binomial") return trials === undefined ? "the number of trials behind each count is needed (trials)" : undefined;
  if (family === "poisson") {
    if (fractional >= 0) return found("whole numbers are", fractional);
    if (least < 0) return lowest("counts cannot be negative, so values from zero up are");
    return most > MOST_TRIALS ? found("counts up to a trillion are", values.indexOf(most)) : undefined;
  }
  if (family === "exponential") return least < 0 ? lowest("values from zero up are") : most === 0 ? "every value is zero" : undefined;
  if (family !== "normal" && least <= 0) return lowest("values above zero are");
  if (isConstant(spread)) return "values that vary are needed, and these are constant";
  return family === "gamma" && spread.sd < LEAST_GAMMA_SPREAD * spread.mean ? "the values vary too little beside their size" : undefined;
}

/**
 * How much a density's log-likelihood is flattered on whole numbers. Its heights there can add up to
 * well over 1, and then it beats a distribution of counts without fitting any better.
 */
export function flattery(family: FittedFamily, parameters: Parameters, { spread, range }: FitData): number {
  const { density, quantile, upperQuantile } = MEMBERS[family](parameters);
  const [low, high] = [Math.floor(quantile(1e-9)), Math.ceil(upperQuantile(1e-9))];
  let total = 0;
  const first = family === "normal" ? low : Math.max(low, range[0] > 0 && family !== "exponential" ? 1 : 0);
  if (high - first > 1e5) return 0;
  for (let x = first; x <= high; x++) total += density(x);
  return spread.n * Math.max(0, Math.log(total));
}
