import { rootOfIncreasing } from "../root";
import type { Distribution } from "./distribution";

type Tails = Pick<Distribution, "below" | "above">;

/** Both quantile functions of a distribution on (0, ∞), solved in log x on whichever tail is the smaller. */
export function positiveQuantiles(tails: Tails, typical: number): Pick<Distribution, "quantile" | "upperQuantile"> {
  const solve = (below: number, above: number): number => {
    if (below <= 0 || above <= 0) return below <= 0 ? 0 : Infinity;
    const logRatio = (a: number, b: number): number => Math.max(-800, Math.min(800, Math.log(a) - Math.log(b)));
    const gap = (u: number): number =>
      below < above ? logRatio(tails.below(Math.exp(u)), below) : logRatio(above, tails.above(Math.exp(u)));
    return Math.exp(rootOfIncreasing(gap, Math.log(typical), 0.25, 1e-15));
  };
  return {
    quantile: (probability) => solve(probability, 1 - probability),
    upperQuantile: (probability) => solve(1 - probability, probability),
  };
}
