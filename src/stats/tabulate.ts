const NODES = 18;

/** The Chebyshev series that matches `f` at the nodes of [start, start + 1]. */
function seriesOf(f: (x: number) => number, start: number): Float64Array {
  const series = new Float64Array(NODES);
  for (let node = 0; node < NODES; node++) {
    const angle = (Math.PI * (node + 0.5)) / NODES;
    const value = f(start + (1 + Math.cos(angle)) / 2);
    for (let order = 0; order < NODES; order++) series[order] += (2 * value * Math.cos(order * angle)) / NODES;
  }
  return series;
}

/** A cheap stand-in for a smooth, costly function: a polynomial on each unit step of x, fitted when that step is first used. */
export function tabulate(f: (x: number) => number): (x: number) => number {
  const fitted = new Map<number, Float64Array>();
  return (x) => {
    const start = Math.floor(x);
    let series = fitted.get(start);
    if (!series) fitted.set(start, (series = seriesOf(f, start)));
    // Clenshaw's recurrence.
    const t = 2 * (x - start) - 1;
    let last = 0;
    let beforeLast = 0;
    for (let order = NODES - 1; order > 0; order--) {
      const next = 2 * t * last - beforeLast + series[order];
      beforeLast = last;
      last = next;
    }
    return t * last - beforeLast + series[0] / 2;
  };
}
