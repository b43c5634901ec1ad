import betaln from "@stdlib/math-base-special-betaln";
import type { Distribution } from "./distribution";
import { incompleteBeta } from "./incomplete-beta";
import { standardNormal } from "./normal";
import { positiveQuantiles } from "./positive-quantile";

/** The series of √(s/2 ÷ sinh(s/2)) in s². */
const SERIES = [1, -1 / 48, 1 / 2560, -61 / 7741440, 1261 / 7431782400];

/**
 * P(|T| > x) for many degrees of freedom, where s = log(1 + x²/df) is small: a short sum of incomplete gamma functions
 * (DiDonato and Morris 1992), over the same sum at x = 0.
 */
function outsideOfMany(s: number, df: number): number {
  const rate = df / 2 - 0.25;
  const u = rate * s;
  let tail = 2 * standardNormal.above(Math.sqrt(2 * u));
  let edge = Math.exp(-u) * Math.sqrt(u / Math.PI);
  let whole = 1;
  let tails = 0;
  let wholes = 0;
  for (let power = 0; power < 2 * SERIES.length; power++) {
    if (power % 2 === 0) {
      tails += SERIES[power >> 1] * tail;
      wholes += SERIES[power >> 1] * whole;
    }
    tail = ((power + 0.5) * tail + edge) / rate;
    whole *= (power + 0.5) / rate;
    edge *= s;
  }
  return tails / wholes;
}

/** P(|T| > x), for x ≥ 0. */
export function twoSidedT(x: number, df: number): number {
  if (df >= 100 && df < Infinity && x * x < 0.2 * df) return outsideOfMany(Math.log1p((x * x) / df), df);
  // The first term of the expansion, where x² would overflow.
  if (x > 1e100) return Math.exp((df / 2) * (Math.log(df) - 2 * Math.log(x)) - betaln(df / 2, 0.5)) / (df / 2);
  return incompleteBeta(df / (df + x * x), (x * x) / (df + x * x), df / 2, 0.5);
}

export function studentT(df: number): Distribution {
  const outside = (x: number): number => twoSidedT(x, df);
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
