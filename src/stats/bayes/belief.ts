import type { Interval } from "../describe";
import { beta } from "../distributions/beta";
import { betaTerm, incompleteBeta } from "../distributions/incomplete-beta";
import { integrate } from "../integrate";
import { rootBetween } from "../root";
import { grid } from "../shape";

export type Prior = { beta: [a: number, b: number] } | { normal: [mean: number, sd: number] };

/** A distribution for a rate x. Some functions take y = 1 − x too, since x alone has no digits left near 1. */
export interface Belief {
  mode: number;
  mean: number;
  sd: number;
  density(x: number): number;
  /** The density of the log odds. */
  weight(x: number, y: number): number;
  below(x: number, y: number): number;
  above(x: number, y: number): number;
  /** With equal tails. */
  interval(probability: number): Interval;
}

/** Where a density is taken to end: this far below its peak, on the log scale. */
const NEGLIGIBLE = 60;
const PANELS = 16;

function betaBelief(a: number, b: number): Belief {
  const { density, quantile, upperQuantile } = beta(a, b);
  return {
    mode: a > 1 && b > 1 ? (a - 1) / (a + b - 2) : Number(a > b),
    mean: a / (a + b),
    sd: Math.sqrt((a * b) / (a + b + 1)) / (a + b),
    density,
    weight: (x, y) => betaTerm(x, y, a, b),
    below: (x, y) => incompleteBeta(x, y, a, b),
    above: (x, y) => incompleteBeta(y, x, b, a),
    interval: (probability) => [quantile((1 - probability) / 2), upperQuantile((1 - probability) / 2)],
  };
}

/** A normal prior, cut off at 0 and 1, times the likelihood. The product is log-concave, so it has one peak to integrate about. */
function truncatedNormalBelief(centre: number, spread: number, hits: number, misses: number): Belief {
  const slope = (x: number): number => (hits && hits / x) - (misses && misses / (1 - x)) - (x - centre) / spread ** 2;
  const mode = slope(0) <= 0 ? 0 : slope(1) >= 0 ? 1 : rootBetween((x) => Math.atan(slope(x) * spread), 0, 1);
  const logHeight = (x: number): number =>
    (hits && hits * Math.log1p((x - mode) / mode)) +
    (misses && misses * Math.log1p((mode - x) / (1 - mode))) -
    ((x - mode) * (x + mode - 2 * centre)) / (2 * spread ** 2);
  const edge = (end: number): number =>
    logHeight(end) > -NEGLIGIBLE ? end : rootBetween((x) => Math.max(-NEGLIGIBLE, logHeight(x) + NEGLIGIBLE), mode, end);
  const [low, high] = [edge(0), edge(1)];
  const points = grid([low, high], PANELS + 1).with(PANELS, high);
  const height = (x: number): number => (x >= low && x <= high ? Math.exp(logHeight(x)) : 0);
  const areas = points.slice(1).map((end, panel) => integrate(height, [points[panel], end]));
  const sum = (parts: number[]): number => parts.reduce((a, b) => a + b, 0);
  const total = sum(areas);
  const panelOf = (x: number): number => Math.min(PANELS - 1, Math.floor(((x - low) / (high - low)) * PANELS));
  const below = (x: number): number =>
    x <= low || x >= high ? Number(x > low) : (sum(areas.slice(0, panelOf(x))) + integrate(height, [points[panelOf(x)], x], 1e-9)) / total;
  const above = (x: number): number =>
    x <= low || x >= high
      ? Number(x < high)
      : (sum(areas.slice(panelOf(x) + 1)) + integrate(height, [x, points[panelOf(x) + 1]], 1e-9)) / total;
  const mean = integrate((x) => x * height(x), points) / total;
  const crossing = (tail: (x: number) => number, share: number): number =>
    rootBetween((x) => tail(x) - share, low, high, (high - low) * 1e-13);
  return {
    mode,
    mean,
    sd: Math.sqrt(integrate((x) => (x - mean) ** 2 * height(x), points, 1e-6) / total),
    density: (x) => height(x) / total,
    weight: (x, y) => (height(x) * x * y) / total,
    below,
    above,
    interval: (probability) => [crossing(below, (1 - probability) / 2), crossing(above, (1 - probability) / 2)],
  };
}

/** What to believe of a rate after these data. With no trials, that is the prior. */
export function beliefAfter(prior: Prior, successes: number, trials: number): Belief {
  return "beta" in prior
    ? betaBelief(prior.beta[0] + successes, prior.beta[1] + trials - successes)
    : truncatedNormalBelief(...prior.normal, successes, trials - successes);
}
