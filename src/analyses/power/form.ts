import type { Condition, Consequence, Options, Switch } from "../../report/form";

// What the panel changes along with the test, the question or the effect's units, so that the card always has an answer.

export const T_TESTS = ["one-sample", "paired", "two-sample"] as const;
export const TESTS = [...T_TESTS, "anova", "correlation", "proportions"] as const;

export type Test = (typeof TESTS)[number];

const EFFECTS = ["effect", "difference", "lift"];
const NO_EFFECT = { effect: null, difference: null, lift: null };
const EFFECT_UNSET = { effect: false, difference: false, lift: false };
const FINDS_POWER_OR_N: Condition[] = [{ n: false }, { power: false }];

/** Cohen's medium effects, and a common A/B test. */
function exampleFor(test: Test): { design: Options; effect: Options; n: number } {
  if (test === "proportions") return { design: { baseline: 0.1 }, effect: { lift: 0.1 }, n: 10_000 };
  if (test === "anova") return { design: { groupCount: 3, alternative: null }, effect: { effect: 0.25 }, n: 50 };
  return { design: {}, effect: { effect: test === "correlation" ? 0.3 : 0.5 }, n: 50 };
}

function onChoosing(test: Test): Consequence[] {
  const { design, effect, n } = exampleFor(test);
  // One t-test's effect means as much in another.
  const from = { test: T_TESTS.some((name) => name === test) ? TESTS.slice(T_TESTS.length) : TESTS };
  return [
    { when: from, set: { ...NO_EFFECT, sd: null, baseline: null, groupCount: null, ...design } },
    { when: { ...from, n: true }, set: { n } },
    ...FINDS_POWER_OR_N.map((question) => ({ when: { ...from, ...question }, set: effect })),
  ];
}

export const TEST_CONSEQUENCES = Object.fromEntries(TESTS.map((test) => [test, onChoosing(test)]));

/** The effect that was the answer becomes the one to plan for. */
const KEEP_EFFECT: Consequence[] = [
  { when: { ...EFFECT_UNSET, sd: false, baseline: false }, set: { effect: 0.3 }, carry: { effect: "effect" } },
  { when: { ...EFFECT_UNSET, sd: true }, set: { difference: 1 }, carry: { difference: "difference" } },
  { when: { ...EFFECT_UNSET, baseline: true }, set: { lift: 0.1 }, carry: { lift: "lift" } },
];
const KEEP_N: Consequence = { when: { n: false }, set: { n: 50 }, carry: { n: "n" } };
const USUAL_POWER: Consequence = { when: { power: false }, set: { power: 0.8 } };

/** Restates the effect under another name, unless it is the answer. */
function restatedAs(name: string, example: number): Consequence[] {
  return FINDS_POWER_OR_N.map((when) => ({ when, set: { ...NO_EFFECT, [name]: example }, carry: { [name]: name } }));
}

export const SWITCHES: Switch[] = [
  {
    name: "question",
    title: "Question",
    description: "Which of the size, the effect and the power to work out from the other two.",
    before: "test",
    cases: [
      {
        label: "How many do I need?",
        when: { n: false },
        shows: [...EFFECTS, "rateUnits", "power"],
        consequences: [...KEEP_EFFECT, USUAL_POWER, { set: { n: null } }],
      },
      {
        label: "What is my power?",
        when: { power: false },
        shows: [...EFFECTS, "rateUnits", "n"],
        consequences: [...KEEP_EFFECT, KEEP_N, { set: { power: null } }],
      },
      { label: "What could I detect?", shows: ["n", "power"], consequences: [KEEP_N, USUAL_POWER, { set: NO_EFFECT }] },
    ],
  },
  {
    name: "meanUnits",
    title: "Effect as",
    description: "In the units of the measurement, or in standard deviations.",
    before: "effect",
    when: { test: T_TESTS },
    cases: [
      {
        label: "Difference and SD",
        when: { sd: true },
        shows: ["difference", "sd"],
        consequences: [...restatedAs("difference", 5), { set: { sd: 10 } }],
      },
      { label: "Cohen’s d", shows: ["effect"], consequences: [...restatedAs("effect", 0.5), { set: { sd: null } }] },
    ],
  },
  {
    name: "rateUnits",
    title: "Effect as",
    description: "As a share of the baseline, or as the difference between the rates.",
    before: "effect",
    when: { test: ["proportions"] },
    cases: [
      { label: "Lift", when: { lift: true }, shows: ["lift"], consequences: restatedAs("lift", 0.1) },
      { label: "Difference in rates", shows: ["effect"], consequences: restatedAs("effect", 0.01) },
    ],
  },
];
