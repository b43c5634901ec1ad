import betainc from "@stdlib/math-base-special-betainc";
import { logBinomialTerm } from "./binomial";

/** From here the library loses digits as the shapes grow, and its far tails underflow early. */
const LARGE_SHAPE = 10;
/** Past this the continued fraction is too long. */
const HUGE_SHAPES = 1e16;

/** xᵃ yᵇ / B(a, b), where y = 1 − x, with no cancellation at large a and b. */
export function betaTerm(x: number, y: number, a: number, b: number): number {
  return (Math.exp(logBinomialTerm(a, a + b, x, y)) * a * b) / (a + b);
}

/** Iₓ(a, b) for x up to the mean, by the continued fraction of DiDonato and Morris (1992) and Lentz's method. */
function lowerTail(x: number, y: number, a: number, b: number): number {
  const lean = a * y - b * x + 1;
  let fraction = (a * lean) / (a + 1);
  for (let m = 1, upper = fraction, lower = 0, change = 0; Math.abs(change - 1) > 2 * Number.EPSILON; m++) {
    const shared = (m * (b - m) * x) / (a + 2 * m - 1);
    const top = (shared * (a + m - 1) * (a + b + m - 1) * x) / (a + 2 * m - 1);
    const bottom = m + shared + ((a + m) * (lean + m * (1 + y))) / (a + 2 * m + 1);
    upper = bottom + top / upper;
    lower = 1 / (bottom + top * lower);
    fraction *= change = upper * lower;
  }
  return betaTerm(x, y, a, b) / fraction;
}

/** Iₓ(a, b). It takes y = 1 − x as well, because whichever is near 1 has lost its digits. */
export function incompleteBeta(x: number, y: number, a: number, b: number): number {
  if (Math.min(a, b) >= LARGE_SHAPE && a + b < HUGE_SHAPES && x > 0 && y > 0)
    return b * x <= a * y ? lowerTail(x, y, a, b) : 1 - lowerTail(y, x, b, a);
  return x <= y ? betainc(x, a, b, true, false) : betainc(y, b, a, true, true);
}
