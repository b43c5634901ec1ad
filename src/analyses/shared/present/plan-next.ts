import { offer, type Paragraph } from "../../../report/blocks";

/** What one study can tell the plan of the next. The effect that it observed is not among these. */
export type Study =
  /** For a paired test, `sd` is that of the differences. Without it the effect is Cohen's d. */
  | { test: "one-sample" | "paired" | "two-sample"; sd?: number }
  | { test: "anova"; groupCount: number }
  | { test: "correlation" }
  /** The rate of the group that the other is compared with. */
  | { test: "proportions"; baseline: number };

function rounded(value: number, digits: number): number {
  return Number(value.toPrecision(digits));
}

/** A conventional effect to type over. */
function startingEffect(study: Study): Record<string, number> {
  switch (study.test) {
    case "anova":
      return { groupCount: study.groupCount, effect: 0.25 };
    case "correlation":
      return { effect: 0.3 };
    case "proportions": {
      const baseline = Math.min(0.999, rounded(study.baseline, 3)) || 0.001;
      return { baseline, lift: baseline < 0.9 ? 0.1 : -0.1 };
    }
    default:
      return study.sd ? { difference: rounded(study.sd / 2, 1), sd: rounded(study.sd, 3) } : { effect: 0.5 };
  }
}

/** Offers a card that sizes the next study. Power for the observed effect only restates p (Hoenig and Heisey 2001). */
export function planNext(study: Study, confidence: number, proviso: string = ""): Paragraph {
  const alpha = confidence === 0.95 ? {} : { alpha: rounded(1 - confidence, 12) };
  return offer(`To size another study, start from the smallest effect that would matter, not from the one seen here. ${proviso}`.trim(), [
    { label: "Plan the next study", add: { type: "power", test: study.test, ...startingEffect(study), power: 0.8, ...alpha } },
  ]);
}
