import * as z from "zod/mini";
import { declare } from "../analysis";
import { alternative, cardOptions, confidence, defaulted, resamplingOptions, rowOptions, sampleOptions } from "../shared/options/common";
import { sampleLayouts } from "../shared/options/guess";

const options = z.strictObject({
  ...sampleOptions,
  mu: defaulted(z.number(), 0, {
    title: "Compared with",
    description: "The mean, or the difference, under the null hypothesis.",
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
  title: "Bootstrap test",
  question: "Do the means differ, without assuming normal or equal shapes?",
  family: "Resample",
  options,
  layouts: sampleLayouts(1, 2),
  mostGroups: 2,
  nanosecondsPerRow: ({ resamples }) => 0.8 * resamples,
});
