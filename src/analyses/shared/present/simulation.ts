// What the cards that draw random numbers say alike.
import type { Remedy } from "../../../base/problem";
import { count } from "../../../base/words";
import { caution, type Caution } from "../../../report/blocks";
import { Format } from "../../../report/format";
import type { Alternative } from "../../../stats/distributions/distribution";
import type { NullTest } from "../../../stats/resample/null-test";
import { MAX_RESAMPLES } from "../options/common";
import type { Selection } from "../select/samples";
import { sampleName } from "./wording";

export const R_DRAWS_ITS_OWN = "R draws its own random numbers, so whatever is simulated will differ by about its Monte Carlo error.";

/** A Monte Carlo error, of which more digits would only be noise. */
export const roughly = new Format(2).number;

export function moreResamples(resamples: number): Remedy[] {
  return resamples * 10 > MAX_RESAMPLES ? [] : [{ label: "Draw ten times as many", set: { resamples: resamples * 10 } }];
}

/** For a simulated p that another seed could put on the other side of the significance level. */
export function closeCallCaution(
  { p, monteCarloError }: NullTest,
  confidence: number,
  resamples: number,
  format: Format,
): Caution | undefined {
  if (!(Math.abs(p - (1 - confidence)) < 2 * monteCarloError)) return undefined;
  return caution(
    `This p-value is within two Monte Carlo errors of ${format.exact(1 - confidence)}, so another seed could put it on either side.`,
    moreResamples(resamples),
  );
}

/** "The median of the paired differences, after − before,". */
export function pairedSubject(statistic: string, selection: Selection): string {
  const names = selection.samples.map(({ name }) => sampleName(selection, name));
  return `The ${statistic} of the paired differences, ${names.join(" − ")},`;
}

/** R lines that print an estimate, and the p of `observed` among `null`. `p` is by default the simulated one. */
export function rNullP(alternative: Alternative, estimate: string, p: string = "(sum(extreme) + 1) / (length(extreme) + 1)"): string[] {
  const test = { "two-sided": "abs(null) >= abs(observed) - slack", less: "null <= observed + slack", greater: "null >= observed - slack" };
  return [
    "slack <- 1e-10 * max(abs(observed), median(abs(null)) / 100)",
    `extreme <- ${test[alternative]}`,
    `list(estimate = ${estimate}, p = ${p})`,
  ];
}

/** `set.seed` takes only 31 bits. */
export function rSeed(seed: number): string {
  return `set.seed(${seed % 2 ** 31})`;
}

/** For the method: how a simulated p was counted. `draws` is "resamples". */
export function simulatedPSentence({ extremes, monteCarloError }: NullTest, total: number, draws: string, seed: number): string {
  return `Of ${count(total)} ${draws} with seed ${seed}, ${count(extremes)} ${extremes === 1 ? "was" : "were"} at least as extreme as the data, and p is (${count(extremes)} + 1) / (${count(total)} + 1). Its Monte Carlo error is about ${roughly(monteCarloError)}.`;
}
