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
  title: "Kolmogorov-Smirnov test",
  question: "Do two distributions differ in any way?",
  family: "Compare",
  options,
  layouts: sampleLayouts(2, 2, false),
  mostGroups: 2,
});
