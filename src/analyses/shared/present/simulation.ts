// What the cards that draw random numbers say alike.
import type { Remedy } from "../../../base/problem";
import { withUnit } from "../../../base/words";
import { caution, type Caution } from "../../../report/blocks";
import { Format } from "../../../report/format";
import type { Alternative } from "../../../stats/distributions/distribution";
import type { NullTest } from "../../../stats/resample/null-test";
import { MAX_RESAMPLES } from "../options/common";
import type { Selection } from "../select/samples";
import { differenceUnit, sampleName } from "./wording";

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

/** "Mean time is 2.01 s lower for drug than for placebo", for an estimate with no interval. `statistic` is "Mean". */
export function gapClause(statistic: string, selection: Selection, estimate: number, format: Format): string {
  const { label, unit } = selection.measure;
  const [first, second] = selection.samples.map(({ name }) => sampleName(selection, name));
  const subject = label ? `${statistic} ${label}` : `The ${statistic.toLowerCase()}`;
  if (second === undefined) return `${subject} is ${withUnit(format.number(estimate), unit)}`;
  // The median of the differences is not the difference of the medians.
  if (selection.paired && statistic !== "Mean")
    return `${pairedSubject(statistic, selection)} is ${withUnit(format.number(estimate), differenceUnit(unit))}`;
  if (estimate === 0) return `${subject} is the same for ${first} as for ${second}`;
  const size = withUnit(format.number(Math.abs(estimate)), differenceUnit(unit));
  return `${subject} is ${size} ${estimate < 0 ? "lower" : "higher"} for ${first} than for ${second}`;
}

/** "The median of the paired differences, after − before,". */
export function pairedSubject(statistic: string, selection: Selection): string {
  const names = selection.samples.map(({ name }) => sampleName(selection, name));
  return `The ${statistic.replace(/^[A-Z](?![A-Z])/, (letter) => letter.toLowerCase())} of the paired differences, ${names.join(" − ")},`;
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
