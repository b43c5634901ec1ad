import * as z from "zod/mini";
import { declare } from "../analysis";
import { cardOptions, confidence, rowOptions, sampleOptions } from "../shared/options/common";
import { sampleLayouts } from "../shared/options/guess";

const options = z.strictObject({
  ...sampleOptions,
  confidence,
  ...rowOptions,
  ...cardOptions,
});

export type Options = z.output<typeof options>;

export const declaration = declare({
  title: "Normality",
  question: "Do these values look normally distributed?",
  family: "Describe",
  options,
  layouts: sampleLayouts(1, Infinity),
});
