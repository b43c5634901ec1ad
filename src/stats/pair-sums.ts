import { rootBetween } from "./root";

const MOST_LISTED = 20_000;
const OUTLINE = { least: 1000, most: 4000 };
/** From this many values, the first trials are aimed by way of outlines of the lists. That saves passes, and changes no result. */
const OUTLINED_FROM = 20 * OUTLINE.least;
const MOST_AIMED = 6;

/** What one pass learns of a trial value: how many sums are at most that, and the nearest sum on each side. */
interface Cut {
  count: number;
  below: number;
  above: number;
}

/** Row i of the sums starts at b[`slope` × i]. */
function cutAt(a: Float64Array, b: Float64Array, slope: number, trial: number): Cut {
  let count = 0;
  let below = -Infinity;
  let above = Infinity;
  for (let i = 0, end = b.length; i < a.length; i++) {
    const first = slope * i;
    const value = a[i];
    // The edge moves by a few places at random, so those are counted without a branch to mispredict.
    if (end >= 3) end -= +(value + b[end - 1] > trial) + +(value + b[end - 2] > trial) + +(value + b[end - 3] > trial);
    while (end > first && value + b[end - 1] > trial) end--;
    if (end < first) end = first;
    count += end - first;
    if (end > first && value + b[end - 1] > below) below = value + b[end - 1];
    if (end < b.length && value + b[end] < above) above = value + b[end];
    if (end === first) break;
  }
  return { count, below, above };
}

/** Evenly spaced quantiles of an ascending list. */
function outline(ascending: Float64Array): Float64Array {
  const size = Math.min(ascending.length, OUTLINE.most, Math.max(OUTLINE.least, ascending.length >> 5));
  return Float64Array.from({ length: size }, (_, index) => ascending[Math.floor(((index + 0.5) / size) * ascending.length)]);
}

/** For a share of all the sums: about which sum lies there, and how fast the sums rise with the share. */
function roughQuantiles(a: Float64Array, b: Float64Array): (share: number) => { sum: number; rise: number } {
  const [few, others] = [outline(a), outline(b)];
  const select = pairSumSelector(few, others, false);
  const at = (share: number): number => select(1 + Math.round(Math.max(0, Math.min(1, share)) * (few.length * others.length - 1)));
  return (share) => ({ sum: at(share), rise: (at(share + 0.002) - at(share - 0.002)) / 0.004 });
}

/**
 * Selects among all the sums a[i] + b[j] of two ascending lists without forming them: each trial value is
 * ranked in one linear pass (Monahan 1984). With `triangle`, only j ≥ i counts. The result takes a rank, from 1.
 */
export function pairSumSelector(a: Float64Array, b: Float64Array, triangle: boolean): (rank: number) => number {
  const total = triangle ? (a.length * (a.length + 1)) / 2 : a.length * b.length;
  const slope = Number(triangle);
  // Listing and sorting this many sums costs about as much as one more pass.
  const few = Math.min(MOST_LISTED, 50 + (a.length >> 2));
  const cuts: Cut[] = [
    { count: 0, below: -Infinity, above: a[0] + b[0] },
    { count: total, below: a[a.length - 1] + b[b.length - 1], above: Infinity },
  ];
  const rough = a.length + b.length >= OUTLINED_FROM ? roughQuantiles(a, b) : undefined;
  let listed = { skipped: 0, sums: new Float64Array(0) };

  function list(low: number, high: number, size: number): Float64Array<ArrayBuffer> {
    const sums = new Float64Array(size);
    for (let i = 0, end = b.length, filled = 0; filled < size && i < a.length; i++) {
      while (end > 0 && a[i] + b[end - 1] > high) end--;
      for (let j = end - 1; j >= slope * i && a[i] + b[j] >= low; j--) sums[filled++] = a[i] + b[j];
    }
    return sums.sort();
  }

  return (rank) => {
    if (rank > listed.skipped && rank <= listed.skipped + listed.sums.length) return listed.sums[rank - listed.skipped - 1];
    let low = cuts.reduce((best, cut) => (cut.count < rank && cut.count > best.count ? cut : best), cuts[0]);
    let high = cuts.reduce((best, cut) => (cut.count >= rank && cut.count < best.count ? cut : best), cuts[1]);
    const settled = (): boolean => !(low.above < high.below) || high.count - low.count <= few;
    const excess = (trial: number): number => {
      if (settled()) return 0;
      const cut = trial < low.above ? low : trial >= high.below ? high : cutAt(a, b, slope, trial);
      cuts.push(cut);
      if (cut.count < rank) low = cut;
      else high = cut;
      return cut.count - rank + 0.5;
    };
    const aim = rough?.(rank / total);
    for (let step = 0, trial = aim?.sum ?? NaN; aim && step < MOST_AIMED && !settled(); step++) {
      const over = excess(trial);
      // Newton's step, aimed a little past the rank so as to bracket it, and kept among the sums still in question.
      const next = trial - ((over + (Math.sign(over) * few) / 4) / total) * aim.rise;
      trial = next < high.below ? Math.max(low.above, next) : high.below - Math.min(high.below - low.above, high.above - high.below) / 2;
    }
    if (!settled()) rootBetween(excess, Math.max(low.below, low.above - (high.below - low.above) / 1e3), high.below);
    while (!settled()) excess(low.above);
    if (!(low.above < high.below)) return high.below;
    listed = { skipped: low.count, sums: list(low.above, high.below, high.count - low.count) };
    return listed.sums[rank - low.count - 1];
  };
}
