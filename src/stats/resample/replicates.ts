import type { Cores, Kernel } from "../../base/cores";
import { concatenated } from "../describe";
import { Random } from "../random";

/** Which random numbers to use, and how many resamples to draw with them. */
export interface Draws {
  resamples: number;
  seed: number;
  /** Tells apart the samples of one analysis, which must not share random numbers. */
  stream: number;
}

interface Job<Input> {
  input: Input;
  draws: Draws;
  perChunk: number;
}

export interface Resampler<Input> {
  kernel: Kernel<Job<Input>, Float64Array>;
  run(input: Input, draws: Draws, cores: Cores): Promise<Float64Array>;
}

const CHUNK_NANOSECONDS = 4e6;

/**
 * Spreads a way of drawing replicates over the cores. Each chunk of resamples has its own random
 * stream, and the chunks depend on the input alone, so any number of threads gives the same digits.
 * `fewest` resamples go in a chunk, for a way of drawing in which several share each trip through the data.
 */
export function resampler<Input>(
  name: string,
  nanosecondsEach: (input: Input) => number,
  draw: (input: Input, random: Random, resamples: number) => Float64Array,
  fewest: number = 1,
): Resampler<Input> {
  const kernel: Resampler<Input>["kernel"] = {
    name,
    run: ({ input, draws, perChunk }, chunk) =>
      draw(input, new Random(draws.seed, draws.stream, chunk), Math.min(perChunk, draws.resamples - chunk * perChunk)),
  };
  async function run(input: Input, draws: Draws, cores: Cores): Promise<Float64Array> {
    const cost = nanosecondsEach(input);
    const perChunk = Math.max(fewest, Math.ceil(CHUNK_NANOSECONDS / cost));
    const plan = { chunks: Math.ceil(draws.resamples / perChunk), milliseconds: (cost * draws.resamples) / 1e6 };
    return concatenated(await cores.map(kernel, { input, draws, perChunk }, plan));
  }
  return { kernel, run };
}
