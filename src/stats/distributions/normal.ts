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
