import type { Random } from "../random";

/** Larger blocks need fewer corrections to their masks, and smaller ones keep their tables in the cache. */
export const MASKED_BLOCK = 4096;
const WORDS = MASKED_BLOCK / 32;

/** A block of rows, and a bit for each that is set for those in a subset. */
interface Mask {
  load(values: Float64Array): void;
  /** Takes each of `size` rows by the toss of a coin. */
  toss(random: Random, size: number): void;
  /** Takes `count` of `size` rows, every such subset being equally likely. */
  choose(random: Random, size: number, count: number): void;
  addTaken(size: number, sums: Float64Array, at: number): void;
}

function countBits(word: number): number {
  const twos = (word - ((word >>> 1) & 0x55555555)) | 0;
  const fours = (twos & 0x33333333) + ((twos >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

// A closure, for the reason given in `block.ts`.
function makeMask(): Mask {
  const bits = new Int32Array(WORDS);
  const fresh = new Int32Array(WORDS);
  /** For each four rows, the sums of their sixteen subsets. */
  const tables = new Float64Array(MASKED_BLOCK * 4);

  function load(values: Float64Array): void {
    for (let row = 0, rows = (values.length + 31) & -32; row < rows; row++) {
      const table = (row >> 2) << 4;
      const bit = 1 << (row & 3);
      const value = row < values.length ? values[row] : 0;
      for (let without = table; without < table + bit; without++) tables[without + bit] = tables[without] + value;
    }
  }

  function addTaken(size: number, sums: Float64Array, at: number): void {
    let total = 0;
    for (let i = 0, words = (size + 31) >> 5; i < words; i++) {
      const word = bits[i & 127];
      const own = (i & 127) << 7;
      const low = tables[own + (word & 15)] + tables[own + 16 + ((word >> 4) & 15)];
      const lower = tables[own + 32 + ((word >> 8) & 15)] + tables[own + 48 + ((word >> 12) & 15)];
      const higher = tables[own + 64 + ((word >> 16) & 15)] + tables[own + 80 + ((word >> 20) & 15)];
      const high = tables[own + 96 + ((word >> 24) & 15)] + tables[own + 112 + (word >>> 28)];
      total += low + lower + (higher + high);
    }
    sums[at] += total;
  }

  /** Sets each bit with a chance of `density` in 32, by joining fair bits along the binary digits of that chance. Gives how many it set. */
  function tossBits(random: Random, size: number, density: number): number {
    const words = (size + 31) >> 5;
    if (density === 0) bits.fill(0, 0, words);
    else random.fill(bits, words);
    for (let digit = (density & -density) << 1; digit > 0 && digit < 32; digit <<= 1) {
      random.fill(fresh, words);
      const either = density & digit ? -1 : 0;
      for (let i = 0; i < words; i++) bits[i] = (bits[i] & fresh[i]) | (either & (bits[i] | fresh[i]));
    }
    bits[words - 1] &= -1 >>> -size;
    let count = 0;
    for (let i = 0; i < words; i++) count += countBits(bits[i & 127]);
    return count;
  }

  /** Sets `change` more bits, or clears as many, each chosen at random from those that can be. */
  function correctBits(random: Random, size: number, change: number): void {
    const unwanted = change > 0 ? 1 : 0;
    const reach = -1 >>> Math.clz32((size - 1) | 1);
    for (let left = Math.abs(change); left > 0;) {
      const words = Math.min(left + 2, WORDS);
      random.fill(fresh, words);
      for (let half = 0; half < 2 * words && left > 0; half++) {
        const row = (fresh[(half >> 1) & 127] >> (half << 4)) & reach & 4095;
        const flips = ((bits[row >> 5] >> row) ^ unwanted) & ((row - size) >>> 31);
        bits[row >> 5] ^= flips << row;
        left -= flips;
      }
    }
  }

  return {
    load,
    addTaken,
    toss: (random, size) => random.fill(bits, (size + 31) >> 5),
    // Coins give a subset that is uniform given its size, and it stays so while its size is put right at random.
    choose(random, size, count) {
      // Rounding down when few are wanted means setting bits, which is then quicker than finding some to clear.
      correctBits(random, size, count - tossBits(random, size, Math.min(31, Math.floor((33 * count) / size))));
    },
  };
}

export const mask = makeMask();
