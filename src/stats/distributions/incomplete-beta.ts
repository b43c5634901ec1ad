import betainc from "@stdlib/math-base-special-betainc";

/** Iₓ(a, b). It takes y = 1 − x as well, because whichever is near 1 has lost its digits. */
export function incompleteBeta(x: number, y: number, a: number, b: number): number {
  return x <= y ? betainc(x, a, b, true, false) : betainc(y, b, a, true, true);
}
