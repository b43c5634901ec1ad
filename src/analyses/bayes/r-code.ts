import type { RCode } from "../../report/blocks";
import { rCode, rTallies } from "../shared/present/r-code";
import type { BayesOutcome } from "./compute";

export function inR({ values, detail: { tallies, prior } }: BayesOutcome, confidence: number): RCode {
  const tails = `c(${[-1, 1].map((side) => Number(((1 + side * confidence) / 2).toPrecision(12))).join(", ")})`;
  const two = values.posteriors.length === 2;
  if ("beta" in prior) {
    return rCode(() => [
      ...rTallies(tallies),
      `a <- ${prior.beta[0]} + x; b <- ${prior.beta[1]} + n - x`,
      `cbind(mean = a / (a + b), t(mapply(function(a, b) qbeta(${tails}, a, b), a, b)))`,
      two && "integrate(function(u) pbeta(qbeta(u, a[1], b[1]), a[2], b[2]), 0, 1)",
      two && "100 * diff(rev(a / (a + b))) # percentage points",
    ]);
  }
  const ends = values.posteriors.flatMap(({ mean, sd }) => [Math.max(0, mean - 12 * sd), Math.min(1, mean + 12 * sd)]);
  const [low, high] = [Math.min(...ends), Math.max(...ends)].map((end) => Number(end.toPrecision(8)));
  return rCode(
    () => [
      ...rTallies(tallies),
      `p <- ${low} + (${high} - ${low}) * ppoints(1e6)`,
      `w <- mapply(function(x, n) { l <- dbinom(x, n, p, log = TRUE) + dnorm(p, ${prior.normal.join(", ")}, log = TRUE); proportions(exp(l - max(l))) }, x, n)`,
      `cbind(mean = colSums(p * w), t(apply(w, 2, function(w) p[findInterval(${tails}, cumsum(w)) + 1])))`,
      two && "sum(w[, 1] * cumsum(w[, 2]))",
      two && "100 * diff(rev(colSums(p * w))) # percentage points",
    ],
    "R sums over a fine grid, so it agrees to about five digits.",
  );
}
