import { type PairwiseOptions, type PairwiseOutcome, usesRange } from "../shared/pairwise/compute";
import { rCall, rSamples, rString } from "../shared/present/r-code";
import type { Options } from "./declaration";

export function rLines(
  { detail: { selection, total } }: PairwiseOutcome,
  { method: name, adjust, control, confidence }: PairwiseOptions,
): string[] {
  const paired = selection.paired && "paired = TRUE";
  const level =
    adjust === "bonferroni" ? `conf.level = 1 - (1 - ${confidence}) / ${total}` : confidence !== 0.95 && `conf.level = ${confidence}`;
  const byRange = [
    "  q <- abs(gap) / se * sqrt(2)",
    `  reach <- se * qtukey(${confidence}, length(s), df) / sqrt(2)`,
    "  c(estimate = gap, low = gap - reach, high = gap + reach, adjusted = ptukey(q, length(s), df, lower.tail = FALSE))",
  ];
  const row = "  c(estimate = gap, low = h$conf.int[1], high = h$conf.int[2], p = h$p.value)";
  const body = {
    welch: [`  h <- ${rCall("t.test", "a", "b", paired, level)}; gap <- mean(a) - mean(b)`, row],
    "mann-whitney": [`  h <- ${rCall("wilcox.test", "a", "b", paired, "conf.int = TRUE", level)}; gap <- unname(h$estimate)`, row],
    tukey: [
      "  df <- sum(lengths(s) - 1); pooled <- sum(sapply(s, function(v) sum((v - mean(v))^2))) / df",
      "  gap <- mean(a) - mean(b); se <- sqrt(pooled / length(a) + pooled / length(b))",
      ...byRange,
    ],
    "games-howell": ["  h <- t.test(a, b); gap <- mean(a) - mean(b); se <- h$stderr; df <- unname(h$parameter)", ...byRange],
  }[name];
  return [
    ...rSamples(selection),
    `pairs <- ${control === undefined ? "combn(names(s), 2)" : `rbind(setdiff(names(s), ${rString(control)}), ${rString(control)})`}`,
    "results <- t(apply(pairs, 2, function(pair) {",
    "  a <- s[[pair[1]]]; b <- s[[pair[2]]]",
    ...body,
    "}))",
    `data.frame(a = pairs[1, ], b = pairs[2, ], results${usesRange(name) ? "" : `, adjusted = p.adjust(results[, "p"], "${adjust === "bh" ? "BH" : adjust}")`})`,
  ];
}

export const R_NOTES: Partial<Record<Options["method"], string>> = {
  "games-howell": "R’s studentized range gives no value below 2 degrees of freedom, and few digits in its far tail.",
  tukey: "R’s studentized range gives few digits in its far tail.",
  "mann-whitney":
    "With ties or from 50 values, R finds the estimate and interval by an approximate search. It also misses ties between differences that are equal only as decimals.",
};
