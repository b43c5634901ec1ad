import type { Remedy } from "../../base/problem";
import { count, quote, quoteList } from "../../base/words";
import { type Caution, caution, type Paragraph, paragraph } from "../../report/blocks";
import type { Format } from "../../report/format";
import { type Moments, moments, skewness } from "../../stats/describe";
import type { Alternative } from "../../stats/distributions/distribution";
import { box } from "../../stats/shape";
import type { Sample, Selection } from "./samples";

/** Below this, a mean's sampling distribution cannot be trusted to be near normal. */
export const SMALL_SAMPLE = 30;

/** Says which groups are compared when the column has others. */
export function otherGroupsNote({ samples, by, otherGroups }: Selection): Paragraph | undefined {
  if (by === undefined || otherGroups.length === 0) return undefined;
  const total = samples.length + otherGroups.length;
  return paragraph(`This uses ${samples.length} of the ${count(total)} groups in ${quote(by)}, and leaves out ${quoteList(otherGroups)}.`);
}

export function oneSidedCaution(alternative: Alternative): Caution | undefined {
  if (alternative === "two-sided") return undefined;
  return caution(
    "This test is one-sided. It is only valid if the direction was chosen before seeing the data, and it cannot show an effect the other way.",
    [{ label: "Make it two-sided", set: { alternative: null } }],
  );
}

/** Skew or far outliers in a small sample, which make a mean's interval unreliable. */
export function shapeCaution(samples: readonly Sample[], remedies: Remedy[]): Caution | undefined {
  for (const { name, values, places } of samples.filter((sample) => sample.values.length >= 5 && sample.values.length < SMALL_SAMPLE)) {
    const { q1, q3 } = box(values);
    const reach = 3 * (q3 - q1);
    const far = reach > 0 ? [...places].filter((_, index) => values[index] < q1 - reach || values[index] > q3 + reach) : [];
    // Twice the standard error of skewness under normality, and never less than 1.
    const skewed = Math.abs(skewness(values, moments(values))) > Math.max(1, 2 * Math.sqrt(6 / values.length));
    if (far.length === 0 && !skewed) continue;
    const fault = far.length === 0 ? "is skewed" : far.length === 1 ? "has a far outlier" : `has ${far.length} far outliers`;
    return caution(`${quote(name)} ${fault} and only ${values.length} values, so its mean and the interval may mislead.`, remedies, far);
  }
  return undefined;
}

/** For a test that pools the groups' spreads. */
export function spreadCaution(spreads: readonly Moments[], remedies: Remedy[], format: Format): Caution | undefined {
  const sds = spreads.map(({ sd }) => sd).filter((sd) => !Number.isNaN(sd));
  const ratio = Math.max(...sds) / Math.min(...sds);
  if (!(ratio > 2)) return undefined;
  const how = Number.isFinite(ratio)
    ? `One group’s SD is ${format.number(ratio)} times another’s`
    : "One group varies and another does not";
  return caution(`${how}, but this test assumes equal spreads.`, remedies);
}

export function tinyEffectCaution(d: number, p: number, confidence: number, n: number, remedies: Remedy[] = []): Caution | undefined {
  if (!(Math.abs(d) < 0.1 && p < 1 - confidence)) return undefined;
  return caution(
    `The effect is under a tenth of a standard deviation. It is statistically significant because n is ${count(n)}: judge whether it matters by its size.`,
    remedies,
  );
}
