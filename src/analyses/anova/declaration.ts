import * as z from "zod/mini";
import { declare } from "../analysis";
import { severalSampleLayouts } from "../shared/anova/layouts";
import { cardOptions, column, confidence, defaulted, optional, rowOptions, sampleOptions } from "../shared/options/common";

const options = z.strictObject({
  ...sampleOptions,
  by: optional(z.array(column("label")).check(z.maxLength(2)), {
    title: "Grouped by",
    description: "The column of groups, or two columns for a two-way ANOVA.",
    main: true,
  }),
  equalVariances: defaulted(z.boolean(), false, {
    title: "Assume equal variances",
    description: "With one column of groups, answers with the classical F in place of Welch’s. The table shows both.",
    when: { paired: [false], pairBy: false },
  }),
  interaction: defaulted(z.boolean(), true, {
    description: "With two columns of groups, lets the differences for one depend on the other.",
    when: { by: true, pairBy: false },
  }),
  confidence,
  ...rowOptions,
  ...cardOptions,
});

export type Options = z.output<typeof options>;

export const declaration = declare({
  title: "ANOVA",
  question: "Do the means of several groups differ?",
  family: "Compare",
  options,
  layouts: severalSampleLayouts,
});
