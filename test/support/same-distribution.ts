import { expect } from "vitest";

/**
 * That two sets of draws could come from one distribution, by the Kolmogorov-Smirnov distance at a level of 1 in 10,000.
 * Values that differ only by rounding count as tied.
 */
export function expectSameDistribution(fast, plain) {
  const [a, b] = [fast, plain].map((values) => Float64Array.from(values, (value) => (Number.isNaN(value) ? Infinity : value)).sort());
  let [i, j, distance] = [0, 0, 0];
  while (i < a.length && j < b.length) {
    const least = Math.min(a[i], b[j]);
    const upTo = Number.isFinite(least) ? least + 1e-9 * (1 + Math.abs(least)) : least;
    while (a[i] <= upTo) i++;
    while (b[j] <= upTo) j++;
    distance = Math.max(distance, Math.abs(i / a.length - j / b.length));
  }
  expect(distance).toBeLessThan(2.23 * Math.sqrt(1 / a.length + 1 / b.length));
}
