import { caution, type Caution, type Drafts } from "../../../report/blocks";
import type { Format } from "../../../report/format";
import { mean } from "../../../stats/describe";
import type { Hypothesis } from "../../../stats/leave-one-out";
import { largeSampleCaution, layoutCaution, oneSidedCaution, twoValuedCaution } from "../present/cautions";
import { sampleName } from "../present/wording";
import type { Selection } from "../select/samples";
import type { ShiftValues } from "./compute";

/** Ranks and means answer different questions, and on skewed data they can name different winners. */
function meansDisagreeCaution({ rankBiserial, p }: ShiftValues, selection: Selection, { mu, confidence }: Hypothesis): Caution | undefined {
  const [a, b] = selection.samples;
  if (!b || !(p < 1 - confidence) || (mean(a.values) - mean(b.values) - mu) * rankBiserial >= 0) return undefined;
  return caution(
    `The means point the other way: the mean for ${sampleName(selection, a.name)} is the ${rankBiserial > 0 ? "lower" : "higher"}. If totals matter, as with cost or revenue, compare the means.`,
    [{ label: "Use a t-test", set: { type: "t-test" } }],
  );
}

export function cautions(values: ShiftValues, selection: Selection, hypothesis: Hypothesis, format: Format): Drafts {
  const { test, samples, ciLevel, p, rankBiserial, n } = values;
  const { confidence, alternative } = hypothesis;
  const spreads = samples.map(({ q1, q3 }) => q3 - q1);
  const ratio = Math.max(...spreads) / Math.min(...spreads);
  const useT = { label: "Use a t-test", set: { type: "t-test" } };
  return [
    twoValuedCaution(selection),
    layoutCaution(selection),
    ciLevel < confidence &&
      caution(
        `With so few values, the widest interval that ranks can give has only ${format.percent(ciLevel, 0)} confidence${values.exact ? ", and no result could be statistically significant" : ""}. Collect more, or assume a normal shape.`,
        samples.every((sample) => sample.n > 1) ? [useT] : undefined,
      ),
    meansDisagreeCaution(values, selection, hypothesis),
    test === "mann-whitney" &&
      samples.every((sample) => sample.n >= 10) &&
      ratio > 3 &&
      ratio < Infinity &&
      caution(
        `One group’s quartiles are ${format.number(ratio)} times as far apart as the other’s. The test can react to that alone, and no single shift describes the difference.`,
        [{ label: "Bootstrap the median", set: { type: "bootstrap", statistic: "median" } }],
      ),
    Math.abs(rankBiserial) < 0.06 && p < 1 - confidence && largeSampleCaution("The ranks barely differ.", n),
    oneSidedCaution(alternative),
  ];
}
