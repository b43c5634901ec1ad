import { randomBeta } from "d3-random";
import { interpolate, quantilePosition } from "../order";
import type { Random } from "../random";
import { resampler } from "./replicates";

interface QuantileJob {
  ascending: Float64Array;
  probability: number;
}

/**
 * A resample is the sorted data read at n uniform positions, and the k-th smallest of n uniforms is
 * Beta(k, n − k + 1). So a resample's quantile takes two draws, whatever n is.
 */
function drawQuantiles({ ascending, probability }: QuantileJob, random: Random, resamples: number): Float64Array {
  const n = ascending.length;
  const { index, weight } = quantilePosition(n, probability);
  const orderStatistic = randomBeta.source(random.uniform)(index + 1, n - index);
  const at = (position: number): number => ascending[Math.min(n - 1, Math.floor(position * n))];
  return new Float64Array(resamples).map(() => {
    const position = orderStatistic();
    // The next one up is the smallest of the uniforms that remain above it.
    const next = position - (1 - position) * Math.expm1(Math.log(random.uniform()) / (n - index - 1));
    return interpolate(at(position), at(next), weight);
  });
}

export const resampledQuantiles = resampler<QuantileJob>("resampled-quantiles", () => 400, drawQuantiles);
