import digamma from "@stdlib/math-base-special-digamma";
import type { Moments } from "../describe";
import { devianceTerm, stirlingError } from "../distributions/incomplete-gamma";
import { rootOfIncreasing } from "../root";
import { type Fit, POSITIVE } from "./likelihood";
import type { Logs } from "./logs";

// Each of these families has sufficient statistics, so a profile never returns to the rows.

export function fitNormal({ n, mean, sd: sampleSd }: Moments, names: readonly string[] = ["mean", "sd"]): Fit {
  const sd = sampleSd * Math.sqrt((n - 1) / n);
  return {
    logLik: -n * (Math.log(sd) + (1 + Math.log(2 * Math.PI)) / 2),
    parameters: [
      {
        name: names[0],
        estimate: mean,
        scale: sd / Math.sqrt(n),
        range: [-Infinity, Infinity],
        drop: (value) => (n / 2) * Math.log1p(((value - mean) / sd) ** 2),
      },
      {
        name: names[1],
        estimate: sd,
        scale: sd / Math.sqrt(2 * n),
        range: POSITIVE,
        drop: (value) => (n / 2) * devianceTerm(1, (sd / value) ** 2),
      },
    ],
  };
}

export function fitLognormal({ spread, centre }: Logs): Fit {
  const { logLik, parameters } = fitNormal({ ...spread, mean: centre }, ["meanlog", "sdlog"]);
  return { logLik: logLik - spread.n * centre, parameters };
}

export function fitExponential({ n, mean }: Moments): Fit {
  const drop = (rate: number): number => n * devianceTerm(1, rate * mean);
  return {
    logLik: -n * (1 + Math.log(mean)),
    parameters: [{ name: "rate", estimate: 1 / mean, scale: 1 / mean / Math.sqrt(n), range: POSITIVE, drop }],
  };
}

/** ln a − ψ(a), from its series where the two would cancel (DLMF 5.11.2). */
function digammaGap(a: number): number {
  return a < 200 ? Math.log(a) - digamma(a) : (0.5 + (1 / 12 - 1 / (120 * a * a)) / a) / a;
}

export function fitGamma({ n, mean }: Moments, { gap, centre }: Logs): Fit {
  /** `matched` is the shape at which the rate would give the data's mean. */
  const logLikAt = (a: number, matched: number): number =>
    0.5 * Math.log(a / (2 * Math.PI)) - stirlingError(a) - a * gap - devianceTerm(a, matched);
  const shape = Math.exp(rootOfIncreasing((u) => gap - digammaGap(Math.exp(u)), Math.log(0.5 / gap), 0.5, 1e-15));
  const shapeGiven = (matched: number): number =>
    matched * Math.exp(rootOfIncreasing((u) => u + gap - digammaGap(matched * Math.exp(u)), 0, 0.5, 1e-15));
  const top = logLikAt(shape, shape);
  const share = Math.sqrt(2 / n);
  return {
    logLik: n * (top - centre),
    parameters: [
      { name: "shape", estimate: shape, scale: shape * share, range: POSITIVE, drop: (a) => n * (top - logLikAt(a, a)) },
      {
        name: "rate",
        estimate: shape / mean,
        scale: (shape / mean) * share,
        range: POSITIVE,
        drop: (rate) => n * (top - logLikAt(shapeGiven(rate * mean), rate * mean)),
      },
    ],
  };
}
