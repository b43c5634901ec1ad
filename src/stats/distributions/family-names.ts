// What a declaration needs to know of the families, apart from the code that computes them.

export const FITTED_FAMILIES = ["normal", "lognormal", "exponential", "gamma", "weibull", "poisson", "binomial"] as const;
export const FAMILIES = [...FITTED_FAMILIES, "beta", "t", "chi-square", "f", "hypergeometric"] as const;

export type FittedFamily = (typeof FITTED_FAMILIES)[number];
export type FamilyName = (typeof FAMILIES)[number];

/** By their names in R. */
export type Parameters = Record<string, number>;

const PROPER_NAMES: Partial<Record<FamilyName, string>> = { weibull: "Weibull", poisson: "Poisson", f: "F" };

/** As it is written within a sentence. */
export function familyLabel(name: FamilyName): string {
  return PROPER_NAMES[name] ?? name;
}

/** What follows d, p, q or r in the names of R's functions. */
export const R_STEMS: Record<FamilyName, string> = {
  normal: "norm",
  lognormal: "lnorm",
  exponential: "exp",
  gamma: "gamma",
  weibull: "weibull",
  poisson: "pois",
  binomial: "binom",
  beta: "beta",
  t: "t",
  "chi-square": "chisq",
  f: "f",
  hypergeometric: "hyper",
};
