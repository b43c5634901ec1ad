import * as z from "zod/mini";
import { declare } from "../analysis";
import { alternative, cardOptions, confidence, defaulted, optional, rowOptions, share } from "../shared/options/common";
import { noted } from "../shared/options/fields";
import { tallyLayouts, tallyOptions } from "../shared/options/tally-options";

const part = (title: string): z.ZodMiniNumber<number> => noted(z.number().check(z.gte(1e-9), z.lte(1e12)), { title });

const options = z.strictObject({
  ...tallyOptions,
  p0: defaulted(share(), 0.5, {
    title: "Compared with",
    description: "For one group, the rate under the null hypothesis, from 0 to 1.",
    when: { by: false },
  }),
  planned: optional(z.tuple([part("First"), part("Second")]), {
    title: "Planned split",
    description: "How the trials were meant to be divided between two arms, such as [90, 10]. By default, evenly.",
  }),
  alternative,
  confidence,
  ...rowOptions,
  ...cardOptions,
});

export type Options = z.output<typeof options>;

export const declaration = declare({
  title: "Proportions and A/B test",
  question: "Do two rates differ, or does one differ from a value?",
  family: "Compare",
  options,
  layouts: tallyLayouts,
  mostGroups: 2,
  countsRows: true,
});
