import { logBinomialTerm } from "./binomial";
import { type Discrete, discrete } from "./discrete";

/** The white balls among `k` drawn, without replacement, from `m` white and `n` black. */
export function hypergeometric(m: number, n: number, k: number): Discrete {
  const [least, most] = [Math.max(0, k - n), Math.min(k, m)];
  const mode = Math.max(least, Math.min(most, Math.floor(((k + 1) * (m + 1)) / (m + n + 2))));
  // A ratio of binomial terms at any common chance. At this one, none of them is far out.
  const [p, q] = [k / (m + n), (m + n - k) / (m + n)];
  const density = (x: number): number => {
    if (!Number.isInteger(x) || x < least || x > most) return 0;
    return least === most ? 1 : Math.exp(logBinomialTerm(x, m, p, q) + logBinomialTerm(k - x, n, p, q) - logBinomialTerm(k, m + n, p, q));
  };
  return discrete({ support: [least, most], mode, density }, (x) => ((m - x) * (k - x)) / ((x + 1) * (n - k + x + 1)));
}
