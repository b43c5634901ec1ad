import { rCall, rSamples, rTestArguments } from "../present/r-code";
import type { Settings, TTestOutcome } from "./compute";

export function rLines({ values: { samples, test }, detail }: TTestOutcome, settings: Settings): string[] {
  const { mu, equivalence } = settings;
  const call = (...more: (string | false)[]): string =>
    rCall(
      "t.test",
      "s[[1]]",
      samples.length === 2 && "s[[2]]",
      test === "paired" && "paired = TRUE",
      test === "student" && "var.equal = TRUE",
      ...more,
    );
  const typed = [
    "with_moments <- function(mean, sd, n) mean + sd * as.vector(scale(seq_len(n)))",
    rCall("s <- list", ...samples.map(({ mean, sd, n }) => `with_moments(${mean}, ${sd}, ${n})`)),
  ];
  const main = call(mu !== 0 && `mu = ${mu}`, ...rTestArguments(settings));
  const data = detail.tested ? rSamples(detail.selection) : typed;
  if (!equivalence) return [...data, main];
  return [
    ...data,
    `above <- ${call(`mu = ${equivalence[0]}`, 'alternative = "greater"')}`,
    `below <- ${call(`mu = ${equivalence[1]}`, 'alternative = "less"')}`,
    `list(test = ${main}, equivalence.p = max(above$p.value, below$p.value))`,
  ];
}
