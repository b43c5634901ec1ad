import { count, list, quote, withUnit } from "../../../base/words";
import type { Format } from "../../../report/format";
import type { Interval } from "../../../stats/describe";
import type { Alternative } from "../../../stats/distributions/distribution";
import type { Selection } from "../select/samples";

/** A sample as a sentence names it. A bare code needs its column: "variant B", "smoker = yes". A lone "a" would read as a word. */
export function sampleName({ by }: Pick<Selection, "by">, name: string): string {
  if (by === undefined) return /^[a-z]$/.test(name) ? quote(name) : name;
  if (by.length > 2 && /^(?:[-+\d.]+|[A-Z])$/.test(name)) return `${by} ${name}`;
  return /^(?:[-+\d.]+|true|false|yes|no|\w)$/i.test(name) ? `${by} = ${name}` : name;
}

/** A difference between percentages is in points. */
export function differenceUnit(unit: string | undefined): string | undefined {
  return unit === "%" ? "percentage points" : unit;
}

export interface Estimate {
  estimate: number;
  ci: Interval;
  confidence: number;
  p?: number;
}

function evidence(ci: Interval, { confidence, p }: Estimate, write: (value: number) => string, format: Format): string {
  return `${format.level(confidence)} ${format.interval(ci, write)}${p === undefined ? "" : `; ${format.pClause(p)}`}`;
}

/** "120.1 s (95% CI 119.2 to 121.0)". */
export function estimatePhrase(result: Estimate, unit: string | undefined, format: Format): string {
  const write = format.around(result.estimate, result.ci);
  return `${withUnit(write(result.estimate), unit)} (${evidence(result.ci, result, write, format)})`;
}

/** "95% CI 0.09 to 3.93 lower; p = 0.041", in the two words given for below and above 0. */
export function directedEvidence({ estimate, ci, confidence, p }: Estimate, [down, up]: [string, string], format: Format): string {
  const write = format.around(estimate, ci);
  const direction = (value: number): string => (value < 0 ? down : up);
  const size = (value: number): string => write(Math.abs(value));
  const [low, high] = ci;
  const open = Number.isFinite(low) ? low : high;
  const span = !Number.isFinite(high - low)
    ? `${Number.isFinite(low) === open >= 0 ? "at least" : "at most"} ${size(open)} ${direction(open)}`
    : low < 0 && high > 0
      ? `${size(low)} ${down} to ${size(high)} ${up}`
      : `${size(high <= 0 ? high : low)} to ${size(high <= 0 ? low : high)} ${direction(low + high)}`;
  return `${format.level(confidence)} ${span}${p === undefined ? "" : `; ${format.pClause(p)}`}`;
}

/**
 * "Mean time is 2.01 s lower for drug than for placebo (95% CI 0.09 to 3.93 lower; p = 0.041)."
 * `statistic` starts the sentence: "Mean".
 */
export function differenceSentence(
  statistic: string,
  selection: Pick<Selection, "by" | "measure">,
  names: readonly string[],
  result: Estimate,
  format: Format,
): string {
  const { estimate, ci } = result;
  const claim = gapClause(statistic, selection, names, estimate, format.around(estimate, ci));
  return `${claim} (${directedEvidence(result, ["lower", "higher"], format)}).`;
}

/** The same without its evidence, or for one name, "Mean time is 120.1 s". */
export function gapClause(
  statistic: string,
  selection: Pick<Selection, "by" | "measure">,
  names: readonly string[],
  estimate: number,
  write: (value: number) => string,
): string {
  const { label, unit } = selection.measure;
  const [first, second] = names.map((name) => sampleName(selection, name));
  const subject = label ? `${statistic} ${label}` : `The ${statistic.toLowerCase()}`;
  if (second === undefined) return `${subject} is ${withUnit(write(estimate), unit)}`;
  if (estimate === 0) return `${subject} is the same for ${first} as for ${second}`;
  const size = withUnit(write(Math.abs(estimate)), differenceUnit(unit));
  return `${subject} is ${size} ${estimate < 0 ? "lower" : "higher"} for ${first} than for ${second}`;
}

/** What a test finds of one mean, or of the difference between two. */
export function meansSentence(selection: Selection, { p, ...result }: Required<Estimate>, mu: number, format: Format): string {
  const { label, unit } = selection.measure;
  const names = selection.samples.map(({ name }) => name);
  if (names.length === 1)
    return `${label ? `Mean ${label}` : "The mean"} is ${estimatePhrase(result, unit, format)}, tested against ${withUnit(format.exact(mu), unit)} (${format.pClause(p)}).`;
  const tested = mu === 0 ? "" : ` The p-value tests ${nullPhrase(selection, "mean", mu, format)}.`;
  return differenceSentence("Mean", selection, names, { ...result, p }, format) + tested;
}

/** What to add when an interval holds the value of no effect. "Not significant" is never "no difference". */
export function stillAllows([low, high]: Interval, reference: number = 0, none: string = "no difference"): string {
  return low <= reference && reference <= high
    ? ` The data are compatible with ${none}, but also with anything else in that interval.`
    : "";
}

/** The same for a test that is not significant, where no interval says what else could be true. */
export function notProven(none: string): string {
  return ` The data are compatible with ${none}, but do not prove it.`;
}

/** What one observation is, for the method. */
export function unitSentence({ unit }: Pick<Selection, "unit">): string {
  return unit === undefined ? "" : ` Rows were first averaged within each ${unit}.`;
}

/** What an estimate is of: "Mean time, drug − placebo". */
export function estimateLabel(statistic: string, { measure, samples }: Selection, contrast: string = "−"): string {
  const subject = measure.label ? `${statistic} ${measure.title}` : statistic;
  return samples.length === 2 ? `${subject}, ${samples[0].name} ${contrast} ${samples[1].name}` : subject;
}

/** For the method: "two-sided", or "one-sided (less)". */
export function sidedness(alternative: Alternative): string {
  return alternative === "two-sided" ? alternative : `one-sided (${alternative})`;
}

/** What holds if there is no effect, for one or two samples: "no difference", "a mean of 5 kg". */
export function nullPhrase({ samples, measure }: Selection, centre: string, mu: number, format: Format): string {
  if (samples.length === 1) return `a ${centre} of ${withUnit(format.exact(mu), measure.unit)}`;
  return mu === 0 ? "no difference" : `a difference of ${withUnit(format.exact(mu), differenceUnit(measure.unit))}`;
}

/** The samples of a sentence: "drug and placebo", or past four, "the 12 groups of site". */
export function samplesPhrase(selection: Selection): string {
  const { samples, by } = selection;
  if (samples.length <= 4) return list(samples.map(({ name }) => sampleName(selection, name)));
  return by === undefined ? `the ${count(samples.length)} columns` : `the ${count(samples.length)} groups of ${by}`;
}

export const MOST_GROUPS_LISTED = 50;

/** For under a table of groups that was cut short. */
export function unlistedNote(total: number): string | undefined {
  return total > MOST_GROUPS_LISTED
    ? `Showing the first ${MOST_GROUPS_LISTED} of ${count(total)}. The JSON output has them all.`
    : undefined;
}
