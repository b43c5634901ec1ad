// For a statistic of the sorted resample: how often each row is drawn.
import type { Random } from "../random";
import { BLOCK } from "./block";

const words = new Int32Array(BLOCK);

/** Writes how many of `count` draws fall on each of the `size` rows from `start`. The size is a power of two, and a block at most. */
export function tallyDraws(random: Random, count: number, tally: Int32Array, start: number, size: number): void {
  const reach = size - 1;
  tally.fill(0, start, start + size);
  for (let left = (count / 3) | 0; left > 0; left -= BLOCK) {
    const batch = Math.min(left, BLOCK);
    random.fill(words, batch);
    for (let i = 0; i < batch; i++) {
      const word = words[i];
      tally[start + (word & reach)]++;
      tally[start + ((word >>> 10) & reach)]++;
      tally[start + ((word >>> 22) & reach)]++;
    }
  }
  for (let left = count % 3; left > 0; left--) tally[start + (random.word() & reach)]++;
}

/** With `counts` copies of each value laid end to end, the sum of those from position `from` up to `to`, which need not be whole. */
export function sumOfRanks(values: Float64Array, counts: Int32Array, from: number, to: number): number {
  let row = 0;
  let passed = counts[0];
  while (passed <= from) passed += counts[++row];
  if (passed >= to) return values[row] * (to - from);
  let total = values[row] * (passed - from);
  for (; passed + counts[++row] < to; passed += counts[row]) total += values[row] * counts[row];
  return total + values[row] * (to - passed);
}
