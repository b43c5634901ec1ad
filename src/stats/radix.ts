const DIGIT_BITS = 11;
const MASK = (1 << DIGIT_BITS) - 1;
const SIGN = 1 << 31;
/** Fewer pairs than this are sorted by insertion. */
const FEW = 96;

const counts = new Int32Array(3 << DIGIT_BITS);

function insertionSort(pairs: Int32Array, start: number, end: number, word: number): void {
  for (let i = start + 2; i < end; i += 2) {
    const first = pairs[i];
    const second = pairs[i + 1];
    const key = pairs[i + word] ^ SIGN;
    let at = i;
    for (; at > start && (pairs[at - 2 + word] ^ SIGN) > key; at -= 2) {
      pairs[at] = pairs[at - 2];
      pairs[at + 1] = pairs[at - 1];
    }
    pairs[at] = first;
    pairs[at + 1] = second;
  }
}

function scatter(from: Int32Array, to: Int32Array, word: number, digit: number): void {
  const base = digit << DIGIT_BITS;
  const shift = digit * DIGIT_BITS;
  for (let bucket = base, total = 0; bucket <= base + MASK; bucket++) {
    const times = counts[bucket];
    counts[bucket] = total;
    total += times;
  }
  for (let i = 0; i < from.length; i += 2) {
    const at = 2 * counts[base + ((from[i + word] >>> shift) & MASK)]++;
    to[at] = from[i];
    to[at + 1] = from[i + 1];
  }
}

/** Sorts a stretch of pairs of words by the first or second of each, taken as unsigned. Stable. */
function sortPairs(pairs: Int32Array, spare: Int32Array, start: number, end: number, word: number): void {
  let alike = start + 2;
  while (alike < end && pairs[alike + word] === pairs[start + word]) alike += 2;
  if (alike >= end) return;
  if (end - start < 2 * FEW) return insertionSort(pairs, start, end, word);
  counts.fill(0);
  for (let i = start + word; i < end; i += 2) {
    const key = pairs[i];
    counts[key & MASK]++;
    counts[(1 << DIGIT_BITS) + ((key >>> DIGIT_BITS) & MASK)]++;
    counts[(2 << DIGIT_BITS) + (key >>> (2 * DIGIT_BITS))]++;
  }
  const [here, there] = [pairs.subarray(start, end), spare.subarray(0, end - start)];
  scatter(here, there, word, 0);
  scatter(there, here, word, 1);
  scatter(here, there, word, 2);
  here.set(there);
}

/** Sorts by the second word, and then hands over each run that ties on it. The high word of a double settles most of its order. */
function sortByHighWord(pairs: Int32Array, settle: (spare: Int32Array, start: number, end: number) => void): void {
  const spare = new Int32Array(pairs.length);
  sortPairs(pairs, spare, 0, pairs.length, 1);
  for (let start = 0, end = 2; start < pairs.length; start = end, end += 2) {
    while (end < pairs.length && pairs[end + 1] === pairs[start + 1]) end += 2;
    if (end - start > 2) settle(spare, start, end);
  }
}

/** Flipping the sign bit, and every bit of a negative number, makes the order of the bits that of the values. */
function flip(words: Int32Array, back: number): Int32Array {
  for (let i = 0; i < words.length; i += 2) {
    const negative = (words[i + 1] ^ back) >> 31;
    words[i] ^= negative;
    words[i + 1] ^= negative | SIGN;
  }
  return words;
}

/** A sorted copy, by the bits of the doubles, which beats the built-in sort on long lists. */
export function radixSort(values: Float64Array): Float64Array {
  const words = flip(new Int32Array(values.slice().buffer), 0);
  sortByHighWord(words, (spare, start, end) => sortPairs(words, spare, start, end, 0));
  return new Float64Array(flip(words, -1).buffer);
}

export function radixOrder(values: Float64Array): Int32Array {
  const pairs = flip(new Int32Array(values.slice().buffer), 0);
  const result = new Int32Array(values.length);
  // Until the end, `result` keeps the low words whose places the indices take.
  for (let i = 0; i < result.length; i++) {
    result[i] = pairs[2 * i];
    pairs[2 * i] = i;
  }
  sortByHighWord(pairs, (spare, start, end) => {
    for (let i = start; i < end; i += 2) pairs[i + 1] = result[pairs[i]];
    sortPairs(pairs, spare, start, end, 1);
  });
  for (let i = 0; i < result.length; i++) result[i] = pairs[2 * i];
  return result;
}
