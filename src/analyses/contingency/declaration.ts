import * as z from "zod/mini";
import type { ColumnProfile, Options as Guess } from "../../report/form";
import { declare } from "../analysis";
import {
  cardOptions,
  column,
  confidence,
  MAX_RESAMPLES,
  optional,
  resamplingOptions,
  rowOptions,
  sampleOptions,
  wholeNumber,
} from "../shared/options/common";
import { noted } from "../shared/options/fields";
import { groupings } from "../shared/options/guess";
import { binaryOutcomes, FREQUENCY, MOST_TRIALS } from "../shared/options/tally-options";

const options = z.strictObject({
  y: optional(column("label"), { title: "Outcome", description: "The column of categories to count.", main: true }),
  by: noted(sampleOptions.by, { description: "The column of groups. Without it, the outcome’s shares are tested against expected ones." }),
  groups: noted(sampleOptions.groups, { description: "The levels to use, in order.", main: false }),
  count: optional(column("number"), {
    title: "Counted in",
    description: "A column that says how many cases each row stands for.",
    main: true,
    unset: "One a row",
  }),
  counts: optional(z.array(z.array(wholeNumber(0, MOST_TRIALS))), {
    description:
      "A table in place of a file: a row for each group, with a count for each outcome. One row is tested against expected shares.",
    main: true,
  }),
  names: optional(z.array(z.string()), { title: "Group names", description: "A name for each typed row." }),
  outcomes: optional(z.array(z.string()), { title: "Outcome names", description: "A name for each typed column. By default A, B, C…" }),
  expected: optional(z.record(noted(z.string(), { control: { kind: "level", of: "y" } }), z.number().check(z.gte(1e-12), z.lte(1e12))), {
    title: "Expected shares",
    description: "Each outcome’s share under the null hypothesis, in any unit, such as 9, 3, 3, 1. By default, equal.",
    when: { by: false },
  }),
  confidence,
  resamples: optional(wholeNumber(100, MAX_RESAMPLES), {
    description: "Also finds p from this many random tables. A small table with few counts gets 10,000 unasked.",
    unset: "If needed",
  }),
  seed: resamplingOptions.seed,
  ...rowOptions,
  ...cardOptions,
});

export type Options = z.output<typeof options>;

function guess(columns: readonly ColumnProfile[]): Guess | undefined {
  const count = columns.find(({ name, type, fractional }) => type === "number" && !fractional && FREQUENCY.test(name));
  // In a table of counts, a category may have a row for each level.
  const categories = columns.filter(
    (each) =>
      each !== count &&
      each.distinct > 1 &&
      each.distinct <= (each.type === "category" ? 30 : 7) &&
      (count ? each.type !== "date" : !each.identifier && !each.fractional && each.distinct <= each.present / 2),
  );
  const ranked = [...new Set([...groupings(columns), ...categories])].filter((each) => categories.includes(each));
  const y = categories.find(({ atCursor }) => atCursor) ?? binaryOutcomes(categories)[0] ?? ranked[1] ?? ranked[0];
  const by = [...ranked, ...groupings(columns)].find((each) => each !== y && each !== count && each.distinct <= 100);
  return y && { y: y.name, ...(by && { by: by.name }), ...(count && { count: count.name }) };
}

export const declaration = declare({
  title: "Contingency table (χ²)",
  question: "Are two categories related, or do counts fit the shares expected?",
  family: "Compare",
  options,
  countsRows: true,
  layouts: [
    { label: "Categories in the file", options: ["y", "by", "groups", "count", ...Object.keys(rowOptions)], guess },
    {
      label: "Typed counts",
      options: ["counts", "names", "outcomes"],
      typed: true,
      guess: () => ({
        counts: [
          [30, 15, 5],
          [18, 20, 12],
        ],
      }),
    },
  ],
});
