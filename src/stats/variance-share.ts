import type { FTest } from "./anova";
import type { Interval } from "./describe";
import { chiSquare } from "./distributions/gamma";
import { noncentralChiSquare, noncentralF } from "./distributions/noncentral-f";
import { standardNormal } from "./distributions/normal";
import { rootOfIncreasing } from "./root";

type Tails = { below(x: number): number; above(x: number): number };

/** The noncentralities under which `observed` is just plausible (Steiger 2004). `typical` is near the middle of them. */
function plausibleNoncentralities(family: (ncp: number) => Tails, observed: number, typical: number, confidence: number): Interval {
  const z = standardNormal.upperQuantile((1 - confidence) / 2);
  const root = Math.sqrt(Math.max(0, typical));
  const end = (side: -1 | 1): number => {
    // On the normal scale a tail is nearly linear in the root of the noncentrality, so few steps are needed.
    const gap = (at: number): number => {
      const tail = family(Math.max(0, at) ** 2)[side < 0 ? "above" : "below"](observed);
      return -side * (Math.max(-40, Math.min(40, standardNormal.quantile(tail))) + z);
    };
    return gap(0) >= 0 ? 0 : rootOfIncreasing(gap, Math.max(0, root + side * z), 0.25, 1e-9 * (1 + root)) ** 2;
  };
  return [end(-1), end(1)];
}

/** The interval of the population's partial η², from an F test (Smithson 2003). */
export function etaSquaredInterval({ statistic, df: [df1, df2] }: Omit<FTest, "p">, confidence: number): Interval {
  const size = statistic * df1;
  const tail = (1 - confidence) / 2;
  // So far out, the numerator of F is as good as fixed, and only its denominator varies.
  const ends =
    size < 1e7 + 1e4 * df2
      ? plausibleNoncentralities((ncp) => noncentralF(df1, df2, ncp), statistic, size - df1, confidence)
      : [chiSquare(df2).quantile(tail), chiSquare(df2).upperQuantile(tail)].map((quantile) => (size * quantile) / df2);
  return ends.map((ncp) => 1 / (1 + (df1 + df2 + 1) / ncp)) as Interval;
}

/** The interval of a χ² statistic's noncentrality. */
export function chiSquareNoncentrality(statistic: number, df: number, confidence: number): Interval {
  if (statistic < 1e5 + 100 * df)
    return plausibleNoncentralities((ncp) => noncentralChiSquare(df, ncp), statistic, statistic - df, confidence);
  // So far out, the statistic's root is normal.
  const reach = standardNormal.upperQuantile((1 - confidence) / 2) * Math.sqrt(1 - df / (2 * statistic));
  return [-reach, reach].map((step) => (Math.sqrt(statistic) + step) ** 2 - df + 1) as Interval;
}
