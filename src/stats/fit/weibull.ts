import { extent } from "../describe";
import { rootOfIncreasing } from "../root";
import { type Fit, POSITIVE } from "./likelihood";
import type { Logs } from "./logs";

const TERMS = 14;
/** How far, as a share of k, a series is used from the k that it was taken at. A row's error is under this to the power `TERMS`. */
const REACH = 0.08;

/** The Taylor coefficients in δ of the mean of exp(k(1 + δ)(z − top)). */
function seriesAt(k: number, logs: Float64Array, top: number): Float64Array {
  const sums = new Float64Array(TERMS);
  for (let i = 0; i < logs.length; i++) {
    const u = k * (logs[i] - top);
    const square = u * u;
    for (let j = 0, term = Math.exp(u); j < TERMS; j += 2, term *= square) {
      sums[j] += term;
      sums[j + 1] += term * u;
    }
  }
  for (let j = 0, divisor = logs.length; j < TERMS; divisor *= ++j) sums[j] /= divisor;
  return sums;
}

/**
 * K(k) = ln mean exp(kz) and its slope, for the centred logs z. The Weibull has no sufficient statistic,
 * but one pass over the rows gives K to full precision for every k near one, so a few passes serve a whole profile.
 */
function cumulantFunction({ relative, spread }: Logs): (k: number) => { value: number; slope: number } {
  const [, top] = extent(relative);
  const known: { centre: number; series: Float64Array }[] = [];
  return (k) => {
    let near = known.find(({ centre }) => Math.abs(k / centre - 1) <= REACH);
    if (!near) known.push((near = { centre: k, series: seriesAt(k, relative, top) }));
    const delta = k / near.centre - 1;
    let [total, derivative] = [0, 0];
    for (let j = TERMS - 1; j >= 0; j--) [total, derivative] = [total * delta + near.series[j], derivative * delta + total];
    return { value: Math.log(total) + k * (top - spread.mean), slope: derivative / total / near.centre + top - spread.mean };
  };
}

export function fitWeibull(logs: Logs): Fit {
  const { n, sd } = logs.spread;
  const cumulant = cumulantFunction(logs);
  const solve = (f: (k: number) => number, guess: number): number =>
    guess * Math.exp(rootOfIncreasing((u) => f(guess * Math.exp(u)), 0, REACH * 0.9, 1e-14));
  // With v the log of the scale less the mean log, a row's log-likelihood is on average this, less the mean log.
  const logLikAt = (k: number, v: number): number => Math.log(k) - k * v - Math.exp(cumulant(k).value - k * v);
  const bestV = (k: number): number => cumulant(k).value / k;
  const shape = solve((k) => k * cumulant(k).slope - 1, Math.PI / Math.sqrt(6) / sd);
  const shapeGiven = (v: number): number =>
    solve((k) => {
      const { value, slope } = cumulant(k);
      return k * (v + (slope - v) * Math.exp(Math.min(600, value - k * v))) - 1;
    }, shape);
  const top = logLikAt(shape, bestV(shape));
  const scale = Math.exp(logs.centre + bestV(shape));
  const scaleDrop = (value: number): number => {
    const v = bestV(shape) + Math.log(value) - Math.log(scale);
    return n * (top - logLikAt(shapeGiven(v), v));
  };
  return {
    logLik: n * (top - logs.centre),
    parameters: [
      {
        name: "shape",
        estimate: shape,
        scale: (0.8 * shape) / Math.sqrt(n),
        range: POSITIVE,
        drop: (k) => n * (top - logLikAt(k, bestV(k))),
      },
      { name: "scale", estimate: scale, scale: scale / shape / Math.sqrt(n), range: POSITIVE, drop: scaleDrop },
    ],
  };
}
