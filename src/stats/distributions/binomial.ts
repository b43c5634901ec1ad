import { type Discrete, discrete } from "./discrete";
import { devianceTerm, stirlingError } from "./incomplete-gamma";

/** The log probability of x successes, by the saddle-point form (Loader 2000). It takes q = 1 − p too, to keep the digits of both. */
export function logBinomialTerm(x: number, size: number, p: number, q: number): number {
  if (size === 0) return 0;
  if (x === 0) return size * (p < q ? Math.log1p(-p) : Math.log(q));
  if (x === size) return size * (q < p ? Math.log1p(-q) : Math.log(p));
  const stirling = stirlingError(size) - stirlingError(x) - stirlingError(size - x);
  return stirling - devianceTerm(x, size * p) - devianceTerm(size - x, size * q) + 0.5 * Math.log(size / (2 * Math.PI * x * (size - x)));
}

/** The successes in `size` trials, each with the chance `prob`. */
export function binomial(size: number, prob: number): Discrete {
  const [least, most] = [prob === 1 ? size : 0, prob === 0 ? 0 : size];
  const density = (x: number): number =>
    Number.isInteger(x) && x >= least && x <= most ? Math.exp(logBinomialTerm(x, size, prob, 1 - prob)) : 0;
  const mode = Math.min(size, Math.floor((size + 1) * prob));
  return discrete({ support: [least, most], mode, density }, (x) => ((size - x) * prob) / ((x + 1) * (1 - prob)));
}
