import * as z from "zod/mini";
import { declare } from "../analysis";
import { cardOptions, choice, confidence, rowOptions, sampleOptions } from "../shared/options/common";
import { sampleLayouts } from "../shared/options/guess";

const options = z.strictObject({
  ...sampleOptions,
  center: choice(["median", "mean"], {
    title: "Distances from",
    description: "The median (Brown-Forsythe) copes with skew. The mean is Levene’s own test.",
  }),
  confidence,
  ...rowOptions,
  ...cardOptions,
});

export type Options = z.output<typeof options>;

export const declaration = declare({
  title: "Variance test",
  question: "Is one group more spread out than another?",
  family: "Compare",
  options,
  layouts: sampleLayouts(2, Infinity, false),
});
