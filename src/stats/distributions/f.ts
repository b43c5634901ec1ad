import betaln from "@stdlib/math-base-special-betaln";
import type { Distribution } from "./distribution";
import { incompleteBeta } from "./incomplete-beta";
import { positiveQuantiles } from "./positive-quantile";

export function fisherF(df1: number, df2: number): Distribution {
  const [a, b] = [df1 / 2, df2 / 2];
  const shares = (x: number): [number, number] => [1 / (1 + b / (a * x)), 1 / (1 + (a * x) / b)];
  const tails = {
    below: (x: number) => (x <= 0 ? 0 : incompleteBeta(shares(x)[0], shares(x)[1], a, b)),
    above: (x: number) => (x <= 0 ? 1 : incompleteBeta(shares(x)[1], shares(x)[0], b, a)),
  };
  const atZero = df1 < 2 ? Infinity : df1 === 2 ? 1 : 0;
  return {
    density: (x) =>
      x < 0 ? 0 : x === 0 ? atZero : Math.exp(-a * Math.log1p(b / (a * x)) - b * Math.log1p((a * x) / b) - betaln(a, b)) / x,
    ...tails,
    ...positiveQuantiles(tails, 1),
  };
}
