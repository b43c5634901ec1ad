import { sum } from "./describe";
import { sorted } from "./order";
import { placements } from "./rank-effect";

/** The log odds fitted to the successes and to the failures, each ascending. */
export interface Scores {
  hits: Float64Array;
  misses: Float64Array;
}

/** Log odds that differ only by rounding are tied. */
export function scoresOf(logOdds: Float64Array, y: Float64Array): Scores {
  const both = new Float64Array(y.length);
  let hits = 0;
  // Successes fill the list from its start, and failures from its end.
  for (let i = 0; i < y.length; i++) {
    both[y[i] === 1 ? hits : y.length - 1 - i + hits] = Math.floor(logOdds[i] * 1e10 + 0.5) / 1e10;
    hits += y[i];
  }
  return { hits: sorted(both.subarray(0, hits)), misses: sorted(both.subarray(hits)) };
}

/** The chance that a success outscores a failure, a tie counting half. */
export function areaUnderCurve({ hits, misses }: Scores): number {
  return sum(placements(hits, misses)) / hits.length / misses.length;
}

export interface Stretch {
  hits: number;
  misses: number;
  /** The sum of `valueOf` over its rows. */
  total: number;
}

/** The rows from the lowest score up, in about `most` stretches of like size. Tied scores stay together. */
export function stretchesOf({ hits, misses }: Scores, most: number, valueOf: (score: number) => number = () => 0): Stretch[] {
  const rows = hits.length + misses.length;
  const stretches: Stretch[] = [];
  let open = { hits: 0, misses: 0, total: 0 };
  for (let hit = 0, miss = 0; hit + miss < rows;) {
    const score = Math.min(hit < hits.length ? hits[hit] : Infinity, miss < misses.length ? misses[miss] : Infinity);
    const before = hit + miss;
    for (; hit < hits.length && hits[hit] === score; hit++) open.hits++;
    for (; miss < misses.length && misses[miss] === score; miss++) open.misses++;
    open.total += (hit + miss - before) * valueOf(score);
    if (Math.floor(((hit + miss) * most) / rows) === Math.floor((before * most) / rows)) continue;
    stretches.push(open);
    open = { hits: 0, misses: 0, total: 0 };
  }
  return stretches;
}
