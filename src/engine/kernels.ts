import type { Kernel } from "../base/cores";

type AnyKernel = Kernel<never, unknown>;

/** Every kernel that may run on another thread, by its name. A thread loads only those that it is given. */
export const KERNELS: Record<string, () => Promise<AnyKernel>> = {
  "read-block": async () => (await import("./sent-bytes")).sentBlockKernel,
  "cross-products": async () => (await import("../stats/correlation/pearson")).crossProducts,
  "sorted-columns": async () => (await import("../stats/correlation/ranked")).sortedColumns,
  "ranked-pairs": async () => (await import("../stats/correlation/ranked")).rankedPairs,
  "ranked-shifts": async () => (await import("../stats/pairwise")).rankedShifts,
  "resampled-sums": async () => (await import("../stats/resample/sums")).resampledSums.kernel,
  "resampled-quantiles": async () => (await import("../stats/resample/order-statistics")).resampledQuantiles.kernel,
  "shuffled-median-gaps": async () => (await import("../stats/resample/order-statistics")).shuffledMedianGaps.kernel,
  "flipped-medians": async () => (await import("../stats/resample/order-statistics")).flippedMedians.kernel,
  "subset-sums": async () => (await import("../stats/resample/subsets")).subsetSums.kernel,
  "shuffled-products": async () => (await import("../stats/resample/one-by-one")).shuffledProducts.kernel,
  "sampled-sums": async () => (await import("../stats/resample/one-by-one")).sampledSums.kernel,
  "resampled-window-means": async () => (await import("../stats/resample/paired-windows")).resampledWindowMeans.kernel,
};
