import type { Distribution } from "./distribution";
import { betaTerm, incompleteBeta } from "./incomplete-beta";
import { positiveQuantiles } from "./positive-quantile";

const shareOf = (odds: number): number => (odds > 1 ? 1 / (1 + 1 / odds) : odds / (1 + odds));

export function beta(a: number, b: number): Distribution {
  // Solving for the odds keeps the digits of a quantile near either end.
  const odds = positiveQuantiles(
    {
      below: (ratio) => incompleteBeta(shareOf(ratio), 1 / (1 + ratio), a, b),
      above: (ratio) => incompleteBeta(1 / (1 + ratio), shareOf(ratio), b, a),
    },
    a / b,
  );
  const atEnd = (near: number, far: number): number => (near < 1 ? Infinity : near === 1 ? far : 0);
  return {
    density: (x) => (x < 0 || x > 1 ? 0 : x === 0 ? atEnd(a, b) : x === 1 ? atEnd(b, a) : betaTerm(x, 1 - x, a, b) / (x * (1 - x))),
    below: (x) => (x <= 0 ? 0 : x >= 1 ? 1 : incompleteBeta(x, 1 - x, a, b)),
    above: (x) => (x <= 0 ? 1 : x >= 1 ? 0 : incompleteBeta(1 - x, x, b, a)),
    quantile: (probability) => shareOf(odds.quantile(probability)),
    upperQuantile: (probability) => shareOf(odds.upperQuantile(probability)),
  };
}
