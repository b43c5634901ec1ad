import type { Interval } from "../describe";
import { integrate } from "../integrate";
import { rootOfIncreasing } from "../root";
import type { Belief } from "./belief";

// Two independent rates, compared by integrating over the log odds, where no density is infinite.

const FURTHEST = 700;
const STEPS = [-40, -8, -3, 0, 3, 8, 40];

/** Rates about which the integrand changes, for a belief moved along by `shift`. */
function landmarks({ mean, sd }: Belief, shift: number = 0): number[] {
  const moved = mean + shift;
  if (!(moved > 0 && moved < 1)) return [];
  return STEPS.map((step) => Math.log(moved / (1 - moved)) + step * Math.min(5, sd / (moved * (1 - moved))));
}

function overLogOdds(f: (x: number, y: number) => number, marks: readonly number[], tolerance: number): number {
  const inner = [...new Set(marks)].filter((mark) => Math.abs(mark) < FURTHEST).sort((a, b) => a - b);
  return integrate((t) => f(1 / (1 + Math.exp(-t)), 1 / (1 + Math.exp(t))), [-FURTHEST, ...inner, FURTHEST], tolerance);
}

/** P(first − second > margin). */
export function chanceAhead(first: Belief, second: Belief, margin: number = 0, tolerance: number = 1e-9): number {
  const ahead = (x: number, y: number): number => {
    const weight = first.weight(x, y);
    return weight === 0 || x <= margin ? 0 : y <= -margin ? weight : weight * second.below(x - margin, y + margin);
  };
  // Past these, the second rate would have to leave the range from 0 to 1.
  const ends = [margin, 1 + margin].filter((x) => x > 0 && x < 1).map((x) => Math.log(x / (1 - x)));
  const sharper = second.sd < first.sd / 3 ? landmarks(second, margin) : [];
  return Math.min(1, overLogOdds(ahead, [...landmarks(first), ...sharper, ...ends], tolerance));
}

/** The mean of max(other − chosen, 0), which is the integral of P(chosen ≤ x < other). */
export function expectedLoss(chosen: Belief, other: Belief): number {
  return overLogOdds((x, y) => chosen.below(x, y) * other.above(x, y) * x * y, [...landmarks(chosen), ...landmarks(other)], 1e-8);
}

/** The equal-tailed interval of first − second. */
export function differenceInterval(first: Belief, second: Belief, probability: number): Interval {
  const [tail, sd] = [(1 - probability) / 2, Math.hypot(first.sd, second.sd)];
  const upperEnd = (a: Belief, b: Belief): number => {
    // The root of −ln P is close to a straight line in the margin.
    const excess = (margin: number): number =>
      Math.sqrt(Math.min(800, -Math.log(chanceAhead(a, b, margin, 1e-7)))) - Math.sqrt(-Math.log(tail));
    return rootOfIncreasing(excess, a.mean - b.mean + 1.5 * sd, sd, sd * 1e-7);
  };
  return [-upperEnd(second, first), upperEnd(first, second)];
}
