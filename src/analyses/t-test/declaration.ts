import * as z from "zod/mini";
import { declare } from "../analysis";
import { sampleLayouts } from "../shared/guess";
import { alternative, cardOptions, confidence, defaulted, rowOptions, sampleOptions } from "../shared/options";

const options = z.strictObject({
  ...sampleOptions,
  mu: defaulted(z.number(), 0, { title: "Compared with", description: "The mean, or the difference, under the null hypothesis." }),
  equalVariances: defaulted(z.boolean(), false, { title: "Assume equal variances", description: "Student’s test in place of Welch’s." }),
  alternative,
  confidence,
  ...rowOptions,
  ...cardOptions,
});

export type Options = z.output<typeof options>;

export const declaration = declare({
  title: "t-test",
  question: "Do two means differ, or does one differ from a value?",
  family: "Compare",
  options,
  layouts: sampleLayouts(1, 2),
  mostGroups: 2,
});
