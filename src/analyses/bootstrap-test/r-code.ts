import type { RCode } from "../../report/blocks";
import { rCode, rSamples } from "../shared/present/r-code";
import { R_DRAWS_ITS_OWN, rNullP, rSeed } from "../shared/present/simulation";
import type { BootstrapTestOutcome } from "./compute";
import type { Options } from "./declaration";

export function inR({ detail: { selection, tested } }: BootstrapTestOutcome, { mu, alternative, resamples, seed }: Options): RCode {
  return rCode(
    () => [
      ...rSamples(selection),
      selection.paired && "s <- list(s[[1]] - s[[2]])",
      `gap <- function(s) mean(s[[1]])${tested.length > 1 ? " - mean(s[[2]])" : ""}`,
      "se <- function(s) sqrt(sum(sapply(s, function(v) var(v) / length(v))))",
      `observed <- ${mu === 0 ? "gap(s)" : `(gap(s) - ${mu < 0 ? `(${mu})` : mu})`} / se(s)`,
      rSeed(seed),
      `null <- replicate(${resamples}, { r <- lapply(s, function(v) sample(v - mean(v), replace = TRUE)); gap(r) / se(r) })`,
      "null[is.nan(null)] <- 0",
      ...rNullP(alternative, "gap(s), t = observed"),
    ],
    R_DRAWS_ITS_OWN,
  );
}
