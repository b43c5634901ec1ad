import type { Random } from "./random";

const ONE_BY_ONE = 10;
/** The hat's width is `SLOPE` × √(variance + ½) + `BASE`. */
const SLOPE = 2 * Math.sqrt(2 / Math.E);
const BASE = 3 - 2 * Math.sqrt(3 / Math.E);

/** The ratio of uniforms (Stadlober 1990). It is exact. Neither `white` nor `drawn` may be over half of the balls. */
function byRatio(random: Random, white: number, black: number, drawn: number): number {
  const total = white + black;
  const mean = (drawn * white) / total;
  const width = SLOPE * Math.sqrt((mean * black * (total - drawn)) / total / (total - 1) + 0.5) + BASE;
  const mode = Math.floor(((drawn + 1) * (white + 1)) / (total + 2));
  const most = Math.min(white, drawn);
  for (;;) {
    const u = random.fraction();
    const point = mean + 0.5 + (width * (random.fraction() - 0.5)) / u;
    if (point < 0 || point >= most + 1) continue;
    const k = Math.floor(point);
    // The chance of k over that of the mode, a step at a time. It only falls.
    let height = 1;
    const bar = u * u;
    for (let i = mode; i < k && height >= bar; i++) height *= ((white - i) / (i + 1)) * ((drawn - i) / (black - drawn + i + 1));
    for (let i = mode; i > k && height >= bar; i--) height *= (i / (white - i + 1)) * ((black - drawn + i) / (drawn - i + 1));
    if (height >= bar) return k;
  }
}

/** The white balls among `drawn` taken, without replacement, from `white` and `black`. */
export function hypergeometricVariate(random: Random, white: number, black: number, drawn: number): number {
  const total = white + black;
  const rarer = Math.min(white, black);
  const fewer = Math.min(drawn, total - drawn);
  let found = 0;
  if (fewer > ONE_BY_ONE && rarer > 0) found = byRatio(random, rarer, total - rarer, fewer);
  else for (let i = 0; i < fewer && found < rarer; i++) if (random.below(total - i) < rarer - found) found++;
  const ofRarer = fewer === drawn ? found : rarer - found;
  return rarer === white ? ofRarer : drawn - ofRarer;
}
