import { sorted } from "./order";

/** From this product of the sizes, Kolmogorov's limit is used. */
const EXACT_BELOW = 10_000;

export interface SmirnovTest {
  /** The widest gap between the two empirical distribution functions. */
  statistic: number;
  p: number;
  exact: boolean;
  /** The first value at which the gap is widest, and each sample's share at or below it. */
  at: number;
  shares: [number, number];
}

/** P(K > x) in the limit, by whichever of the two series converges at once. */
function kolmogorovAbove(x: number): number {
  const terms = [1, 2, 3, 4, 5, 6];
  if (x >= 1) return -2 * terms.reduce((total, k) => total + (-1) ** k * Math.exp(-2 * k * k * x * x), 0);
  const sum = terms.reduce((total, k) => total + Math.exp(-(((2 * k - 1) * Math.PI) ** 2) / (8 * x * x)), 0);
  return x > 0 ? 1 - (Math.sqrt(2 * Math.PI) / x) * sum : 1;
}

/**
 * The chance that a random order of the samples opens a gap of `widest` / mn at the end of a run of ties
 * (Schröer and Trenkler 1995). It adds up the paths that do, so a small p keeps its digits.
 */
function exactP(m: number, n: number, widest: number, endsRun: Uint8Array): number {
  const reached = new Float64Array(n + 1);
  for (let i = 0; i <= m; i++) {
    for (let j = i === 0 ? 1 : 0; j <= n; j++) {
      const crosses = endsRun[i + j] === 1 && Math.abs(i * n - j * m) >= widest;
      reached[j] = crosses ? 1 : (i * reached[j] + (j > 0 ? j * reached[j - 1] : 0)) / (i + j);
    }
  }
  return reached[n];
}

export function kolmogorovSmirnov(first: Float64Array, second: Float64Array): SmirnovTest {
  const [a, b] = [sorted(first), sorted(second)];
  const [m, n] = [a.length, b.length];
  const exact = m * n < EXACT_BELOW;
  const endsRun = new Uint8Array(exact ? m + n + 1 : 0);
  let widest = -1;
  let [at, belowA, belowB] = [0, 0, 0];
  for (let i = 0, j = 0; i < m || j < n;) {
    const value = j === n || (i < m && a[i] < b[j]) ? a[i] : b[j];
    while (i < m && a[i] === value) i++;
    while (j < n && b[j] === value) j++;
    if (exact) endsRun[i + j] = 1;
    if (Math.abs(i * n - j * m) <= widest) continue;
    widest = Math.abs(i * n - j * m);
    at = value;
    belowA = i;
    belowB = j;
  }
  const statistic = widest / (m * n);
  const p = exact ? exactP(m, n, widest, endsRun) : kolmogorovAbove(statistic * Math.sqrt((m * n) / (m + n)));
  return { statistic, p, exact, at, shares: [belowA / m, belowB / n] };
}
