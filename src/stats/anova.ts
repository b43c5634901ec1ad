import { type Interval, type Moments, moments } from "./describe";
import { fisherF } from "./distributions/f";
import { plainDot as dot } from "./linear/double-double";
import { pooledSd } from "./t-test";

/** A sum of squares, held as its root so that very large or small data neither overflows nor vanishes. */
export interface Source {
  df: number;
  norm: number;
}

export interface FTest {
  statistic: number;
  df: Interval;
  p: number;
}

export interface Group extends Moments {
  /** The mean less the first group's. It keeps the digits that a mean far from zero loses. */
  offset: number;
}

export function groupsOf(samples: readonly Float64Array[]): Group[] {
  let origin: number | undefined;
  return samples.map((values) => {
    const { n, mean, sd } = moments(values);
    let drift = 0;
    for (let i = 0; i < n; i++) drift += values[i] - mean;
    return { n, mean, sd, offset: mean - (origin ??= mean) + drift / n };
  });
}

/** The root of Σ weight × value². */
export function weightedNorm<Item>(
  items: readonly Item[],
  weight: (item: Item) => number,
  value: (item: Item, index: number) => number,
): number {
  return items.reduce((norm, item, index) => Math.hypot(norm, Math.sqrt(weight(item)) * value(item, index)), 0);
}

function weightedOffset(groups: readonly Group[], weight: (group: Group) => number): number {
  const total = groups.reduce((sum, group) => sum + weight(group), 0);
  return groups.reduce((sum, group) => sum + (weight(group) / total) * group.offset, 0);
}

function testOf(statistic: number, df: Interval): FTest {
  return { statistic, df, p: fisherF(...df).above(statistic) };
}

/** `epsilon` shrinks both degrees of freedom. */
export function fTest(term: Source, residual: Source, epsilon: number = 1): FTest {
  return testOf(((term.norm / residual.norm) ** 2 * residual.df) / term.df, [term.df * epsilon, residual.df * epsilon]);
}

export function betweenGroups(groups: readonly Group[]): Source {
  const centre = weightedOffset(groups, ({ n }) => n);
  return {
    df: groups.length - 1,
    norm: weightedNorm(
      groups,
      ({ n }) => n,
      ({ offset }) => offset - centre,
    ),
  };
}

export function withinGroups(groups: readonly Moments[]): Source {
  const df = groups.reduce((total, { n }) => total + n - 1, 0);
  return { df, norm: pooledSd(groups) * Math.sqrt(df) };
}

/** Welch (1951). Every group must vary. */
export function welchAnova(groups: readonly Group[]): FTest {
  const k = groups.length;
  const least = groups.reduce((smallest, { sd }) => Math.min(smallest, sd), Infinity);
  const weight = ({ n, sd }: Group): number => n * (least / sd) ** 2;
  const total = groups.reduce((sum, group) => sum + weight(group), 0);
  const centre = weightedOffset(groups, weight);
  const between = groups.reduce((sum, { n, sd, offset }) => sum + n * ((offset - centre) / sd) ** 2, 0) / (k - 1);
  const doubt = groups.reduce((sum, group) => sum + (1 - weight(group) / total) ** 2 / (group.n - 1), 0) / (k * k - 1);
  return testOf(between / (1 + 2 * (k - 2) * doubt), [k - 1, 1 / (3 * doubt)]);
}

/** Adds `weight` × (each value − `centre`) to `sums`. */
function addDeviations(sums: Float64Array, values: Float64Array, centre: number, weight: number): Float64Array {
  for (let i = 0; i < sums.length; i++) sums[i] += (values[i] - centre) * weight;
  return sums;
}

/** What is left of each condition's values once the condition's and the subject's means are taken out. */
export function repeatedResiduals(samples: readonly Float64Array[], groups: readonly Moments[]): Float64Array[] {
  const lessSubject = new Float64Array(samples[0].length);
  samples.forEach((values, j) => addDeviations(lessSubject, values, groups[j].mean, -1 / samples.length));
  return samples.map((values, j) => addDeviations(lessSubject.slice(), values, groups[j].mean, 1));
}

/** Greenhouse and Geisser's (1959) ε: the squared trace of the residuals' cross-products, over (k − 1) times their sum of squares. */
export async function sphericity(residuals: readonly Float64Array[], norm: number, breathe: () => Promise<void>): Promise<number> {
  const [k, n] = [residuals.length, residuals[0].length];
  // The products of the rows have the same sum of squares as those of the columns, so take whichever are fewer.
  const lines = k <= n ? residuals : Array.from({ length: n }, (_, i) => Float64Array.from(residuals, (values) => values[i]));
  // Scaling costs a copy, so it is done only where a product could overflow or vanish.
  const scale = norm > 1e-100 && norm < 1e100 ? 1 : norm;
  const vectors = scale === 1 ? lines : lines.map((values) => values.map((value) => value / scale));
  const trace = (norm / scale) ** 2;
  let squares = 0;
  for (const [a, vector] of vectors.entries()) {
    for (let b = 0; b <= a; b++) squares += (a === b ? 1 : 2) * (dot(vector, vectors[b]) / trace) ** 2;
    await breathe();
  }
  return Math.min(1, Math.max(1, 1 / squares) / (k - 1));
}
