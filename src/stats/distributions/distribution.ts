/** A distribution with each tail computed directly, never as one less the other. */
export interface Distribution {
  density(x: number): number;
  /** P(X ≤ x). */
  below(x: number): number;
  /** P(X > x). */
  above(x: number): number;
  /** The x with this probability below it. */
  quantile(probability: number): number;
  /** The x with this probability above it. */
  upperQuantile(probability: number): number;
}

export type Alternative = "two-sided" | "less" | "greater";

/** The p-value of a statistic whose null distribution is continuous. */
export function pValue(distribution: Pick<Distribution, "below" | "above">, statistic: number, alternative: Alternative): number {
  if (alternative === "less") return distribution.below(statistic);
  if (alternative === "greater") return distribution.above(statistic);
  return Math.min(1, 2 * Math.min(distribution.below(statistic), distribution.above(statistic)));
}

/** estimate ± a quantile of a symmetric distribution × se. A one-sided interval is open at one end. */
export function symmetricInterval(
  distribution: Distribution,
  estimate: number,
  se: number,
  confidence: number,
  alternative: Alternative = "two-sided",
): [number, number] {
  const reach = se * distribution.upperQuantile((1 - confidence) / (alternative === "two-sided" ? 2 : 1));
  return [alternative === "less" ? -Infinity : estimate - reach, alternative === "greater" ? Infinity : estimate + reach];
}
