import type { Kernel } from "../base/cores";

type AnyKernel = Kernel<never, unknown>;

/** Every kernel that may run on another thread, by its name. A thread loads only those that it is given. */
export const KERNELS: Record<string, () => Promise<AnyKernel>> = {
  "read-block": async () => (await import("../table/read/block")).blockKernel,
  "resampled-sums": async () => (await import("../stats/resample/sums")).resampledSums.kernel,
  "resampled-quantiles": async () => (await import("../stats/resample/order-statistics")).resampledQuantiles.kernel,
};
