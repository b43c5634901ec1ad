import { rSamples } from "../present/r-code";
import type { AnovaOutcome } from "./compute";

export function rLines({ values: { welch }, detail: { selection } }: AnovaOutcome): string[] {
  if (selection.paired) return [...rSamples(selection), 'anova(lm(do.call(cbind, s) ~ 1), X = ~1, test = "Spherical")'];
  return [
    ...rSamples(selection),
    "y <- unlist(s); group <- factor(rep(names(s), lengths(s)), names(s))",
    welch ? "list(anova(lm(y ~ group)), oneway.test(y ~ group))" : "anova(lm(y ~ group))",
  ];
}
