import { randomBeta } from "d3-random";
import { binomialVariate } from "../binomial-variate";
import { interpolate, quantilePosition } from "../order";
import type { Random } from "../random";
import { resampler } from "./replicates";

/** Of `n` uniform numbers, the one that has `index` below it, and the next one up. One that does not exist is 1. */
interface Neighbours {
  n: number;
  index: number;
  at: [number, number];
}

/** The k-th smallest of n uniforms is Beta(k, n − k + 1), so this takes two draws, whatever n is. */
function neighboursFrom(random: Random): (n: number, index: number) => Neighbours {
  const beta = randomBeta.source(random.uniform);
  return (n, index) => {
    const first = index < n ? beta(index + 1, n - index)() : 1;
    // The next one up is the smallest of the uniforms that remain above it.
    const next = index + 1 < n ? first - (1 - first) * Math.expm1(Math.log(random.uniform()) / (n - index - 1)) : 1;
    return { n, index, at: [first, next] };
  };
}

/** A resample is the sorted data read at n uniform positions. */
function drawQuantiles(job: { ascending: Float64Array; probability: number }, random: Random, resamples: number): Float64Array {
  const { ascending, probability } = job;
  const n = ascending.length;
  const { index, weight } = quantilePosition(n, probability);
  const neighbours = neighboursFrom(random);
  const read = (position: number): number => ascending[Math.min(n - 1, Math.floor(position * n))];
  return new Float64Array(resamples).map(() => {
    const { at } = neighbours(n, index);
    return interpolate(read(at[0]), read(at[1]), weight);
  });
}

export const resampledQuantiles = resampler("resampled-quantiles", () => 400, drawQuantiles);

/** Of `count` uniforms on a stretch, how many lie below each of two points. */
function countBelow(random: Random, count: number, low: number, high: number, points: readonly number[]): number[] {
  let [found, from] = [0, low];
  return points.map((point) => {
    const to = Math.min(high, point);
    if (count > found && to > from) found += binomialVariate(random, count - found, (to - from) / (high - from));
    from = Math.max(from, to);
    return found;
  });
}

/**
 * A shuffle gives every member of both groups a uniform number, and deals out the sorted data in their order.
 * So the place of a group's neighbours is their own rank plus the members of the other group below them.
 */
function placesOf(random: Random, own: Neighbours, { n, index, at: [first, next] }: Neighbours): number[] {
  const lower = countBelow(random, index, 0, first, own.at);
  const upper = countBelow(random, n - index - 2, next, 1, own.at);
  return own.at.map((point, step) => own.index + step + lower[step] + Number(first < point) + Number(next < point) + upper[step]);
}

/** The first group's median less the second's, where `size` of the pooled values fall to the first. */
function drawMedianGaps({ ascending, size }: { ascending: Float64Array; size: number }, random: Random, resamples: number): Float64Array {
  const neighbours = neighboursFrom(random);
  const median = (own: Neighbours, other: Neighbours): number => {
    const places = placesOf(random, own, other);
    return interpolate(ascending[places[0]], ascending[places[1]], own.n % 2 === 0 ? 0.5 : 0);
  };
  const rest = ascending.length - size;
  return new Float64Array(resamples).map(() => {
    const first = neighbours(size, (size - 1) >> 1);
    const second = neighbours(rest, (rest - 1) >> 1);
    return median(first, second) - median(second, first);
  });
}

export const shuffledMedianGaps = resampler("shuffled-median-gaps", () => 1200, drawMedianGaps);

/** The median of ascending magnitudes under random signs. It lies among the more numerous sign, counted from zero. */
function drawFlippedMedians(magnitudes: Float64Array, random: Random, resamples: number): Float64Array {
  const n = magnitudes.length;
  const neighbours = neighboursFrom(random);
  return new Float64Array(resamples).map(() => {
    const positive = binomialVariate(random, n, 0.5);
    const most = Math.max(positive, n - positive);
    const major = neighbours(most, Math.max(0, ((n - 1) >> 1) - (n - most)));
    const minor = neighbours(n - most, 0);
    const [near, far] = placesOf(random, major, minor).map((place) => magnitudes[place]);
    if (2 * most === n) return (near - magnitudes[placesOf(random, minor, major)[0]]) / 2;
    return (positive === most ? 1 : -1) * interpolate(near, far, n % 2 === 0 ? 0.5 : 0);
  });
}

export const flippedMedians = resampler("flipped-medians", () => 1200, drawFlippedMedians);
