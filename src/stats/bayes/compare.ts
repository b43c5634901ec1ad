import type { Interval } from "../describe";
import { standardNormal } from "../distributions/normal";
import { integrate } from "../integrate";
import { rootOfIncreasing } from "../root";
import type { Belief } from "./belief";

// Two independent rates, compared by integrating over the log odds, where no density is infinite.

const FURTHEST = 700;
const STEPS = [-40, -8, -3, 0, 3, 8, 40];

/** A belief this many SDs from both ends of the range is a smooth bell. */
const CLEAR = 12;
const MOST_EVEN_STEPS = 200;

/** A belief's place and width in log odds. */
interface Bump {
  centre: number;
  width: number;
  bell: boolean;
}

/** For a belief moved along by `shift`, unless that takes it out of range. */
function bumpOf({ mean, sd }: Belief, shift: number = 0): Bump | undefined {
  const moved = mean + shift;
  if (!(moved > 0 && moved < 1)) return undefined;
  const bell = Math.min(mean, 1 - mean, moved, 1 - moved) > CLEAR * sd;
  return { centre: Math.log(moved / (1 - moved)), width: Math.min(5, sd / (moved * (1 - moved))), bell };
}

const landmarks = (bump?: Bump): number[] => (bump ? STEPS.map((step) => bump.centre + step * bump.width) : []);

/** The trapezoid rule, whose error on bells falls exponentially with the step: about 1e-12 at this one. It takes a tenth of the points. */
function overBells(f: (t: number) => number, a?: Bump, b?: Bump): number | undefined {
  if (!a?.bell || !b?.bell) return undefined;
  const step = 0.6 * Math.min(a.width, b.width);
  const [low, high] = [-9, 9].map((reach) => (reach < 0 ? Math.min : Math.max)(a.centre + reach * a.width, b.centre + reach * b.width));
  if (high - low > MOST_EVEN_STEPS * step) return undefined;
  let total = 0;
  for (let i = 0; low + i * step < high; i++) total += f(low + i * step);
  return total * step;
}

/** `marks` are where the integrand changes. */
function overLogOdds(
  f: (x: number, y: number) => number,
  bumps: (Bump | undefined)[],
  marks: readonly number[],
  tolerance: number,
): number {
  const along = (t: number): number => f(1 / (1 + Math.exp(-t)), 1 / (1 + Math.exp(t)));
  const inner = [...new Set(marks)].filter((mark) => Math.abs(mark) < FURTHEST).sort((a, b) => a - b);
  return overBells(along, ...bumps) ?? integrate(along, [-FURTHEST, ...inner, FURTHEST], tolerance);
}

/** P(first − second > margin). */
export function chanceAhead(first: Belief, second: Belief, margin: number = 0, tolerance: number = 1e-9): number {
  const ahead = (x: number, y: number): number => {
    const weight = first.weight(x, y);
    return weight === 0 || x <= margin ? 0 : y <= -margin ? weight : weight * second.below(x - margin, y + margin);
  };
  // Past these, the second rate would have to leave the range from 0 to 1.
  const ends = [margin, 1 + margin].filter((x) => x > 0 && x < 1).map((x) => Math.log(x / (1 - x)));
  const [own, other] = [bumpOf(first), bumpOf(second, margin)];
  const sharper = second.sd < first.sd / 3 ? landmarks(other) : [];
  return Math.min(1, overLogOdds(ahead, [own, other], [...landmarks(own), ...sharper, ...ends], tolerance));
}

/** The mean of max(other − chosen, 0), which is the integral of P(chosen ≤ x < other). */
export function expectedLoss(chosen: Belief, other: Belief): number {
  const bumps = [bumpOf(chosen), bumpOf(other)];
  return overLogOdds((x, y) => chosen.below(x, y) * other.above(x, y) * x * y, bumps, bumps.flatMap(landmarks), 1e-8);
}

/** The equal-tailed interval of first − second. */
export function differenceInterval(first: Belief, second: Belief, probability: number): Interval {
  const [tail, sd] = [(1 - probability) / 2, Math.hypot(first.sd, second.sd)];
  const z = standardNormal.upperQuantile(tail);
  const upperEnd = (a: Belief, b: Belief): number => {
    // As a normal score, the chance is close to a straight line in the margin.
    const excess = (margin: number): number =>
      Math.max(-40, Math.min(40, standardNormal.upperQuantile(chanceAhead(a, b, margin, 1e-7)))) - z;
    return rootOfIncreasing(excess, a.mean - b.mean + z * sd, sd / 4, sd * 1e-7);
  };
  return [-upperEnd(second, first), upperEnd(first, second)];
}
