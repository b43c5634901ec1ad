import * as z from "zod/mini";
import type { Slider, Switch } from "../../report/form";
import { declare } from "../analysis";
import { cardOptions, confidence, optional, rowOptions } from "../shared/options/common";
import { noted } from "../shared/options/fields";
import { MOST_TRIALS, tallyLayouts, tallyOptions } from "../shared/options/tally-options";

const part = (title: string, least: number, most: number, slider: Slider): z.ZodMiniNumber<number> =>
  noted(z.number().check(z.gte(least), z.lte(most)), { title, slider });

const shape = (title: string): z.ZodMiniNumber<number> => part(title, 1e-6, MOST_TRIALS, { usual: { low: 0.5, high: 50, step: 0.5 } });

const prior = z.strictObject({
  beta: optional(z.tuple([shape("a"), shape("b")]), {
    title: "",
    description: "As if a successes and b failures had been seen before. [1, 1] is flat.",
    when: { "prior.beta": true },
  }),
  normal: optional(
    z.tuple([
      part("Mean", 0, 1, { fixed: { low: 0, high: 1, step: 0.005 } }),
      part("SD", 1e-9, 1e6, { usual: { low: 0.005, high: 0.5, step: 0.005 } }),
    ]),
    { title: "", description: "A normal curve for the rate, cut off at 0 and 1.", when: { "prior.normal": true } },
  ),
});

const options = z.strictObject({
  ...tallyOptions,
  prior: optional(prior.check(z.refine(({ beta, normal }) => !(beta && normal), "must be either beta or normal")), {
    title: "Prior’s parameters",
    description: "What was believed of each rate before the data: a beta [a, b], or a normal [mean, sd]. By default, flat.",
    main: true,
  }),
  confidence: noted(confidence, { title: "Probability", description: "The probability that the credible intervals hold." }),
  ...rowOptions,
  ...cardOptions,
});

const priorKind: Switch = {
  name: "priorKind",
  title: "Prior",
  description: "What was believed of each rate before the data.",
  before: "prior",
  cases: [
    { label: "Beta", when: { "prior.beta": true }, shows: ["prior"], consequences: [{ set: { prior: { beta: [2, 2] } } }] },
    { label: "Normal", when: { "prior.normal": true }, shows: ["prior"], consequences: [{ set: { prior: { normal: [0.5, 0.1] } } }] },
    { label: "Flat", shows: [], consequences: [{ set: { prior: null } }] },
  ],
};

export type Options = z.output<typeof options>;

export const declaration = declare({
  title: "Bayesian rates",
  question: "What should I believe about a rate, and how likely is A to beat B?",
  family: "Probability",
  options: noted(options, { switches: [priorKind] }),
  layouts: tallyLayouts,
  mostGroups: 2,
});
