import { incompleteBeta } from "./incomplete-beta";
import { incompleteGamma, poissonTerm } from "./incomplete-gamma";

/** The mean of `f` over a Poisson count, summed outward from the mode until the terms no longer tell. */
function poissonMean(lambda: number, f: (count: number) => number): number {
  // The terms form a bell about √λ wide, and a sum over every few of them is as exact as one over all.
  const stride = lambda < 1000 ? 1 : Math.floor(Math.sqrt(lambda) / 8);
  const mode = Math.floor(lambda);
  let total = 0;
  for (const step of [stride, -stride]) {
    for (let count = step > 0 ? mode : mode + step; count >= 0; count += step) {
      const weight = poissonTerm(count, lambda);
      const term = weight * f(count);
      total += term;
      if (weight === 0 || !(term >= total * 1e-17)) break;
    }
  }
  return Math.min(1, total * stride);
}

/** A Poisson mixture of beta distributions (Abramowitz and Stegun 26.6.20), each tail summed on its own. */
export function noncentralF(df1: number, df2: number, ncp: number): { below(f: number): number; above(f: number): number } {
  const [a, b] = [df1 / 2, df2 / 2];
  const share = (f: number): number => 1 / (1 + b / (a * f));
  const rest = (f: number): number => 1 / (1 + (a * f) / b);
  return {
    below: (f) => (f <= 0 ? 0 : poissonMean(ncp / 2, (count) => incompleteBeta(share(f), rest(f), a + count, b))),
    above: (f) => (f <= 0 ? 1 : poissonMean(ncp / 2, (count) => incompleteBeta(rest(f), share(f), b, a + count))),
  };
}

/** The same mixture of central χ² distributions (Abramowitz and Stegun 26.4.25). */
export function noncentralChiSquare(df: number, ncp: number): { below(x: number): number; above(x: number): number } {
  const tail = (side: "below" | "above") => (x: number) => poissonMean(ncp / 2, (count) => incompleteGamma(df / 2 + count, x / 2)[side]);
  return { below: tail("below"), above: tail("above") };
}
