type Point = [x: number, value: number];

/** A root of `f` between two points at which its signs differ. */
export function rootBetween(f: (x: number) => number, low: number, high: number, tolerance: number = 0): number {
  return closeIn(f, [low, f(low)], [high, f(high)], 0.5, tolerance);
}

/** Chandrupatla's (1997) method. The first trial is `firstShare` of the way from one point to the other. */
function closeIn(f: (x: number) => number, [a, fa]: Point, [b, fb]: Point, firstShare: number, tolerance: number): number {
  let share = firstShare;
  for (let step = 0; step < 2200 && fa !== 0 && fb !== 0; step++) {
    const x = a + share * (b - a);
    const fx = f(x);
    let [c, fc] = [a, fa];
    if (fx > 0 !== fa > 0) [c, fc, b, fb] = [b, fb, a, fa];
    [a, fa] = [x, fx];
    const least = (2 * Number.EPSILON * Math.abs(Math.abs(fa) < Math.abs(fb) ? a : b) + tolerance + Number.MIN_VALUE) / Math.abs(b - a);
    if (!(least < 0.5)) break;
    // Inverse quadratic interpolation where it is safe, and bisection elsewhere.
    const [xi, phi] = [(a - b) / (c - b), (fa - fb) / (fc - fb)];
    const smooth = phi * phi < xi && (1 - phi) * (1 - phi) < 1 - xi;
    share = smooth ? ((fa / (fb - fa)) * fc) / (fb - fc) + ((((c - a) / (b - a)) * fa) / (fc - fa)) * (fb / (fc - fb)) : 0.5;
    share = Math.min(1 - least, Math.max(least, share));
  }
  // Where a tolerance has left a gap, the chord across it gains several more digits.
  const chord = fa / (fa - fb);
  return tolerance > 0 && chord > 0 && chord < 1 ? a + chord * (b - a) : Math.abs(fa) < Math.abs(fb) ? a : b;
}

/** The root of an increasing function, searched for outward from `guess` in doubling steps. NaN if there is none. */
export function rootOfIncreasing(f: (x: number) => number, guess: number, step: number, tolerance: number = 0): number {
  let near: Point = [guess, f(guess)];
  const direction = near[1] > 0 ? -1 : 1;
  for (let stride = step; Number.isFinite(near[0] + direction * stride) && stride > 0; stride *= 2) {
    const far: Point = [near[0] + direction * stride, f(near[0] + direction * stride)];
    const secant = near[1] / (near[1] - far[1]);
    if (far[1] * direction >= 0) return closeIn(f, near, far, secant > 0 && secant < 1 ? secant : 0.5, tolerance);
    near = far;
  }
  return NaN;
}
