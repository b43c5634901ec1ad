import * as z from "zod/mini";
import { declare } from "../analysis";
import { alternative, cardOptions, choice, confidence, resamplingOptions, rowOptions, sampleOptions } from "../shared/options/common";
import { samplesOrXyLayouts, xOption } from "../shared/options/xy-options";

const options = z.strictObject({
  ...sampleOptions,
  x: xOption,
  statistic: choice(["mean", "median", "correlation"], {
    description: "What to compare in each shuffle. A correlation needs one column against another.",
    main: true,
  }),
  alternative,
  confidence,
  ...resamplingOptions,
  ...rowOptions,
  ...cardOptions,
});

export type Options = z.output<typeof options>;

export const declaration = declare({
  title: "Permutation test",
  question: "Would shuffling the labels give a difference this large?",
  family: "Resample",
  options,
  layouts: samplesOrXyLayouts(2, "correlation"),
  mostGroups: 2,
  nanosecondsPerRow: ({ statistic, paired, resamples }) => resamples * { mean: paired ? 0.15 : 0.4, median: 0, correlation: 4 }[statistic],
});
