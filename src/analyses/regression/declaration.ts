import * as z from "zod/mini";
import { declare } from "../analysis";
import { curveOptions, designOptions, quantitiesOption, validationOptions } from "../shared/model/options";
import {
  cardOptions,
  choice,
  column,
  confidence,
  defaulted,
  optional,
  resamplingOptions,
  rowOptions,
  wholeNumber,
} from "../shared/options/common";
import { noted } from "../shared/options/fields";
import { groupings, guessPair, measurements } from "../shared/options/guess";

const options = z.strictObject({
  y: curveOptions.y,
  ...designOptions,
  degree: defaulted(wholeNumber(1, 15), 1, {
    title: "Polynomial degree",
    description: "For one numeric predictor: 2 adds its square, 3 its cube, and so on.",
  }),
  intercept: defaulted(z.boolean(), true, { title: "Fit an intercept", description: "Without one, the fit passes through the origin." }),
  weights: optional(column("number"), { description: "Each row’s precision, such as 1 / its variance. Rows of weight 0 are left out." }),
  errors: choice(["classical", "hc3", "bootstrap"], {
    title: "Standard errors",
    description: "HC3 and the bootstrap do not assume that the residuals have one spread.",
    labels: { hc3: "Robust (HC3)" },
  }),
  resamples: noted(resamplingOptions.resamples, { when: { errors: ["bootstrap"] } }),
  quantities: quantitiesOption("Names and formulas over the coefficients b0 (the intercept), b1, b2 and so on, such as 1 / b1."),
  ...validationOptions,
  confidence,
  ...rowOptions,
  ...cardOptions,
});

export type Options = z.output<typeof options>;

export const declaration = declare({
  title: "Regression",
  question: "How does one column change with others?",
  family: "Model",
  options,
  layouts: [
    {
      label: "Columns",
      options: [],
      guess(columns) {
        const pair = guessPair(columns);
        const [y, x] = pair ? [pair.y, pair.x] : [measurements(columns)[0]?.name, groupings(columns)[0]?.name];
        return y === undefined || x === undefined || x === y ? undefined : { y, x: [x] };
      },
    },
  ],
});
