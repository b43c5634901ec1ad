import type { Random } from "./random";

function byInversion(random: Random, n: number, p: number): number {
  const odds = p / (1 - p);
  for (;;) {
    let rest = random.fraction();
    for (let k = 0, mass = Math.exp(n * Math.log1p(-p)); k <= n && mass > 0; mass *= (odds * (n - k)) / ++k) {
      if ((rest -= mass) <= 0) return k;
    }
  }
}

/** Whether the chance of `k` is at least `height` times that of the mode. Few draws come here, and V8 compiles it far sooner than log-factorials. */
function reaches(height: number, k: number, mode: number, n: number, odds: number): boolean {
  let above = 1;
  for (let i = Math.min(k, mode), end = Math.max(k, mode); i < end; i++) {
    above *= (odds * (n - i)) / (i + 1);
    if (k > mode ? above < height : above * height > 1) return false;
  }
  return height <= 1;
}

/** Transformed rejection with a squeeze: algorithm BTRS of Hörmann (1993). It is exact. */
function byRejection(random: Random, n: number, p: number): number {
  const sd = Math.sqrt(n * p * (1 - p));
  const b = 1.15 + 2.53 * sd;
  const a = -0.0873 + 0.0248 * b + 0.01 * p;
  const mode = Math.floor((n + 1) * p);
  for (;;) {
    const u = random.fraction() - 0.5;
    const v = random.fraction();
    const edge = 0.5 - Math.abs(u);
    const k = Math.floor(((2 * a) / edge + b) * u + n * p + 0.5);
    if (k < 0 || k > n) continue;
    if (edge >= 0.07 && v <= 0.92 - 4.2 / b) return k;
    if (reaches((v * (2.83 + 5.1 / b) * sd) / (a / (edge * edge) + b), k, mode, n, p / (1 - p))) return k;
  }
}

/** The number of successes in `n` trials. Several times faster than d3-random's, and resampling draws millions. */
export function binomialVariate(random: Random, n: number, p: number): number {
  if (p > 0.5) return n - binomialVariate(random, n, 1 - p);
  if (n === 0 || p <= 0) return 0;
  return n * p < 10 ? byInversion(random, n, p) : byRejection(random, n, p);
}
