import * as z from "zod/mini";
import { declare } from "../analysis";
import { alternative, cardOptions, choice, column, confidence, optional, rowOptions, sampleOptions } from "../shared/options/common";
import { noted } from "../shared/options/fields";
import { guessPair, measurements } from "../shared/options/guess";
import { xOption } from "../shared/options/xy-options";

const MOST_GUESSED = 12;

const options = z.strictObject({
  y: sampleOptions.y,
  x: xOption,
  columns: optional(z.array(column("number")), {
    description: "The columns of a matrix. Each pair uses the rows that have both of its values.",
    main: true,
  }),
  method: choice(["pearson", "spearman", "kendall"], {
    description:
      "Pearson’s r measures a straight-line relation. Spearman’s ρ and Kendall’s τ use ranks, and measure any steady rise or fall.",
    main: true,
  }),
  unit: sampleOptions.unit,
  alternative: noted(alternative, { description: "The direction tested for: a correlation less than zero, or greater." }),
  confidence,
  ...rowOptions,
  ...cardOptions,
});

export type Options = z.output<typeof options>;

export const declaration = declare({
  title: "Correlation",
  question: "Do two measurements rise and fall together?",
  family: "Model",
  options,
  layouts: [
    {
      label: "One column against another",
      options: ["y", "x"],
      guess: (columns) => guessPair(columns.filter(({ type }) => type !== "date")),
    },
    {
      label: "Every pair of several columns",
      options: ["columns"],
      guess(columns) {
        const likeliest = measurements(columns).slice(0, MOST_GUESSED);
        return likeliest.length < 2 ? undefined : { columns: columns.filter((each) => likeliest.includes(each)).map(({ name }) => name) };
      },
      blank: { columns: [] },
    },
  ],
});
