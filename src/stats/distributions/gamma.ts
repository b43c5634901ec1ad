import type { Distribution } from "./distribution";
import { incompleteGamma, poissonTerm } from "./incomplete-gamma";
import { positiveQuantiles } from "./positive-quantile";

export function gamma(shape: number, rate: number): Distribution {
  const tails = {
    below: (x: number) => incompleteGamma(shape, x * rate).below,
    above: (x: number) => incompleteGamma(shape, x * rate).above,
  };
  const atZero = shape < 1 ? Infinity : shape === 1 ? rate : 0;
  return {
    density: (x) => (x < 0 ? 0 : x === 0 ? atZero : (poissonTerm(shape, x * rate) * shape) / x),
    ...tails,
    ...positiveQuantiles(tails, shape / rate),
  };
}

export function chiSquare(df: number): Distribution {
  return gamma(df / 2, 0.5);
}
