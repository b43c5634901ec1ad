import type { Cores } from "../../base/cores";
import { mean } from "../describe";
import { interpolate, quantileOfSorted, quantilePosition, sorted } from "../order";
import { resampledQuantiles } from "./order-statistics";
import type { Draws } from "./replicates";
import { resampledSums } from "./sums";

/** A statistic of one sample, with the fastest exact way to resample it. */
export interface Resampleable {
  estimate: number;
  replicates(draws: Draws, cores: Cores): Promise<Float64Array>;
  /** The statistic with each value left out in turn, in any order. Linear in n. */
  jackknife(): Float64Array;
}

export function meanOf(values: Float64Array): Resampleable {
  const n = values.length;
  const estimate = mean(values);
  // Sums of deviations keep their digits when the values share a large offset.
  const deviations = values.map((value) => value - estimate);
  return {
    estimate,
    replicates: async (draws, cores) => (await resampledSums.run(deviations, draws, cores)).map((sum) => estimate + sum / n),
    jackknife: () => deviations.map((deviation) => estimate - deviation / (n - 1)),
  };
}

export function quantileOf(values: Float64Array, probability: number): Resampleable {
  const ascending = sorted(values);
  const { index, weight } = quantilePosition(values.length - 1, probability);
  const without = (leftOut: number, rank: number): number => ascending[rank < leftOut ? rank : rank + 1];
  return {
    estimate: quantileOfSorted(ascending, probability),
    replicates: (draws, cores) => resampledQuantiles.run({ ascending, probability }, draws, cores),
    jackknife: () => ascending.map((_, leftOut) => interpolate(without(leftOut, index), without(leftOut, index + 1), weight)),
  };
}
