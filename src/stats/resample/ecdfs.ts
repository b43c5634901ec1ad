// Random ECDFs for pictures. At a few of the data's values, one needs only how many draws fall between them.
import { bisectRight } from "d3-array";
import { binomialVariate } from "../binomial-variate";
import { hypergeometricVariate } from "../hypergeometric-variate";
import type { Random } from "../random";
import { spreadRanks } from "../shape";

type Curve = { x: number; y: number }[];

/** How many draws fall on the next `width` values, when `after` more follow and `drawn` draws are placed. */
type Share = (width: number, after: number, drawn: number) => number;

/** The draws at or below about `steps` of the values. */
function cumulate(ascending: Float64Array, steps: number, share: Share): { x: number; drawn: number; passed: number }[] {
  const n = ascending.length;
  let [drawn, passed] = [0, 0];
  const stops = new Set(spreadRanks(n, steps).map((rank) => bisectRight(ascending, ascending[rank])));
  return [...stops].map((stop) => {
    drawn += share(stop - passed, n - stop, drawn);
    passed = stop;
    return { x: ascending[stop - 1], drawn, passed };
  });
}

function ecdfOf(ascending: Float64Array, size: number, steps: number, share: Share): Curve {
  return [{ x: ascending[0], y: 0 }, ...cumulate(ascending, steps, share).map(({ x, drawn }) => ({ x, y: drawn / size }))];
}

export function resampledEcdf(ascending: Float64Array, steps: number, random: Random): Curve {
  const n = ascending.length;
  return ecdfOf(ascending, n, steps, (width, after, drawn) => binomialVariate(random, n - drawn, width / (width + after)));
}

/** That of a group of `size`, dealt from the pooled values. */
export function shuffledEcdf(ascending: Float64Array, size: number, steps: number, random: Random): Curve {
  return ecdfOf(ascending, size, steps, (width, after, drawn) => hypergeometricVariate(random, width, after, size - drawn));
}

/** That of ascending magnitudes with random signs. */
export function flippedEcdf(magnitudes: Float64Array, steps: number, random: Random): Curve {
  const n = magnitudes.length;
  const stops = cumulate(magnitudes, steps / 2, (width) => binomialVariate(random, width, 0.5));
  const negative = stops[stops.length - 1].drawn;
  return [
    { x: -magnitudes[n - 1], y: 0 },
    ...stops.map(({ x }, index) => ({ x: -x, y: (negative - (stops[index - 1]?.drawn ?? 0)) / n })).reverse(),
    ...stops.map(({ x, drawn, passed }) => ({ x, y: (negative + passed - drawn) / n })),
  ];
}
