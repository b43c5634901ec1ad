import type { Cores } from "../../base/cores";
import { generate, sum } from "../describe";
import { blocks, centred } from "./cells";
import { sumOfProducts } from "./one-by-one";
import type { Draws } from "./replicates";
import { type Resampleable, squaresAbout } from "./statistics";
import { resampledSums } from "./sums";

/** A least-squares line, by the means that it passes through. */
export interface Line {
  x: number;
  y: number;
  slope: number;
}

export interface ResampleablePairs extends Pick<Resampleable, "estimate" | "jackknife"> {
  line: Line;
  /** A replicate is NaN where its resample has no spread. `lines` are those of the first `kept` resamples. */
  resample(draws: Draws, cores: Cores, kept: number): Promise<{ replicates: Float64Array; lines: Line[] }>;
}

/** The slope of y on x, or their correlation, with whole rows resampled. */
export function pairsOf(xValues: Float64Array, yValues: Float64Array, statistic: "slope" | "correlation"): ResampleablePairs {
  const n = xValues.length;
  const [across, up] = [centred(xValues), centred(yValues)];
  const [x, y] = [across.deviations, up.deviations];
  const width = statistic === "slope" ? 4 : 5;
  const totals = Float64Array.of(sum(x), sumOfProducts(x, x), sum(y), sumOfProducts(x, y), sumOfProducts(y, y));

  // Each of these reads the sums that start `at`, in the order of `Width`.
  const products = (count: number, sums: Float64Array, at: number): number => sums[at + 3] - (sums[at] * sums[at + 2]) / count;
  const spread = (count: number, total: number, squares: number): number => squaresAbout(count, total, squares) || NaN;
  const slope = (count: number, sums: Float64Array, at: number): number =>
    (products(count, sums, at) / spread(count, sums[at], sums[at + 1])) * (up.scale / across.scale);
  function correlation(count: number, sums: Float64Array, at: number): number {
    const spreads = Math.sqrt(spread(count, sums[at], sums[at + 1])) * Math.sqrt(spread(count, sums[at + 2], sums[at + 4]));
    return Math.max(-1, Math.min(1, products(count, sums, at) / spreads));
  }
  const lineOf = (sums: Float64Array, at: number): Line => ({
    x: across.centre + across.scale * (sums[at] / n),
    y: up.centre + up.scale * (sums[at + 2] / n),
    slope: slope(n, sums, at),
  });
  const valueOf = statistic === "slope" ? slope : correlation;

  return {
    estimate: valueOf(n, totals, 0),
    line: lineOf(totals, 0),
    async resample(draws, cores, kept) {
      const sums = await resampledSums.run({ x, y, cells: blocks(0, n), width, size: n, trimmed: 0 }, draws, cores);
      return {
        replicates: generate(draws.resamples, (resample) => valueOf(n, sums, resample * width)),
        lines: Array.from({ length: Math.min(kept, draws.resamples) }, (_, resample) => lineOf(sums, resample * width)),
      };
    },
    jackknife() {
      const sums = new Float64Array(totals.length);
      return generate(n, (row) => {
        sums[0] = totals[0] - x[row];
        sums[1] = totals[1] - x[row] * x[row];
        sums[2] = totals[2] - y[row];
        sums[3] = totals[3] - x[row] * y[row];
        sums[4] = totals[4] - y[row] * y[row];
        return valueOf(n - 1, sums, 0);
      });
    },
  };
}
