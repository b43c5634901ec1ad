import * as z from "zod/mini";
import type { ColumnProfile, Options as Guess } from "../../report/form";
import { declare } from "../analysis";
import { curveOptions, predictAt, quantitiesOption } from "../shared/model/options";
import { cardOptions, choice, confidence, formula, optional, rowOptions } from "../shared/options/common";
import { guessPair } from "../shared/options/guess";

const TIME = /^(?:t|time|sec|second|min|minute|hour|day|week|month|year|age)s?(?![a-z])/i;
const DOSE = /dose|conc|^\[/i;
const VELOCITY = /^v0?(?![a-z])|veloc|rate|activity/i;

const options = z.strictObject({
  ...curveOptions,
  model: choice(["michaelis-menten", "dose-response", "decay"], {
    description: "A standard curve, which finds its own starting values.",
    labels: { "michaelis-menten": "Michaelis-Menten", "dose-response": "Dose-response", decay: "Exponential decay" },
    main: true,
  }),
  formula: optional(formula("parameters"), {
    description: "Your own curve in place of a model, over x and some parameters, such as a * (1 - exp(-b * x)).",
    main: true,
  }),
  start: optional(z.record(z.string(), z.number()), {
    title: "Starting values",
    description: "A first guess at each parameter of the formula.",
    main: true,
  }),
  predict: predictAt,
  quantities: quantitiesOption("Names and formulas over the parameters, such as vmax / km."),
  confidence,
  ...rowOptions,
  ...cardOptions,
});

export type Options = z.output<typeof options>;

function guessModel(columns: readonly ColumnProfile[]): Guess | undefined {
  const pair = guessPair(columns);
  if (!pair) return undefined;
  // Doses in even steps seldom span both plateaus.
  const isDosed = DOSE.test(pair.x) && !VELOCITY.test(pair.y) && !columns.some(({ name, regular }) => regular && name === pair.x);
  return { ...pair, model: TIME.test(pair.x) ? "decay" : isDosed ? "dose-response" : "michaelis-menten" };
}

function guessFormula(columns: readonly ColumnProfile[]): Guess | undefined {
  const pair = guessPair(columns);
  return pair && { ...pair, formula: "a + b * x", start: { a: 0, b: 1 } };
}

export const declaration = declare({
  title: "Nonlinear fit",
  question: "What are the EC50, Km or decay rate, or the parameters of my own formula?",
  family: "Model",
  options,
  layouts: [
    { label: "A standard curve", options: ["model"], guess: guessModel },
    { label: "Your own formula", options: ["formula", "start"], guess: guessFormula },
  ],
});
