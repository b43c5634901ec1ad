import * as z from "zod/mini";
import { declare } from "../analysis";
import {
  alternative,
  cardOptions,
  confidence,
  defaulted,
  optional,
  range,
  rowOptions,
  sampleOptions,
  wholeNumber,
} from "../shared/options/common";
import { noted } from "../shared/options/fields";
import { sampleLayouts } from "../shared/options/guess";

const summary = z.strictObject({
  mean: z.number(),
  sd: noted(z.number().check(z.gte(0)), { title: "SD" }),
  n: noted(wholeNumber(2), { title: "n" }),
  name: z.optional(z.string()),
});

const options = z.strictObject({
  ...sampleOptions,
  summaries: optional(z.array(summary), {
    description: "The mean, SD and size of one or two independent samples, such as from a paper.",
    main: true,
  }),
  mu: defaulted(z.number(), 0, { title: "Compared with", description: "The mean, or the difference, under the null hypothesis." }),
  equalVariances: defaulted(z.boolean(), false, { title: "Assume equal variances", description: "Student’s test in place of Welch’s." }),
  equivalence: optional(range(), {
    title: "Equivalence bounds",
    description: "Tests whether the mean, or the difference, lies between these. Choose them by what would be too small to matter.",
  }),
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
  layouts: [
    ...sampleLayouts(1, 2).map((layout) => ({ ...layout, options: [...layout.options, "unit", ...Object.keys(rowOptions)] })),
    {
      label: "Typed means and SDs",
      options: ["summaries"],
      typed: true,
      guess: () => ({
        summaries: [
          { mean: 12.4, sd: 3.1, n: 30 },
          { mean: 10.6, sd: 2.8, n: 30 },
        ],
      }),
    },
  ],
  mostGroups: 2,
});
