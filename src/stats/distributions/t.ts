import betaln from "@stdlib/math-base-special-betaln";
import type { Distribution } from "./distribution";
import { incompleteBeta } from "./incomplete-beta";
import { positiveQuantiles } from "./positive-quantile";

export function studentT(df: number): Distribution {
  // P(|T| > x), from the first term of its expansion where x² would overflow.
  const outside = (x: number): number =>
    x > 1e100
      ? Math.exp((df / 2) * (Math.log(df) - 2 * Math.log(x)) - betaln(df / 2, 0.5)) / (df / 2)
      : incompleteBeta(df / (df + x * x), (x * x) / (df + x * x), df / 2, 0.5);
  const inside = (x: number): number => (x > 1e100 ? 1 : incompleteBeta((x * x) / (df + x * x), df / (df + x * x), 0.5, df / 2));
  const above = (x: number): number => (x >= 0 ? outside(x) / 2 : 0.5 + inside(-x) / 2);
  const size = positiveQuantiles({ below: inside, above: outside }, 2);
  const upperQuantile = (p: number): number => (p <= 0.5 ? size.upperQuantile(2 * p) : -size.upperQuantile(2 * (1 - p)));
  return {
    density: (x) => Math.exp(-((df + 1) / 2) * Math.log1p((x * x) / df) - betaln(df / 2, 0.5)) / Math.sqrt(df),
    below: (x) => above(-x),
    above,
    quantile: (p) => 0 - upperQuantile(p),
    upperQuantile,
  };
}
