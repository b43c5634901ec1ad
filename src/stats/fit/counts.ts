import { sum } from "../describe";
import { logBinomialTerm } from "../distributions/binomial";
import { devianceTerm, stirlingError } from "../distributions/incomplete-gamma";
import { type Fit, POSITIVE } from "./likelihood";

/** The trials behind each count, or one number for them all. */
export type Trials = Float64Array | number;

const REMEMBERED = 4096;

const deviance = (observed: number, expected: number): number => (observed === 0 ? expected : devianceTerm(observed, expected));

/** The sum of `f` over some counts, working it out once for each of the small ones. */
function sumOverCounts(counts: Float64Array, f: (count: number) => number): number {
  const times = new Int32Array(REMEMBERED);
  let [total, largest] = [0, -1];
  for (let i = 0; i < counts.length; i++) {
    if (counts[i] >= REMEMBERED) total += f(counts[i]);
    else if (times[counts[i]]++ === 0) largest = Math.max(largest, counts[i]);
  }
  for (let count = 0; count <= largest; count++) if (times[count] > 0) total += times[count] * f(count);
  return total;
}

export function fitPoisson(counts: Float64Array): Fit {
  const [n, total] = [counts.length, sum(counts)];
  const lambda = total / n;
  const logTerm = (x: number): number => -deviance(x, lambda) - (x === 0 ? 0 : stirlingError(x) + 0.5 * Math.log(2 * Math.PI * x));
  return {
    logLik: sumOverCounts(counts, logTerm),
    parameters: [
      { name: "lambda", estimate: lambda, scale: Math.sqrt(total + 1) / n, range: POSITIVE, drop: (value) => deviance(total, n * value) },
    ],
  };
}

export function fitBinomial(counts: Float64Array, trials: Trials): Fit {
  const [hits, tries] = [sum(counts), typeof trials === "number" ? trials * counts.length : sum(trials)];
  const [p, q] = [hits / tries, (tries - hits) / tries];
  let logLik = 0;
  if (typeof trials === "number") logLik = sumOverCounts(counts, (x) => logBinomialTerm(x, trials, p, q));
  else for (let i = 0; i < counts.length; i++) logLik += logBinomialTerm(counts[i], trials[i], p, q);
  const drop = (value: number): number => deviance(hits, tries * value) + deviance(tries - hits, tries * (1 - value));
  return { logLik, parameters: [{ name: "prob", estimate: p, scale: Math.sqrt(tries * p * q + 1) / tries, range: [0, 1], drop }] };
}

/** Pearson's χ² for the spread of counts about one rate: a binomial's where there are trials, or else a Poisson's. */
export function dispersion(counts: Float64Array, rate: number, trials?: Trials): number {
  let total = 0;
  for (let i = 0; i < counts.length; i++) {
    const expected = rate * (typeof trials === "object" ? trials[i] : (trials ?? 1));
    if (expected > 0) total += (counts[i] - expected) ** 2 / expected;
  }
  return trials === undefined || total === 0 ? total : total / (1 - rate);
}
