import * as z from "zod/mini";
import type { Consequence, Switch } from "../../report/form";
import { FAMILIES, type FamilyName } from "../../stats/distributions/family-names";
import { declare } from "../analysis";
import { cardOptions, choice, defaulted, optional, resamplingOptions, share, wholeNumber } from "../shared/options/common";
import { noted } from "../shared/options/fields";
import { familiesWith, FAMILY_PARAMETERS, type Parameter, PARAMETERS } from "./parameters";

const LARGEST = 1e12;

const SCHEMAS: Record<Parameter["kind"], z.ZodMiniType<number, number>> = {
  real: z.number(),
  positive: z.number().check(z.gt(0)),
  shape: z.number().check(z.gt(0), z.lte(LARGEST)),
  count: wholeNumber(0, LARGEST),
  chance: z.number().check(z.gte(0), z.lte(1)),
};

const parameters = Object.entries(PARAMETERS).map(
  ([name, { description, kind, slider }]) =>
    [name, optional(SCHEMAS[kind], { title: name, description, slider, when: { distribution: familiesWith(name) } })] as const,
);

/** Another family's parameters and bounds would make no sense. */
function onChoosing(family: FamilyName): Consequence[] {
  const { example, at } = FAMILY_PARAMETERS[family];
  return [
    { set: { parameters: example } },
    { when: { at: true }, set: { at } },
    { when: { between: true }, set: { between: [Number.isInteger(at) && at > 2 ? Math.ceil(at / 2) : at / 2, at] } },
  ];
}

const bound = (title: string): z.ZodMiniNumber<number> => noted(z.number(), { title, slider: { along: "axis" } });

const options = z.strictObject({
  distribution: choice(FAMILIES, {
    description: "The family of distributions.",
    main: true,
    labels: { t: "Student’s t", "chi-square": "Chi-square" },
    consequences: Object.fromEntries(FAMILIES.map((family) => [family, onChoosing(family)])),
  }),
  parameters: optional(z.strictObject(Object.fromEntries(parameters)), {
    description: "The family’s parameters, named as in R.",
    main: true,
  }),
  tail: choice(["below", "above"], {
    description: "The side to shade, and the side that “probability” lies on.",
    main: true,
    labels: { below: "At or below (≤)", above: "Above (>)" },
  }),
  at: optional(bound("Value"), { description: "The value at which to give the density and both tails.", main: true }),
  between: optional(z.tuple([bound("Low"), bound("High")]), { description: "Two bounds, both of them included.", main: true }),
  probability: optional(share(), {
    description: "The probability whose quantile is wanted.",
    main: true,
    slider: { fixed: { low: 0.005, high: 0.995, step: 0.005 } },
  }),
  draws: defaulted(wholeNumber(1, 100_000), 1000, {
    title: "Random draws",
    description: "How many values to draw for the plot of a sample.",
  }),
  seed: resamplingOptions.seed,
  ...cardOptions,
});

const NOTHING = { at: null, between: null, probability: null };

const question: Switch = {
  name: "question",
  title: "Find",
  description: "What to work out and shade.",
  before: "parameters",
  cases: [
    {
      label: "Chance between two values",
      when: { between: true },
      shows: ["between"],
      consequences: [{ set: { ...NOTHING, tail: null, between: [0, 1] }, carry: { between: "quartiles" } }],
    },
    {
      label: "Value for a chance",
      when: { at: false, probability: true },
      shows: ["tail", "probability"],
      consequences: [{ set: { ...NOTHING, probability: 0.95 } }],
    },
    { label: "Chance of a tail", shows: ["tail", "at"], consequences: [{ set: { ...NOTHING, at: 1 }, carry: { at: "median" } }] },
  ],
};

export type Options = z.output<typeof options>;

export const declaration = declare({
  title: "Distribution calculator",
  question: "How likely is a value under a known distribution?",
  family: "Probability",
  options: noted(options, { switches: [question] }),
  layouts: [{ label: "No data", options: [], typed: true, guess: () => ({ parameters: FAMILY_PARAMETERS.normal.example, at: 1.96 }) }],
});
