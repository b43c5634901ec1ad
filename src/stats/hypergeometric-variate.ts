import { binomialVariate } from "./binomial-variate";
import type { Random } from "./random";

const ONE_BY_ONE = 12;

/**
 * The white balls among `drawn` taken, without replacement, from `white` and `black`. Each ball is first taken
 * by its own coin. That set is uniform given its size, so putting the size right at random is exact, and is
 * the same problem again with about the square root of the draws.
 */
export function hypergeometricVariate(random: Random, white: number, black: number, drawn: number): number {
  const total = white + black;
  if (white === 0 || black === 0) return Math.min(white, drawn);
  if (2 * drawn > total) return white - hypergeometricVariate(random, white, black, total - drawn);
  if (drawn <= ONE_BY_ONE) {
    let found = 0;
    for (let i = 0; i < drawn; i++) if (random.uniform() * (total - i) < white - found) found++;
    return found;
  }
  const whites = binomialVariate(random, white, drawn / total);
  const blacks = binomialVariate(random, black, drawn / total);
  const short = drawn - whites - blacks;
  return short >= 0
    ? whites + hypergeometricVariate(random, white - whites, black - blacks, short)
    : whites - hypergeometricVariate(random, whites, blacks, -short);
}
