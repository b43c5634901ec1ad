const ORDER = 12;
const MOST_PANELS = 400;

/** Gauss-Legendre nodes on [−1, 1] and their weights, by Newton's method on the polynomial. */
export function gaussLegendre(order: number): { nodes: Float64Array; weights: Float64Array } {
  const [nodes, weights] = [new Float64Array(order), new Float64Array(order)];
  for (let i = 0; i < order; i++) {
    let x = Math.cos((Math.PI * (i + 0.75)) / (order + 0.5));
    let slope = 0;
    for (let step = 0; step < 6; step++) {
      let previous = 1;
      let value = x;
      for (let k = 2; k <= order; k++) {
        const next = ((2 * k - 1) * x * value - (k - 1) * previous) / k;
        previous = value;
        value = next;
      }
      slope = (order * (x * value - previous)) / (x * x - 1);
      x -= value / slope;
    }
    nodes[i] = x;
    weights[i] = 2 / ((1 - x * x) * slope * slope);
  }
  return { nodes, weights };
}

const { nodes, weights } = gaussLegendre(ORDER);

function rule(f: (x: number) => number, low: number, high: number): number {
  const half = (high - low) / 2;
  let total = 0;
  for (let i = 0; i < ORDER; i++) total += weights[i] * f(low + half * (1 + nodes[i]));
  return total * half;
}

/**
 * The integral from the first of `points` to the last, halving the worst panel until the relative error is met.
 * Put a point at each peak or step: a feature much narrower than its panel can be missed.
 */
export function integrate(f: (x: number) => number, points: readonly number[], tolerance: number = 1e-11): number {
  const panel = (low: number, high: number, whole: number): { low: number; high: number; left: number; right: number; error: number } => {
    const [left, right] = [rule(f, low, (low + high) / 2), rule(f, (low + high) / 2, high)];
    return { low, high, left, right, error: Math.abs(left + right - whole) };
  };
  const panels = points.slice(1).map((high, index) => panel(points[index], high, rule(f, points[index], high)));
  for (;;) {
    const total = panels.reduce((sum, { left, right }) => sum + left + right, 0);
    const worst = panels.reduce((a, b) => (b.error > a.error ? b : a));
    if (!(worst.error > tolerance * Math.abs(total)) || panels.length >= MOST_PANELS) return total;
    const middle = (worst.low + worst.high) / 2;
    panels.splice(panels.indexOf(worst), 1, panel(worst.low, middle, worst.left), panel(middle, worst.high, worst.right));
  }
}

/**
 * The integral over the whole line of a smooth bell that has some height at 0. For such a function the trapezoid rule
 * is exact to rounding once `step` is under 0.7 of its SD (Trefethen and Weideman 2014).
 */
export function integrateBell(f: (x: number) => number, step: number): number {
  let total = f(0);
  for (const stride of [step, -step]) {
    for (let steps = 1, term = total; term > total * 1e-17; steps++) total += term = f(steps * stride);
  }
  return total * step;
}
