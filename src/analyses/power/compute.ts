import { Problem } from "../../base/problem";
import { count } from "../../base/words";
import { anovaDesign, correlationDesign, type Design, effectFor, proportionsDesign, sidesOf, sizeFor, tDesign } from "../../stats/power";
import type { Table } from "../../table/table";
import type { Outcome } from "../analysis";
import type { Options } from "./declaration";
import { type Question, questionOf } from "./question";

export interface Values {
  found: Question["find"];
  /** In each group. */
  n: number;
  total: number;
  effect: number;
  power: number;
  /** Where n was rounded up, the power that it really gives. */
  actualPower: number;
  /** The effect in the measurement's units, for a t-test. */
  difference?: number;
  /** The effect as a share of the baseline, for two rates. */
  lift?: number;
  /** The fall in the rate that has the same power as the rise that was found. */
  decrease?: number;
}

/** `tested` is the effect as `design` takes it. */
export type PowerOutcome = Outcome<Values, { design: Design; tested: number }>;

function designOf({ test, groupCount = 0, baseline = 0, alternative }: Options): Design {
  const sides = sidesOf(alternative);
  if (test === "anova") return anovaDesign(groupCount);
  if (test === "correlation") return correlationDesign(sides);
  return test === "proportions" ? proportionsDesign(baseline, sides) : tDesign(test === "two-sample" ? 2 : 1, sides);
}

/** Turns an effect to face a test for a decrease. For a t-test, d and −d both mean a decrease of that size. */
function facing(effect: number, { test, alternative }: Options): number {
  if (alternative !== "less" || test === "proportions") return effect;
  return test === "correlation" ? -effect : Math.abs(effect);
}

function findSize(design: Design, effect: number, power: number, options: Options): number {
  const { test, alpha, alternative } = options;
  if (effect === 0)
    throw new Problem("bad-option", "No sample is large enough to detect an effect of zero. Give the smallest that would matter.");
  if (effect < 0 && alternative !== "two-sided" && test !== "proportions") {
    throw new Problem(
      "bad-option",
      "The effect lies on the side that this one-sided test does not look at. Change its sign, or the alternative.",
      {
        remedies: [{ label: "Make it two-sided", set: { alternative: null } }],
      },
    );
  }
  const n = sizeFor(design, effect, alpha, power);
  if (n === undefined)
    throw new Problem("bad-option", "An effect this small needs an n of over a trillion. Check the effect and its units.");
  return n;
}

function findEffect(design: Design, n: number, power: number, options: Options): { effect: number; decrease?: number } {
  const { test, alpha, baseline } = options;
  const upTo = (limit: number): number | undefined => effectFor(design, n, alpha, power, limit);
  const decrease = baseline === undefined ? undefined : upTo(-baseline);
  const effect = upTo(baseline !== undefined ? 1 - baseline : test === "correlation" ? 1 - 1e-12 : Infinity) ?? decrease;
  if (effect === undefined || design.at(n, 0).power(alpha) >= power)
    throw new Problem("bad-option", `With n = ${count(n)}, no effect has a power of ${power}. Raise n, or change the power.`);
  return { effect: test === "correlation" ? facing(effect, options) : effect, decrease };
}

export function compute(_: Table, options: Options): PowerOutcome {
  const { test, alpha, baseline, sd, groupCount } = options;
  const question = questionOf(options);
  const design = designOf(options);
  const { n: size = design.fewest, power: wanted = NaN } = options;
  if (size < design.fewest) throw new Problem("bad-option", `This test needs an n of at least ${design.fewest}, but it is ${size}.`);

  const { effect, decrease } = question.effect === undefined ? findEffect(design, size, wanted, options) : { effect: question.effect };
  const tested = facing(effect, options);
  const n = options.n ?? findSize(design, tested, wanted, options);
  const actualPower = design.at(n, tested).power(alpha);
  const values: Values = {
    found: question.find,
    n,
    total: n * (groupCount ?? (test === "two-sample" || test === "proportions" ? 2 : 1)),
    effect,
    power: options.power ?? actualPower,
    actualPower,
    difference: options.difference ?? (sd === undefined ? undefined : effect * sd),
    lift: options.lift ?? (baseline === undefined ? undefined : effect / baseline),
    decrease,
  };
  const headline =
    question.find === "effect" && sd !== undefined
      ? { label: "Detectable difference", estimate: values.difference }
      : { label: { n: "n needed", effect: "Detectable effect", power: "Power" }[question.find], estimate: values[question.find] };
  return { values, detail: { design, tested }, leftOut: [], headline };
}
