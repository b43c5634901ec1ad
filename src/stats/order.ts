import { quickselect } from "d3-array";

const RADIX_FROM = 4096;

/** Least-significant-digit radix sort on the bits of the doubles, which beats the built-in sort on long lists. */
function radixSort(values: Float64Array): Float64Array {
  const n = values.length;
  const [digitBits, digitsPerWord] = [11, 3];
  const mask = (1 << digitBits) - 1;
  let from = new Int32Array(values.slice().buffer);
  let to = new Int32Array(2 * n);
  const counts = new Int32Array((2 * digitsPerWord) << digitBits);
  for (let i = 0; i < 2 * n; i += 2) {
    // Flipping the sign bit, and every bit of a negative number, makes the order of the bits that of the values.
    const negative = from[i + 1] >> 31;
    const low = (from[i] ^= negative);
    const high = (from[i + 1] ^= negative | (1 << 31));
    for (let digit = 0; digit < digitsPerWord; digit++) {
      counts[(digit << digitBits) + ((low >>> (digit * digitBits)) & mask)]++;
      counts[((digit + digitsPerWord) << digitBits) + ((high >>> (digit * digitBits)) & mask)]++;
    }
  }
  for (let pass = 0; pass < 2 * digitsPerWord; pass++) {
    const offsets = counts.subarray(pass << digitBits, (pass + 1) << digitBits);
    if (offsets.includes(n)) continue;
    for (let digit = 0, total = 0; digit <= mask; digit++) {
      const times = offsets[digit];
      offsets[digit] = total;
      total += times;
    }
    const word = pass < digitsPerWord ? 0 : 1;
    const shift = (pass % digitsPerWord) * digitBits;
    for (let i = 0; i < 2 * n; i += 2) {
      const at = 2 * offsets[(from[i + word] >>> shift) & mask]++;
      to[at] = from[i];
      to[at + 1] = from[i + 1];
    }
    [from, to] = [to, from];
  }
  for (let i = 0; i < 2 * n; i += 2) {
    const negative = ~from[i + 1] >> 31;
    from[i] ^= negative;
    from[i + 1] ^= negative | (1 << 31);
  }
  return new Float64Array(from.buffer);
}

/** A sorted copy. There must be no NaN. */
export function sorted(values: Float64Array): Float64Array {
  return values.length < RADIX_FROM ? values.slice().sort() : radixSort(values);
}

/** Where a type 7 quantile (Hyndman and Fan 1996) lies: `weight` of the way from this index to the next. */
export function quantilePosition(n: number, probability: number): { index: number; weight: number } {
  const position = (n - 1) * probability;
  const index = Math.floor(position + 4 * Number.EPSILON * position);
  return { index, weight: Math.max(0, position - index) };
}

export function interpolate(low: number, high: number, weight: number): number {
  return weight === 0 || low === high ? low : (1 - weight) * low + weight * high;
}

export function quantileOfSorted(ascending: Float64Array, probability: number): number {
  const { index, weight } = quantilePosition(ascending.length, probability);
  return interpolate(ascending[index], ascending[index + 1], weight);
}

/** Type 7 quantiles in linear time. The probabilities must ascend. */
export function quantiles(values: Float64Array, probabilities: readonly number[]): number[] {
  const work = values.slice();
  let settled = 0;
  const select = (index: number): number => {
    if (index >= settled && index < work.length) {
      quickselect(work, index, settled, work.length - 1);
      settled = index + 1;
    }
    return work[index];
  };
  return probabilities.map((probability) => {
    const { index, weight } = quantilePosition(work.length, probability);
    return interpolate(select(index), select(index + 1), weight);
  });
}

export function median(values: Float64Array): number {
  return quantiles(values, [0.5])[0];
}
