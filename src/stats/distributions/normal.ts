import erfc from "@stdlib/math-base-special-erfc";
import erfcinv from "@stdlib/math-base-special-erfcinv";
import type { Distribution } from "./distribution";

export const standardNormal: Distribution = {
  density: (z) => Math.exp((-z * z) / 2) / Math.sqrt(2 * Math.PI),
  below: (z) => erfc(-z * Math.SQRT1_2) / 2,
  above: (z) => erfc(z * Math.SQRT1_2) / 2,
  quantile: (probability) => 0 - Math.SQRT2 * erfcinv(2 * probability),
  upperQuantile: (probability) => Math.SQRT2 * erfcinv(2 * probability),
};

export function normal(mean: number, sd: number): Distribution {
  return {
    density: (x) => standardNormal.density((x - mean) / sd) / sd,
    below: (x) => standardNormal.below((x - mean) / sd),
    above: (x) => standardNormal.above((x - mean) / sd),
    quantile: (probability) => mean + sd * standardNormal.quantile(probability),
    upperQuantile: (probability) => mean + sd * standardNormal.upperQuantile(probability),
  };
}

export function lognormal(meanlog: number, sdlog: number): Distribution {
  const logged = normal(meanlog, sdlog);
  return {
    density: (x) => (x > 0 ? logged.density(Math.log(x)) / x : 0),
    below: (x) => (x > 0 ? logged.below(Math.log(x)) : 0),
    above: (x) => (x > 0 ? logged.above(Math.log(x)) : 1),
    quantile: (probability) => Math.exp(logged.quantile(probability)),
    upperQuantile: (probability) => Math.exp(logged.upperQuantile(probability)),
  };
}
