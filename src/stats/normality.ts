import { type Moments, moments } from "./describe";
import { standardNormal } from "./distributions/normal";
import { sorted } from "./order";

/** Royston's approximation is fitted up to this size. */
const MOST_FOR_SHAPIRO_WILK = 5000;
/** Where the formula for the Anderson-Darling p-value ends. A p of this size stands for any smaller one. */
export const LEAST_ANDERSON_DARLING_P = 3.7e-24;

export interface NormalityTest {
  test: "shapiro-wilk" | "anderson-darling";
  statistic: number;
  p: number;
}

/** With the constant first. */
function polynomial(x: number, ...coefficients: number[]): number {
  return coefficients.reduceRight((value, coefficient) => value * x + coefficient, 0);
}

/** The weights of the upper half of the order statistics, the largest first (Royston 1992). */
function shapiroWilkWeights(n: number): number[] {
  if (n === 3) return [Math.SQRT1_2];
  const scores = Array.from({ length: n >> 1 }, (_, i) => standardNormal.upperQuantile((i + 0.625) / (n + 0.25)));
  const squares = (half: number[]): number => 2 * half.reduce((total, value) => total + value * value, 0);
  const u = 1 / Math.sqrt(n);
  const norm = Math.sqrt(squares(scores));
  const outer = [polynomial(u, scores[0] / norm, 0.221157, -0.147981, -2.07119, 4.434685, -2.706056)];
  if (n > 5) outer.push(polynomial(u, scores[1] / norm, 0.042981, -0.293762, -1.752461, 5.682633, -3.582633));
  const inner = scores.slice(outer.length);
  const factor = Math.sqrt((1 - squares(outer)) / squares(inner));
  return [...outer, ...inner.map((score) => score * factor)];
}

function shapiroWilkP(w: number, n: number): number {
  if (n === 3) return Math.max(0, Math.min(1, (6 / Math.PI) * Math.asin(Math.sqrt(w)) - 2));
  const shortfall = Math.log(1 - w);
  if (n > 11) {
    const size = Math.log(n);
    const centre = polynomial(size, -1.5861, -0.31082, -0.083751, 0.0038915);
    return standardNormal.above((shortfall - centre) / Math.exp(polynomial(size, -0.4803, -0.082676, 0.0030302)));
  }
  const transformed = -Math.log(Math.max(0, 0.459 * n - 2.273 - shortfall));
  const centre = polynomial(n, 0.544, -0.39978, 0.025054, -0.0006714);
  return standardNormal.above((transformed - centre) / Math.exp(polynomial(n, 1.3822, -0.77857, 0.062767, -0.0020322)));
}

function shapiroWilk(ascending: Float64Array, { n, sd }: Moments): NormalityTest {
  const slope = shapiroWilkWeights(n).reduce((total, weight, i) => total + (weight * (ascending[n - 1 - i] - ascending[i])) / sd, 0);
  const statistic = Math.min(1, (slope * slope) / (n - 1));
  return { test: "shapiro-wilk", statistic, p: shapiroWilkP(statistic, n) };
}

/** For a normal with estimated mean and SD (D'Agostino and Stephens 1986). */
function andersonDarlingP(statistic: number, n: number): number {
  const a = statistic * polynomial(1 / n, 1, 0.75, 2.25);
  if (a < 0.2) return -Math.expm1(polynomial(a, -13.436, 101.14, -223.73));
  if (a < 0.34) return -Math.expm1(polynomial(a, -8.318, 42.796, -59.938));
  if (a < 0.6) return Math.exp(polynomial(a, 0.9177, -4.279, -1.38));
  return a < 10 ? Math.exp(polynomial(a, 1.2937, -5.709, 0.0186)) : LEAST_ANDERSON_DARLING_P;
}

/** log Φ and its first three Taylor coefficients at z. */
function logBelowSeries(z: number): number[] {
  // Past 37 the tail underflows. Mills' ratio gives its logarithm, and there the higher terms are nothing.
  if (z < -37) return [(-z * z) / 2 - Math.log(-z * Math.sqrt(2 * Math.PI)) + Math.log1p((3 / (z * z) - 1) / (z * z)), -z - 1 / z, -0.5, 0];
  const below = standardNormal.below(z);
  const first = standardNormal.density(z) / below;
  const second = -first * (z + first);
  return [Math.log(below), first, second / 2, (-second * (z + 2 * first) - first) / 6];
}

/** Scores this close together share one series, which is then exact to rounding. */
const SERIES_REACH = 5e-4;

function andersonDarling(ascending: Float64Array, { n, mean, sd }: Moments): NormalityTest {
  let statistic = 0;
  for (let i = 0; i < n;) {
    const centre = (ascending[i] - mean) / sd + SERIES_REACH;
    const [low, high] = [logBelowSeries(centre), logBelowSeries(-centre)];
    do {
      const step = (ascending[i] - mean) / sd - centre;
      const logBelow = low[0] + step * (low[1] + step * (low[2] + step * low[3]));
      const logAbove = high[0] - step * (high[1] - step * (high[2] - step * high[3]));
      const weight = (2 * i + 1) / n;
      statistic -= 1 + weight * logBelow + (2 - weight) * logAbove;
    } while (++i < n && (ascending[i] - mean) / sd - centre <= SERIES_REACH);
  }
  return { test: "anderson-darling", statistic, p: andersonDarlingP(statistic, n) };
}

/** Needs three values or more, not all the same. */
export function normalityTest(values: Float64Array, spread: Moments = moments(values)): NormalityTest {
  return (values.length <= MOST_FOR_SHAPIRO_WILK ? shapiroWilk : andersonDarling)(sorted(values), spread);
}
