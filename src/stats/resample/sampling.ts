import type { Cores } from "../../base/cores";
import type { Centred } from "./cells";
import { sampledSums } from "./one-by-one";
import type { Draws } from "./replicates";
import { generate } from "../describe";
import { squaresAbout, sumsOf } from "./statistics";

/** Smaller samples than this share of the population would leave most cells with too few draws to repay their share. */
const WORTH_CELLS = 1 / 16;

/** The mean and the SD of each of many samples from a population. */
export async function sampleMoments(
  { deviations, centre, scale }: Centred,
  size: number,
  replace: boolean,
  draws: Draws,
  cores: Cores,
): Promise<{ means: Float64Array; sds: Float64Array }> {
  const sums = await (replace && size > 100 && size >= WORTH_CELLS * deviations.length
    ? sumsOf(deviations, 2, size, draws, cores)
    : sampledSums.run({ population: deviations, size, replace }, draws, cores));
  return {
    means: generate(draws.resamples, (i) => centre + scale * (sums[2 * i] / size)),
    sds: generate(draws.resamples, (i) => scale * Math.sqrt(squaresAbout(size, sums[2 * i], sums[2 * i + 1]) / (size - 1))),
  };
}
