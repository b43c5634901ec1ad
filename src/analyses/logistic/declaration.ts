import * as z from "zod/mini";
import { declare } from "../analysis";
import { designOptions } from "../shared/model/options";
import { cardOptions, column, confidence, level, optional, rowOptions } from "../shared/options/common";
import { noted } from "../shared/options/fields";
import { groupings, measurements } from "../shared/options/guess";
import { guessOutcome } from "../shared/options/tally-options";

const options = z.strictObject({
  y: noted(column("any"), { title: "Outcome", description: "The column of outcomes, such as yes and no.", main: true }),
  success: optional(level("y"), {
    title: "Success is",
    description: "The outcome whose chance is modelled. By default 1, true or yes.",
    main: true,
    unset: "1, true or yes",
  }),
  ...designOptions,
  confidence,
  ...rowOptions,
  ...cardOptions,
});

export type Options = z.output<typeof options>;

export const declaration = declare({
  title: "Logistic regression",
  question: "How does the chance of an outcome change with other columns?",
  family: "Model",
  options,
  layouts: [
    {
      label: "Columns",
      options: [],
      guess(columns) {
        const outcome = guessOutcome(columns);
        const x = [...measurements(columns), ...groupings(columns)].find(({ name }) => name !== outcome?.y);
        return outcome && x && { ...outcome, x: [x.name] };
      },
    },
  ],
});
