import { type Moments, moments } from "../describe";
import type { FittedFamily, Parameters } from "../distributions/family-names";
import { fitExponential, fitGamma, fitLognormal, fitNormal } from "./continuous";
import { fitBinomial, fitPoisson, type Trials } from "./counts";
import type { Fit } from "./likelihood";
import { type Logs, logsOf } from "./logs";
import { fitWeibull } from "./weibull";

/** Fits families to values that lie in their range, sharing the passes over the rows that they have in common. */
export function fitterOf(values: Float64Array, trials: Trials = 1, spread: Moments = moments(values)): (family: FittedFamily) => Fit {
  let taken: Logs | undefined;
  const logs = (): Logs => (taken ??= logsOf(values, spread.mean));
  const fitters: Record<FittedFamily, () => Fit> = {
    normal: () => fitNormal(spread),
    lognormal: () => fitLognormal(logs()),
    exponential: () => fitExponential(spread),
    gamma: () => fitGamma(spread, logs()),
    weibull: () => fitWeibull(logs()),
    poisson: () => fitPoisson(values),
    binomial: () => fitBinomial(values, trials),
  };
  return (family) => fitters[family]();
}

export function estimatesOf({ parameters }: Fit): Parameters {
  return Object.fromEntries(parameters.map(({ name, estimate }) => [name, estimate]));
}
