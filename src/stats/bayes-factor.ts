import { integrate } from "./integrate";

/**
 * ln BF₁₀ of a t statistic under a Cauchy prior on the effect (Rouder et al. 2009, equation 1).
 * `effectiveN` is n for one sample, and n₁n₂ / (n₁ + n₂) for two.
 */
export function logJzsBayesFactor(t: number, df: number, effectiveN: number, priorScale: number = Math.SQRT1_2): number {
  const ratio = Math.min((t * t) / df, 1e200);
  // Over u = ln g, with g inverse-gamma(1/2, scale²/2).
  const logIntegrand = (u: number): number => {
    const widening = effectiveN * Math.exp(u);
    const gain = Math.log1p((ratio * (widening / (1 + widening))) / (1 + ratio / (1 + widening)));
    const prior = Math.log(priorScale / Math.sqrt(2 * Math.PI)) - u / 2 - (priorScale * priorScale * Math.exp(-u)) / 2;
    return -Math.log1p(widening) / 2 + ((df + 1) / 2) * gain + prior;
  };
  const top = Math.log1p((ratio * df) / effectiveN) + 36;
  const points = Array.from({ length: Math.ceil((top + 8) / 4) + 1 }, (_, index) => 4 * index - 8);
  const peak = Math.max(...points.map(logIntegrand));
  return peak + Math.log(integrate((u) => Math.exp(logIntegrand(u) - peak), points, 1e-9));
}
