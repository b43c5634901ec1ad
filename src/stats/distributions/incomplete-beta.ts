import betainc from "@stdlib/math-base-special-betainc";
import { logBinomialTerm } from "./binomial";

/** xᵃ yᵇ / B(a, b), where y = 1 − x, with no cancellation at large a and b. */
export function betaTerm(x: number, y: number, a: number, b: number): number {
  return (Math.exp(logBinomialTerm(a, a + b, x, y)) * a * b) / (a + b);
}

/** Iₓ(a, b). It takes y = 1 − x as well, because whichever is near 1 has lost its digits. */
export function incompleteBeta(x: number, y: number, a: number, b: number): number {
  return x <= y ? betainc(x, a, b, true, false) : betainc(y, b, a, true, true);
}
