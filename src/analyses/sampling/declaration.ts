import * as z from "zod/mini";
import { declare } from "../analysis";
import {
  cardOptions,
  column,
  confidence,
  defaulted,
  MAX_RESAMPLES,
  optional,
  resamplingOptions,
  rowOptions,
  sampleOptions,
  wholeNumber,
} from "../shared/options/common";
import { noted } from "../shared/options/fields";
import { sampleLayouts } from "../shared/options/guess";

const options = z.strictObject({
  y: noted(column("number"), {
    title: "Population",
    description: "The column whose values are taken as the whole population.",
    main: true,
  }),
  sizes: optional(z.array(wholeNumber(2, 10_000_000)).check(z.maxLength(20)), {
    title: "Sample sizes",
    description: "How many values go in each sample.",
    main: true,
    unset: "5, 20, 80, 320",
  }),
  repeats: defaulted(wholeNumber(100, MAX_RESAMPLES), 10_000, { description: "How many samples to draw of each size." }),
  replace: defaulted(z.boolean(), true, { title: "With replacement", description: "Whether a sample may hold the same row twice." }),
  unit: sampleOptions.unit,
  confidence,
  seed: resamplingOptions.seed,
  ...rowOptions,
  ...cardOptions,
});

export type Options = z.output<typeof options>;

export const declaration = declare({
  title: "Sampling distribution",
  question: "How much does a mean vary from sample to sample, and how does the sample size matter?",
  family: "Resample",
  options,
  layouts: [{ ...sampleLayouts(1, 1)[0], options: ["y"] }],
});
