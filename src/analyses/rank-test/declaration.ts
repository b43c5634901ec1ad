import * as z from "zod/mini";
import { declare } from "../analysis";
import { alternative, cardOptions, confidence, defaulted, rowOptions, sampleOptions } from "../shared/options/common";
import { sampleLayouts } from "../shared/options/guess";

const options = z.strictObject({
  ...sampleOptions,
  mu: defaulted(z.number(), 0, {
    title: "Compared with",
    description: "The centre of one sample, or the shift between two, under the null hypothesis.",
  }),
  alternative,
  confidence,
  ...rowOptions,
  ...cardOptions,
});

export type Options = z.output<typeof options>;

export const declaration = declare({
  title: "Rank test",
  question: "Does one group tend to be larger, whatever the shape? (Mann-Whitney, Wilcoxon, Kruskal-Wallis, Friedman)",
  family: "Compare",
  options,
  layouts: sampleLayouts(1, Infinity),
});
