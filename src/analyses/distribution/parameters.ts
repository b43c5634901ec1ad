import type { Slider } from "../../report/form";
import { FAMILIES, type FamilyName, type Parameters } from "../../stats/distributions/family-names";

export interface Family {
  /** A member to start from, and a bound that shades a fair part of it. */
  example: Parameters;
  at: number;
  /** R's defaults. */
  defaults?: Parameters;
  /** A parameter that may stand in for another, as its reciprocal. */
  reciprocal?: { name: string; of: string };
}

export const FAMILY_PARAMETERS: Record<FamilyName, Family> = {
  normal: { example: { mean: 0, sd: 1 }, at: 1, defaults: { mean: 0, sd: 1 } },
  lognormal: { example: { meanlog: 0, sdlog: 0.5 }, at: 1.5, defaults: { meanlog: 0, sdlog: 1 } },
  exponential: { example: { rate: 1 }, at: 1, defaults: { rate: 1 } },
  gamma: { example: { shape: 3, rate: 1 }, at: 4, defaults: { rate: 1 }, reciprocal: { name: "scale", of: "rate" } },
  weibull: { example: { shape: 2, scale: 1 }, at: 1, defaults: { scale: 1 } },
  poisson: { example: { lambda: 4 }, at: 5 },
  binomial: { example: { size: 20, prob: 0.5 }, at: 12 },
  beta: { example: { shape1: 2, shape2: 5 }, at: 0.4 },
  t: { example: { df: 5 }, at: 2 },
  "chi-square": { example: { df: 4 }, at: 6 },
  f: { example: { df1: 4, df2: 20 }, at: 2 },
  hypergeometric: { example: { m: 20, n: 30, k: 10 }, at: 5 },
};

export interface Parameter {
  description: string;
  /** A `shape` is positive, and bounded so that the tails stay quick to compute. */
  kind: "real" | "positive" | "shape" | "count" | "chance";
  slider: Slider;
}

const upTo = (high: number, step: number): Slider => ({ usual: { low: step, high, step } });

export const PARAMETERS: Record<string, Parameter> = {
  mean: { description: "The mean.", kind: "real", slider: { along: "axis" } },
  sd: { description: "The standard deviation.", kind: "positive", slider: upTo(5, 0.02) },
  meanlog: { description: "The mean of the natural logarithm.", kind: "real", slider: { fixed: { low: -5, high: 10, step: 0.02 } } },
  sdlog: { description: "The SD of the natural logarithm.", kind: "positive", slider: upTo(2, 0.01) },
  shape: { description: "The shape.", kind: "shape", slider: upTo(10, 0.05) },
  rate: { description: "The rate, which is one over the scale.", kind: "positive", slider: upTo(5, 0.02) },
  scale: { description: "The scale.", kind: "positive", slider: upTo(5, 0.02) },
  lambda: { description: "The mean count.", kind: "shape", slider: upTo(30, 0.1) },
  size: { description: "The number of trials.", kind: "count", slider: upTo(100, 1) },
  prob: { description: "The chance of success in a trial.", kind: "chance", slider: { fixed: { low: 0, high: 1, step: 0.005 } } },
  shape1: { description: "The first shape, α.", kind: "shape", slider: upTo(20, 0.1) },
  shape2: { description: "The second shape, β.", kind: "shape", slider: upTo(20, 0.1) },
  df: { description: "The degrees of freedom.", kind: "shape", slider: upTo(50, 1) },
  df1: { description: "The numerator’s degrees of freedom.", kind: "shape", slider: upTo(50, 1) },
  df2: { description: "The denominator’s degrees of freedom.", kind: "shape", slider: upTo(100, 1) },
  m: { description: "The successes in the population.", kind: "count", slider: upTo(100, 1) },
  n: { description: "The failures in the population.", kind: "count", slider: upTo(100, 1) },
  k: { description: "The number drawn, without replacement.", kind: "count", slider: upTo(50, 1) },
};

export function familiesWith(parameter: string): FamilyName[] {
  return FAMILIES.filter((name) => parameter in FAMILY_PARAMETERS[name].example);
}
