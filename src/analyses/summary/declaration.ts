import * as z from "zod/mini";
import { declare } from "../analysis";
import { cardOptions, column, confidence, optional, rowOptions } from "../shared/options/common";

const options = z.strictObject({
  columns: optional(z.array(column("any")), { description: "The columns to describe. All of them by default.", main: true, unset: "All" }),
  by: optional(column("label"), { title: "Grouped by", description: "Describes each group of rows as well.", main: true }),
  confidence,
  ...rowOptions,
  ...cardOptions,
});

export type Options = z.output<typeof options>;

export const declaration = declare({
  title: "Summary",
  question: "What is in this file?",
  family: "Describe",
  options,
  layouts: [{ label: "Columns", options: [], guess: () => ({}) }],
  alsoReads: ({ columns }, names) => (columns?.length ? [] : names),
});
