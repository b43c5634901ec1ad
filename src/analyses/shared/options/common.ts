import * as z from "zod/mini";
import { DEFAULT_DIGITS } from "../../../report/format";
import { noted, type Notes } from "./fields";

export const MAX_RESAMPLES = 10_000_000;

type Optional<Schema extends z.ZodMiniType> = z.ZodMiniOptional<Schema>;
type Defaulted<Schema extends z.ZodMiniType> = z.ZodMiniDefault<Schema>;

export function optional<Schema extends z.ZodMiniType>(schema: Schema, notes: Notes): Optional<Schema> {
  return noted(z.optional(schema), notes);
}

export function defaulted<Schema extends z.ZodMiniType>(
  schema: Schema,
  value: z.core.util.NoUndefined<z.output<Schema>>,
  notes: Notes,
): Defaulted<Schema> {
  return noted(z._default(schema, value), notes);
}

/** One of some words, the first by default. */
export function choice<const Values extends readonly [string, ...string[]]>(
  values: Values,
  notes: Notes,
): Defaulted<z.ZodMiniEnum<z.core.util.ToEnum<Values[number]>>> {
  return defaulted(z.enum(values), values[0] as never, notes);
}

/** A column's name. The engine reads the columns that options of this kind name, and no others. */
export function column(accepts: "number" | "label" | "any"): z.ZodMiniString<string> {
  return noted(z.string(), { control: { kind: "column", accepts } });
}

export type Label = string | number | boolean;

/** A label of the column that the option `of` names. */
export function level(of: string): z.ZodMiniType<Label, Label> {
  return noted(z.union([z.string(), z.number(), z.boolean()]), { control: { kind: "level", of } });
}

export function formula(over: "columns" | "parameters"): z.ZodMiniString<string> {
  return noted(z.string(), { control: { kind: "formula", over } });
}

/** A number strictly between 0 and 1. */
export function share(): z.ZodMiniNumber<number> {
  return z.number().check(z.gt(0), z.lt(1));
}

export function wholeNumber(least: number, most: number = Number.MAX_SAFE_INTEGER): z.ZodMiniNumberFormat {
  return z.int().check(z.gte(least), z.lte(most));
}

export function range(): z.ZodMiniTuple<readonly [z.ZodMiniNumber<number>, z.ZodMiniNumber<number>], null> {
  const ends = z.tuple([noted(z.number(), { title: "Low" }), noted(z.number(), { title: "High" })]);
  return ends.check(z.refine(([low, high]) => low < high, "must be [low, high], with low below high"));
}

/** Every analysis ends its options with these. */
export const cardOptions = {
  title: optional(z.string(), { title: "Heading", description: "Your own heading for the card." }),
  digits: defaulted(wholeNumber(2, 15), DEFAULT_DIGITS, { description: "Significant digits to show. Values in JSON are never rounded." }),
};

/** For an analysis that reads a file. */
export const rowOptions = {
  where: optional(formula("columns"), { title: "Only rows where", description: "A filter for this analysis alone." }),
  split: optional(column("label"), { title: "Repeat for each", description: "Runs the analysis once for each level of this column." }),
};

export const confidence = defaulted(share(), 0.95, { description: "The level of the intervals. The significance level is one less this." });

export const alternative = choice(["two-sided", "less", "greater"], {
  description: "The direction tested for: the first sample less than, or greater than, the second.",
  labels: { "two-sided": "Two-sided" },
});

export const resamplingOptions = {
  resamples: defaulted(wholeNumber(100, MAX_RESAMPLES), 10_000, { description: "How many resamples to draw." }),
  seed: defaulted(wholeNumber(0), 1908, { description: "The same seed gives the same digits on any machine." }),
};

/** The options that `selectSamples` reads. */
export const sampleOptions = {
  y: optional(column("number"), { title: "Values", description: "The column of measurements.", main: true }),
  by: optional(column("label"), { title: "Grouped by", description: "The column that says which group each row is in.", main: true }),
  groups: optional(z.array(level("by")), {
    description: "The levels to use, in order. A difference is the first less the second.",
    main: true,
    when: { by: true },
    unset: "All",
  }),
  columns: optional(z.array(column("number")), { description: "A column for each sample. Lengths may differ.", main: true }),
  paired: defaulted(z.boolean(), false, { title: "Paired by row", description: "Each row holds one subject's values.", main: true }),
  pairBy: optional(column("label"), {
    title: "Paired by",
    description: "The ID column that pairs rows across groups.",
    when: { by: true },
  }),
  unit: optional(column("label"), {
    title: "Average within",
    description: "The independent unit, such as a student or a mouse. Its rows are averaged first, so that n counts units.",
  }),
};
