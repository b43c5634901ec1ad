/** The finalizer of MurmurHash3: every bit of the input affects every bit of the output. */
function mix(word: number): number {
  let x = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  x = Math.imul(x ^ (x >>> 13), 0xc2b2ae35);
  return x ^ (x >>> 16);
}

/** Doty-Humphrey's sfc32. Each seed has many independent streams, so that a chunk of work can own one. */
export class Random {
  /** Public for the loops that step the generator themselves: see `resample/block.ts`. */
  readonly state = new Int32Array(4);
  private readonly buffer = new Int32Array(64);
  private used = 64;

  constructor(seed: number, ...stream: number[]) {
    const name = stream.reduce((hash, part) => mix(hash + part + 0x9e3779b9), 0);
    this.state.set([mix(seed | 0), mix(Math.floor(seed / 2 ** 32) ^ 0x6a09e667), name, 1]);
    this.fill(this.buffer, 16);
  }

  /** Writes `count` random words. Hot loops take theirs from here, which keeps the state in registers. */
  fill(words: Int32Array, count: number): void {
    const { state } = this;
    let a = state[0];
    let b = state[1];
    let c = state[2];
    let counter = state[3];
    for (let i = 0; i < count; i++) {
      const word = (((a + b) | 0) + counter) | 0;
      counter = (counter + 1) | 0;
      a = b ^ (b >>> 9);
      b = (c + (c << 3)) | 0;
      c = (((c << 21) | (c >>> 11)) + word) | 0;
      words[i] = word;
    }
    state[0] = a;
    state[1] = b;
    state[2] = c;
    state[3] = counter;
  }

  /** 32 random bits, as a signed integer. */
  word(): number {
    if (this.used === this.buffer.length) {
      this.fill(this.buffer, this.buffer.length);
      this.used = 0;
    }
    return this.buffer[this.used++];
  }

  /** In (0, 1), with 52 random bits. */
  fraction(): number {
    return ((this.word() >>> 6) * 2 ** 26 + (this.word() >>> 6) + 0.5) / 2 ** 52;
  }

  /** `fraction` as a function to hand on. Hot code calls the method, or V8 would compile it again for the next stream. */
  readonly uniform = (): number => this.fraction();

  /** A whole number from 0 to `bound` − 1, each equally likely. */
  below(bound: number): number {
    const mask = -1 >>> Math.clz32((bound - 1) | 1);
    for (;;) {
      const value = this.word() & mask;
      if (value < bound) return value;
    }
  }

  /** Moves `count` values, chosen at random and in random order, to the end (Fisher and Yates). Stepping the generator in place halves its time. */
  shuffle(values: Float64Array, count: number = values.length): void {
    const { state } = this;
    let a = state[0];
    let b = state[1];
    let c = state[2];
    let counter = state[3];
    for (let left = values.length, end = left - count; left > end; counter = (counter + 1) | 0) {
      const word = (((a + b) | 0) + counter) | 0;
      a = b ^ (b >>> 9);
      b = (c + (c << 3)) | 0;
      c = (((c << 21) | (c >>> 11)) + word) | 0;
      // The row is the high half of word × left. A few low halves would favour some rows (Lemire 2019).
      const low = Math.imul(word, left) >>> 0;
      if (low < left && low < 4294967296 % left) continue;
      const row = (((word >>> 0) * left - low) / 4294967296 + 0.5) | 0;
      const value = values[row];
      values[row] = values[--left];
      values[left] = value;
    }
    state[0] = a;
    state[1] = b;
    state[2] = c;
    state[3] = counter;
  }
}
