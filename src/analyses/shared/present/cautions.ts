import type { Remedy } from "../../../base/problem";
import { count, list, quote, quoteList } from "../../../base/words";
import { caution, type Caution, paragraph, type Paragraph } from "../../../report/blocks";
import type { Format } from "../../../report/format";
import { moments, type Moments, skewness } from "../../../stats/describe";
import type { Alternative } from "../../../stats/distributions/distribution";
import { box } from "../../../stats/shape";
import { occasionsAmong } from "../options/guess";
import type { Sample, Selection } from "../select/samples";

/** Below this, a mean's sampling distribution cannot be trusted to be near normal. */
export const SMALL_SAMPLE = 30;
const HINT_ROWS = 2000;

/** Says which groups are compared when the column has others. */
export function otherGroupsNote({
  samples,
  by,
  otherGroups,
}: Pick<Selection, "by" | "otherGroups"> & { samples: readonly unknown[] }): Paragraph | undefined {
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

/** For a significant result that `finding` says is tiny. */
export function largeSampleCaution(finding: string, n: number, remedies?: Remedy[]): Caution {
  return caution(
    `${finding} The result is statistically significant because n is ${count(n)}: judge whether it matters by its size.`,
    remedies,
  );
}

export function tinyEffectCaution(d: number, p: number, confidence: number, n: number, remedies: Remedy[] = []): Caution | undefined {
  if (!(Math.abs(d) < 0.1 && p < 1 - confidence)) return undefined;
  return largeSampleCaution("The effect is under a tenth of a standard deviation.", n, remedies);
}

/** Pearson's r over the first rows that both samples fill, which is enough for a hint. */
function leadingCorrelation(first: Sample, second: Sample): { r: number; n: number } {
  const byPlace = new Map(Array.from(second.places.subarray(0, HINT_ROWS), (place, index) => [place, second.values[index]]));
  const shared = [...first.places.subarray(0, HINT_ROWS).entries()].filter(([, place]) => byPlace.has(place));
  const a = Float64Array.from(shared, ([index]) => first.values[index]);
  const b = Float64Array.from(shared, ([, place]) => byPlace.get(place) ?? NaN);
  const [ofA, ofB] = [moments(a), moments(b)];
  const products = a.reduce((total, value, row) => total + ((value - ofA.mean) / ofA.sd) * ((b[row] - ofB.mean) / ofB.sd), 0);
  return { r: products / (a.length - 1), n: a.length };
}

/** Columns in unlike units, or taken as independent though their names or values suggest that each row is one subject. */
export function layoutCaution({ samples: [a, b], paired, y, unlikeUnits }: Selection): Caution | undefined {
  if (unlikeUnits) {
    return caution(`These columns are in different units (${list(unlikeUnits)}), so a difference between them has no meaning.`, [
      { label: "See how they are related", set: { type: "correlation" } },
    ]);
  }
  if (!b || paired || y !== undefined) return undefined;
  const { r, n } = leadingCorrelation(a, b);
  if (n < 0.6 * Math.min(HINT_ROWS, Math.max(a.values.length, b.values.length))) return undefined;
  // Fisher's z is three standard errors above 0.
  const together = n >= 5 && r > 0.5 && r > Math.tanh(3 / Math.sqrt(n - 3));
  if (!together && occasionsAmong([a.name, b.name]).length === 0) return undefined;
  const sign = together ? "rise and fall together from row to row" : "look like one measurement taken twice";
  return caution(`${quoteList([a.name, b.name])} ${sign}. If each row is one subject, the analysis should be paired.`, [
    { label: "Pair by row", set: { paired: true } },
  ]);
}

/** For a test that has no paired form. */
export function ignoredPairingCaution({ paired }: Selection, remedies?: Remedy[]): Caution | undefined {
  if (!paired) return undefined;
  return caution("The samples are paired, but this test treats them as independent, so its p-value is probably too large.", remedies);
}

/** The different values of these samples, ascending, if there are exactly two. */
export function twoValuesOf(samples: readonly Sample[]): [number, number] | undefined {
  const first = samples[0].values[0];
  let second = first;
  for (const { values } of samples) {
    for (let i = 0; i < values.length; i++) {
      if (values[i] === first || values[i] === second) continue;
      if (second !== first) return undefined;
      second = values[i];
    }
  }
  return first === second ? undefined : [Math.min(first, second), Math.max(first, second)];
}

export function twoValuedCaution({ samples, paired, y, unit }: Selection): Caution | undefined {
  const pair = y !== undefined && !paired && unit === undefined ? twoValuesOf(samples) : undefined;
  if (y === undefined || !pair) return undefined;
  return caution(`${quote(y)} has only two values. Rates describe such an outcome better, and their intervals hold near 0% and 100%.`, [
    { label: "Analyse it as a rate", set: { type: "proportion", success: pair[1] } },
  ]);
}
