import * as z from "zod/mini";
import { declare } from "../analysis";
import { curveOptions, pairLayout, predictAt, validationOptions } from "../shared/model/options";
import { cardOptions, optional, rowOptions } from "../shared/options/common";
import { MODELS } from "./shapes";

const options = z.strictObject({
  ...curveOptions,
  models: optional(z.array(z.enum(MODELS)).check(z.minLength(1)), {
    description: "The curves to compare. By default, all that suit the data, up to the cubic.",
    main: true,
    unset: "All",
  }),
  predict: predictAt,
  ...validationOptions,
  ...rowOptions,
  ...cardOptions,
});

export type Options = z.output<typeof options>;

export const declaration = declare({
  title: "Curve fitting",
  question: "Which curve describes the data, without overfitting?",
  family: "Model",
  options,
  layouts: [pairLayout],
});
