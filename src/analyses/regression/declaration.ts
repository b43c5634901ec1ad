import * as z from "zod/mini";
import { declare } from "../analysis";
import { noted } from "../shared/fields";
import { groupings, guessPair, measurements } from "../shared/guess";
import { cardOptions, column, confidence, level, optional, rowOptions } from "../shared/options";

const point = noted(z.record(z.string(), level("x")), { control: { kind: "point", of: "x" } });

const options = z.strictObject({
  y: noted(column("number"), { title: "Outcome", description: "The column to explain.", main: true }),
  x: noted(z.array(column("any")).check(z.minLength(1)), {
    title: "Predictors",
    description: "Numbers or categories. A category’s first level is its reference.",
    main: true,
  }),
  predict: optional(z.array(point), { title: "Predict at", description: "Values of the predictors at which to predict the outcome." }),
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
