import * as z from "zod/mini";
import type { ColumnProfile, Options } from "../../../report/form";
import type { DataLayout } from "../../analysis";
import { column, formula, level, optional, resamplingOptions, share, wholeNumber } from "../options/common";
import { noted } from "../options/fields";
import { guessPair } from "../options/guess";

const point = noted(z.record(z.string(), level("x")), { control: { kind: "point", of: "x" } });

/** The options that `designOf` and `pointOf` read. */
export const designOptions = {
  x: noted(z.array(column("any")).check(z.minLength(1)), {
    title: "Predictors",
    description: "Numbers or categories. A category’s first level is its reference.",
    main: true,
  }),
  predict: optional(z.array(point), {
    title: "Predict at",
    description: "Values of the predictors at which to predict the outcome.",
    main: true,
  }),
  interactions: optional(z.array(z.tuple([noted(column("any"), { title: "Of" }), noted(column("any"), { title: "With" })])), {
    description: "Pairs of predictors where the effect of one may depend on the other.",
  }),
  reference: optional(z.record(column("any"), noted(level("x"), { control: { kind: "text" } })), {
    title: "Reference levels",
    description: "The level that a category’s other levels are compared with. A numeric column named here becomes a category.",
  }),
};

/** For a model of one number on another. */
export const curveOptions = {
  y: noted(column("number"), { title: "Outcome", description: "The column to explain.", main: true }),
  x: noted(column("number"), { title: "Predictor", description: "The column that it changes with.", main: true }),
};

export const predictAt = optional(z.array(noted(level("x"), { control: { kind: "number", integer: false, orDateOf: "x" } })), {
  title: "Predict at",
  description: "Values of the predictor at which to predict the outcome.",
  main: true,
});

export const pairLayout: DataLayout = {
  label: "Two columns",
  options: [],
  guess: (columns: readonly ColumnProfile[]): Options | undefined => guessPair(columns),
};

export const validationOptions = {
  holdout: optional(share(), {
    title: "Share to hold out",
    description: "Refits without this share of the rows, chosen at random, and scores the predictions for them.",
  }),
  folds: optional(wholeNumber(2, 100), {
    title: "Cross-validation folds",
    description: "Divides the rows at random into this many parts, and predicts each from the others.",
  }),
  seed: resamplingOptions.seed,
};

export function quantitiesOption(
  description: string,
): z.ZodMiniOptional<z.ZodMiniRecord<z.ZodMiniString<string>, z.ZodMiniString<string>>> {
  return optional(z.record(z.string(), formula("parameters")), { title: "Derived quantities", description });
}
