import { integrate, integrateBell } from "../integrate";
import { stirlingError } from "./incomplete-gamma";
import { standardNormal } from "./normal";

/**
 * T = (Z + ncp) / S, with S² a χ² over its df, so P(T ≤ t) is the mean of Φ(tS − ncp).
 * Integrating over log S holds for any df and ncp, where the usual series loses digits.
 */
function below(t: number, df: number, ncp: number): number {
  const half = df / 2;
  const logScale = 0.5 * Math.log(df / Math.PI) - stirlingError(half);
  const integrand = (u: number): number =>
    Math.exp(logScale + half * (2 * u - Math.expm1(2 * u))) * standardNormal.below(t - ncp + t * Math.expm1(u));
  // Nearly always the integrand is one smooth bell about 0, which takes a tenth of the work.
  if (df >= 20 && t * t < 8 * df && Math.abs(t - ncp) < 8)
    return Math.min(1, integrateBell(integrand, 0.5 / Math.sqrt(2 * df + 2 * t * t + 40)));
  const width = 1 / Math.sqrt(2 * df);
  const [low, high] = [-38 * width - 700 / df, Math.log1p(38 * width)];
  // Φ steps from 0 to 1 where tS = ncp, over a stretch of about 1 / ncp.
  const step = ncp / t > 0 ? [-8, 0, 8].map((reach) => Math.log(ncp / t) + reach / Math.max(2, Math.abs(ncp))) : [];
  const inner = [...[-20, -7, -2, 2, 7].map((reach) => reach * width), ...step].filter((u) => u > low && u < high);
  return Math.min(1, integrate(integrand, [low, ...inner.sort((a, b) => a - b), high]));
}

export function noncentralT(df: number, ncp: number): { below(t: number): number; above(t: number): number } {
  return { below: (t) => below(t, df, ncp), above: (t) => below(-t, df, -ncp) };
}
