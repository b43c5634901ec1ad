import * as z from "zod/mini";
import { FITTED_FAMILIES } from "../../stats/distributions/family-names";
import { declare } from "../analysis";
import { cardOptions, column, confidence, optional, resamplingOptions, rowOptions } from "../shared/options/common";
import { noted } from "../shared/options/fields";
import { measurements } from "../shared/options/guess";

const options = z.strictObject({
  y: noted(column("number"), { title: "Values", description: "The column of measurements or counts.", main: true }),
  distributions: optional(z.array(z.enum(FITTED_FAMILIES)), {
    description: "The families to fit. By default, all that suit the data.",
    main: true,
    unset: "All",
  }),
  trials: optional(z.union([z.string(), z.number()]), {
    title: "Binomial trials",
    description: "For the binomial: the number of trials that each count is out of, or a column of them.",
    control: { kind: "column", accepts: "number", orNumber: true },
  }),
  confidence,
  seed: resamplingOptions.seed,
  ...rowOptions,
  ...cardOptions,
});

export type Options = z.output<typeof options>;

export const declaration = declare({
  title: "Distribution fit",
  question: "Which distribution do these values follow?",
  family: "Probability",
  options,
  layouts: [
    {
      label: "Values in one column",
      options: [],
      guess(columns) {
        const [y] = measurements(columns);
        return y && { y: y.name };
      },
    },
  ],
});
