/** A root of `f` between two points at which its signs differ (Chandrupatla 1997). */
export function rootBetween(f: (x: number) => number, low: number, high: number, tolerance: number = 0): number {
  let [a, b, fa, fb] = [low, high, f(low), f(high)];
  let share = 0.5;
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
  return Math.abs(fa) < Math.abs(fb) ? a : b;
}

/** The root of an increasing function, searched for outward from `guess` in doubling steps. NaN if there is none. */
export function rootOfIncreasing(f: (x: number) => number, guess: number, step: number, tolerance: number = 0): number {
  const direction = f(guess) > 0 ? -1 : 1;
  for (let near = guess, stride = step; Number.isFinite(near + direction * stride) && stride > 0; stride *= 2) {
    const far = near + direction * stride;
    if (f(far) * direction >= 0) return rootBetween(f, near, far, tolerance);
    near = far;
  }
  return NaN;
}
