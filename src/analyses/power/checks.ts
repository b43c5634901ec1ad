import { caution, type Caution, type Drafts } from "../../report/blocks";
import type { Format } from "../../report/format";
import { sizeFor } from "../../stats/power";
import type { PowerOutcome } from "./compute";
import type { Options } from "./declaration";

export function lowPowerCaution({ values, detail }: PowerOutcome, { alpha }: Options): Caution | undefined {
  if (values.found !== "power" || values.power >= 0.5 || values.effect === 0) return undefined;
  const reachable = sizeFor(detail.design, detail.tested, alpha, 0.8) !== undefined;
  return caution(
    "This study is more likely to miss the effect than to find it, and an estimate that did reach significance would overstate it.",
    reachable ? [{ label: "Find n for 80% power", set: { n: null, power: 0.8 } }] : [],
  );
}

export function rateCautions(
  { values: { n, effect, found } }: PowerOutcome,
  { baseline, lift, alternative }: Options,
  format: Format,
): Drafts {
  if (baseline === undefined) return [];
  const rarest = n * Math.min(baseline, 1 - baseline, baseline + effect, 1 - baseline - effect);
  const opposed = found !== "effect" && (alternative === "less" ? effect > 0 : alternative === "greater" && effect < 0);
  return [
    lift !== undefined &&
      lift >= 2 &&
      caution(`A lift of ${format.exact(lift)} makes the rate ${format.exact(1 + lift)} times the baseline.`, [
        { label: `I meant ${format.exact(lift)}%`, set: { lift: Number((lift / 100).toPrecision(12)) } },
      ]),
    opposed &&
      caution(
        `The effect is a ${effect > 0 ? "rise" : "fall"}, so this is the power of a test for one. A test for the opposite would almost never be significant.`,
        [{ label: `Test for a ${effect > 0 ? "rise" : "fall"}`, set: { alternative: effect > 0 ? "greater" : "less" } }],
      ),
    rarest < 5 && caution("A group expects fewer than 5 successes or failures, so the normal approximation behind this answer is rough."),
  ];
}
