import type { RCode } from "../../report/blocks";
import { rCode, rSamples } from "../shared/present/r-code";
import { R_DRAWS_ITS_OWN, rNullP, rSeed } from "../shared/present/simulation";
import type { PermutationOutcome } from "./compute";
import type { Options } from "./declaration";

type Detail = PermutationOutcome["detail"];

function shuffledPairs({ nulls }: Detail, { resamples }: Options): string[] {
  return [
    "observed <- cor(s[[1]], s[[2]])",
    ...(nulls.exact
      ? [
          "orders <- function(v) if (length(v) < 2) list(v) else do.call(c, lapply(seq_along(v), function(i) lapply(orders(v[-i]), c, v[i])))",
          "null <- sapply(orders(s[[2]]), cor, s[[1]])",
        ]
      : [`null <- replicate(${resamples}, cor(s[[1]], sample(s[[2]])))`]),
  ];
}

function flippedSigns({ nulls }: Detail, { statistic: f, resamples }: Options): string[] {
  const draw = nulls.chances
    ? [
        "m <- sum(v != 0)",
        `null <- sapply(0:m, function(k) ${f}(rep(c(1, -1, 0), c(k, m - k, length(v) - m))))`,
        "chance <- dbinom(0:m, m, 0.5)",
      ]
    : nulls.exact
      ? [`null <- apply(expand.grid(rep(list(c(-1, 1)), length(v))), 1, function(signs) ${f}(signs * v))`]
      : [`null <- replicate(${resamples}, ${f}(sample(c(-1, 1), length(v), replace = TRUE) * v))`];
  return ["v <- s[[1]] - s[[2]]", `observed <- ${f}(v)`, ...draw];
}

function shuffledGroups({ nulls }: Detail, { statistic: f, resamples }: Options): string[] {
  const draw = nulls.chances
    ? [
        "k <- max(0, m - sum(v == 0)):min(m, sum(v))",
        f === "mean"
          ? "null <- k / m - (sum(v) - k) / (length(v) - m)"
          : "null <- (sign(2 * k - m) - sign(2 * (sum(v) - k) - (length(v) - m))) / 2",
        "chance <- dhyper(k, sum(v), sum(v == 0), m)",
      ]
    : [nulls.exact ? "null <- combn(length(v), m, gap)" : `null <- replicate(${resamples}, gap(sample.int(length(v), m)))`];
  return [
    "v <- unlist(s, use.names = FALSE)",
    "m <- length(s[[1]])",
    `gap <- function(i) ${f}(v[i]) - ${f}(v[-i])`,
    "observed <- gap(1:m)",
    ...draw,
  ];
}

export function inR({ detail }: PermutationOutcome, options: Options): RCode {
  const { selection, xy, nulls } = detail;
  const p = nulls.chances ? "sum(chance[extreme])" : nulls.exact ? "mean(extreme)" : undefined;
  return rCode(
    () => [
      ...rSamples(selection),
      !nulls.exact && rSeed(options.seed),
      ...(xy ? shuffledPairs : selection.paired ? flippedSigns : shuffledGroups)(detail, options),
      ...rNullP(options.alternative, "observed", p),
    ],
    nulls.exact ? undefined : R_DRAWS_ITS_OWN,
  );
}
