import { rColumn, rVector } from "../present/r-code";
import type { CountValues } from "./compute";
import type { Crosstab } from "./crosstab";

export function rLines({ counts, groups, outcomes, shares, y, by, count: weight }: Crosstab, { fisherP }: CountValues): string[] {
  const factors = y === undefined ? [] : [...(by === undefined ? [] : [[by, groups] as const]), [y, outcomes] as const];
  const index = factors.map(([column, levels]) => `factor(${rColumn(column)}, ${rVector(levels)})`).join(", ");
  const made =
    y === undefined
      ? `rbind(${counts.map(rVector).join(", ")})`
      : weight === undefined
        ? `table(${index})`
        : `tapply(${rColumn(weight)}, list(${index}), sum, default = 0)`;
  const test =
    groups.length > 1
      ? "chisq.test(counts, correct = FALSE)"
      : `chisq.test(c(counts)${shares ? `, p = ${rVector(shares)}, rescale.p = TRUE` : ""})`;
  return [`counts <- ${made}`, fisherP === undefined ? test : `list(${test}, fisher = fisher.test(counts, conf.int = FALSE)$p.value)`];
}
