import * as z from "zod/mini";
import { declare } from "../analysis";
import { sampleLayouts } from "../shared/guess";
import { cardOptions, choice, confidence, resamplingOptions, rowOptions, sampleOptions } from "../shared/options";

const options = z.strictObject({
  ...sampleOptions,
  statistic: choice(["mean", "median"], { description: "What to estimate.", main: true }),
  method: choice(["bca", "percentile", "basic"], {
    title: "Interval",
    description: "How the interval is cut from the resamples. BCa corrects for bias and skew.",
    labels: { bca: "BCa" },
  }),
  confidence,
  ...resamplingOptions,
  ...rowOptions,
  ...cardOptions,
});

export type Options = z.output<typeof options>;

export const declaration = declare({
  title: "Bootstrap CI",
  question: "How precise is this estimate, without assuming a normal shape?",
  family: "Resample",
  options,
  layouts: sampleLayouts(1, 2),
  mostGroups: 2,
});
