import * as z from "zod/mini";
import type { ColumnProfile, Options as Guess } from "../../report/form";
import { declare } from "../analysis";
import { cardOptions, column, confidence, optional, rowOptions, sampleOptions } from "../shared/options/common";
import { noted } from "../shared/options/fields";
import { groupings, sampleLayouts } from "../shared/options/guess";
import { FREQUENCY, tallyLayouts, tallyOptions } from "../shared/options/tally-options";

/** In stacked files, a column that names what each row timed or scored. Its levels are not to be pooled. */
const TASK = /^(?:benchmark|bench|test|name|case|task|query|command|method|function|scenario|workload|metric|endpoint)s?$/i;

const options = z.strictObject({
  ...sampleOptions,
  y: optional(column("any"), {
    title: "Outcome",
    description: "The column of measurements, of outcomes such as yes and no, or of counts of successes.",
    main: true,
  }),
  trials: tallyOptions.trials,
  count: optional(column("number"), {
    title: "Counted in",
    description: "A column that says how many cases each row stands for.",
    main: true,
    unset: "One a row",
  }),
  success: noted(tallyOptions.success, {
    description: "For an outcome with two values, the one to count.",
    main: false,
    unset: "Automatic",
  }),
  confidence,
  ...rowOptions,
  ...cardOptions,
});

export type Options = z.output<typeof options>;

const [long, wide] = sampleLayouts(2, Infinity);

function guessRates(columns: readonly ColumnProfile[]): Guess | undefined {
  const guessed = tallyLayouts[0].guess(columns);
  return guessed?.by === undefined ? undefined : guessed;
}

function guessCounts(columns: readonly ColumnProfile[]): Guess | undefined {
  const guessed = guessRates(columns);
  return guessed?.trials === undefined ? undefined : guessed;
}

/** Two categories, the second as the outcome. */
function guessCategories(columns: readonly ColumnProfile[]): Guess | undefined {
  const [by, y] = groupings(columns);
  return guessRates(columns) ?? (y && { y: y.name, by: by.name });
}

/** A row for each combination of two categories, with its count. */
function guessTable(columns: readonly ColumnProfile[]): Guess | undefined {
  const count = columns.find(({ name, type, fractional }) => type === "number" && !fractional && FREQUENCY.test(name));
  const [by, y] = columns.filter(({ type }) => type === "category");
  return count && y && count.present <= by.distinct * y.distinct ? { y: y.name, by: by.name, count: count.name } : undefined;
}

function guessLong(columns: readonly ColumnProfile[], chosen?: boolean): Guess | undefined {
  const counts = chosen ? undefined : (guessCounts(columns) ?? guessTable(columns));
  if (counts) return counts;
  const measured = long.guess(columns, chosen);
  if (!measured) return wide.guess(columns) && !chosen ? undefined : (guessCategories(columns) ?? long.guess(columns, true));
  const task = measured.by === "file" ? groupings(columns).find(({ name }) => TASK.test(name)) : undefined;
  return task ? { ...measured, split: task.name } : measured;
}

export const declaration = declare({
  title: "Compare groups",
  question: "Do these groups differ? Picks the test, and says why.",
  family: "Compare",
  options,
  layouts: [
    { ...long, options: [...long.options, "success"], guess: guessLong },
    wide,
    {
      label: "Successes out of trials",
      options: ["y", "trials", "by", "groups"],
      guess(columns) {
        const [y, trials] = columns.filter(({ type, fractional, identifier }) => type === "number" && !fractional && !identifier);
        return guessCounts(columns) ?? (trials && { y: y.name, trials: trials.name, by: groupings(columns)[0]?.name });
      },
    },
    {
      label: "A table of counts",
      options: ["y", "by", "groups", "count"],
      guess(columns) {
        const count = columns.findLast(({ type, fractional, identifier }) => type === "number" && !fractional && !identifier);
        return guessTable(columns) ?? { ...guessCategories(columns), count: count?.name };
      },
    },
  ],
});
