import gammaln from "@stdlib/math-base-special-gammaln";

/** ln Γ(a + 1) less Stirling's approximation to it. */
export function stirlingError(a: number): number {
  if (a < 15) return gammaln(a + 1) - (a + 0.5) * Math.log(a) + a - 0.5 * Math.log(2 * Math.PI);
  const square = a * a;
  return (1 / 12 - (1 / 360 - (1 / 1260 - (1 / 1680 - 1 / 1188 / square) / square) / square) / square) / a;
}

/** a ln(a / x) + x − a, without cancellation when the two are close (Loader 2000). */
export function devianceTerm(a: number, x: number): number {
  const v = (a - x) / (a + x);
  if (Math.abs(v) >= 0.1) return a * (Math.log(a) - Math.log(x)) + x - a;
  let total = (a - x) * v;
  for (let power = 2 * a * v, odd = 3; odd < 25; odd += 2) total += (power *= v * v) / odd;
  return total;
}

/** xᵃ e⁻ˣ / Γ(a + 1), which is the Poisson probability of a count a at mean x. */
export function poissonTerm(a: number, x: number): number {
  if (a === 0) return Math.exp(-x);
  return x <= 0 || x === Infinity ? 0 : Math.exp(-stirlingError(a) - devianceTerm(a, x)) / Math.sqrt(2 * Math.PI * a);
}

/** The regularized P(a, x) and Q(a, x): the series below the mean, the continued fraction above (DLMF 8.7.1, 8.9.2). */
export function incompleteGamma(a: number, x: number): { below: number; above: number } {
  if (x <= 0 || x === Infinity) return x <= 0 ? { below: 0, above: 1 } : { below: 1, above: 0 };
  if (x < a + 1) {
    let series = 1;
    for (let term = 1, k = 1; term > series * 1e-17; k++) series += term *= x / (a + k);
    const below = Math.min(1, poissonTerm(a, x) * series);
    return { below, above: 1 - below };
  }
  // Lentz's method. No denominator can vanish here, since x ≥ a + 1.
  let denominator = x + 1 - a;
  let [c, d] = [Infinity, 1 / denominator];
  let fraction = d;
  for (let k = 1, change = 0; Math.abs(change - 1) > 2 * Number.EPSILON && k < 1e7; k++) {
    const numerator = k * (a - k);
    denominator += 2;
    d = 1 / (denominator + numerator * d);
    c = denominator + numerator / c;
    fraction *= change = c * d;
  }
  const above = a * poissonTerm(a, x) * fraction;
  return { below: 1 - above, above };
}
