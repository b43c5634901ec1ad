import type { Alternative } from "./distributions/distribution";
import { standardNormal } from "./distributions/normal";

/** The null distribution of a rank statistic, which is symmetric on 0 to `most`. */
export interface RankNull {
  most: number;
  /** P(statistic ≤ value). */
  atMost(value: number): number;
  /** The least whole value whose `atMost` reaches this probability. */
  quantile(probability: number): number;
}

/** From the number of ways to reach each value of the lower half. */
function tabulated(ways: Float64Array, most: number, total: number): RankNull {
  const cumulative = new Float64Array(ways.length);
  for (let value = 0, sum = 0; value < ways.length; value++) cumulative[value] = (sum += ways[value]) / total;
  const atMost = (value: number): number => (value < 0 ? 0 : value < ways.length ? cumulative[value] : 1 - atMost(most - value - 1));
  const quantile = (probability: number): number => {
    let value = 0;
    while (value < most && atMost(value) < probability * (1 - 1e-12)) value++;
    return value;
  };
  return { most, atMost, quantile };
}

/** Mann and Whitney's U: the coefficients of the Gaussian binomial, Π (1 − q^(n+i)) / (1 − q^i) (Harding 1984). */
export function exactMannWhitney(m: number, n: number): RankNull {
  const ways = new Float64Array(Math.floor((m * n) / 2) + 1);
  ways[0] = 1;
  let total = 1;
  for (let i = 1; i <= m; i++) {
    for (let u = ways.length - 1; u >= n + i; u--) ways[u] -= ways[u - n - i];
    for (let u = i; u < ways.length; u++) ways[u] += ways[u - i];
    total = (total * (n + i)) / i;
  }
  return tabulated(ways, m * n, total);
}

/** Wilcoxon's V: the coefficients of Π (1 + q^i). */
export function exactSignedRank(n: number): RankNull {
  const most = (n * (n + 1)) / 2;
  const ways = new Float64Array(Math.floor(most / 2) + 1);
  ways[0] = 1;
  for (let i = 1; i <= n; i++) for (let v = ways.length - 1; v >= i; v--) ways[v] += ways[v - i];
  return tabulated(ways, most, 2 ** n);
}

/** The normal approximation, with a continuity correction. */
function approximate(most: number, variance: number): RankNull {
  const sd = Math.sqrt(Math.max(0, variance));
  return {
    most,
    atMost: (value) => standardNormal.below((value + 0.5 - most / 2) / sd),
    quantile: (probability) => Math.ceil(most / 2 - 0.5 + sd * standardNormal.quantile(probability)),
  };
}

/** `ties` is Σ(t³ − t). */
export function approximateMannWhitney(m: number, n: number, ties: number): RankNull {
  return approximate(m * n, ((m * n) / 12) * (m + n + 1 - ties / ((m + n) * (m + n - 1))));
}

export function approximateSignedRank(n: number, ties: number): RankNull {
  return approximate((n * (n + 1)) / 2, (n * (n + 1) * (2 * n + 1)) / 24 - ties / 48);
}

export function rankP({ most, atMost }: RankNull, statistic: number, alternative: Alternative): number {
  if (alternative === "two-sided") return Math.min(1, 2 * atMost(Math.min(statistic, most - statistic)));
  return atMost(alternative === "less" ? statistic : most - statistic);
}
