import { expect } from "vitest";

function departures(actual, expected, tolerance, path) {
  const wrong = [`${path}: expected ${JSON.stringify(expected)}, got ${actual}`];
  if (typeof expected === "number")
    return actual === expected || Math.abs(actual - expected) <= tolerance * (Math.abs(expected) || 1e-3) ? [] : wrong;
  if (expected === null) return actual === null || Math.abs(actual) === Infinity ? [] : wrong;
  if (typeof expected !== "object") return actual === expected ? [] : wrong;
  if ("about" in expected) return Math.abs(actual - expected.about) <= expected.within ? [] : wrong;
  if (typeof actual !== "object" || actual === null || (Array.isArray(expected) && actual.length !== expected.length)) return wrong;
  return Object.entries(expected).flatMap(([key, item]) => departures(actual[key], item, tolerance, `${path}.${key}`));
}

/** Compares what `expected` names, to a relative tolerance. `{about, within}` sets its own, and `null` is an open end. */
export function expectClose(actual, expected, tolerance = 1e-9) {
  expect(departures(actual, expected, tolerance, "value")).toEqual([]);
}

/** That `hits` of `trials` is within four standard errors of `rate`, plus any slack that the method is known to need. */
export function expectRate(hits, trials, rate, slack = 0) {
  expect(Math.abs(hits / trials - rate)).toBeLessThan(4 * Math.sqrt((rate * (1 - rate)) / trials) + slack);
}
