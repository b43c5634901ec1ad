import type { RCode } from "../../report/blocks";
import { rCode, rSamples, rVector } from "../shared/present/r-code";
import { R_DRAWS_ITS_OWN, rSeed } from "../shared/present/simulation";
import type { SamplingOutcome } from "./compute";
import type { Options } from "./declaration";

export function inR({ values, detail }: SamplingOutcome, { repeats, replace, confidence, seed }: Options): RCode {
  return rCode(
    () => [
      ...rSamples(detail.selection),
      "v <- s[[1]]",
      "sigma <- sqrt(mean((v - mean(v))^2))",
      rSeed(seed),
      `t(sapply(${rVector(values.sizes.map(({ size }) => size))}, function(n) {`,
      `  r <- replicate(${repeats}, { w <- sample(v, n${replace ? ", replace = TRUE" : ""}); c(mean(w), sd(w)) })`,
      `  covered <- abs(r[1, ] - mean(v)) <= qt((1 + ${confidence}) / 2, n - 1) * r[2, ] / sqrt(n)`,
      "  c(size = n, mean = mean(v), sem = sigma / sqrt(n), sdOfMeans = sd(r[1, ]), coverage = mean(covered))",
      "}))",
    ],
    R_DRAWS_ITS_OWN,
  );
}
