import type { Distribution } from "./distribution";

export function weibull(shape: number, scale: number): Distribution {
  const hazard = (x: number): number => (x > 0 ? (x / scale) ** shape : 0);
  const atZero = shape < 1 ? Infinity : shape === 1 ? 1 / scale : 0;
  return {
    density: (x) => (x <= 0 ? (x === 0 ? atZero : 0) : (shape / x) * Math.exp(Math.min(1e300, shape * Math.log(x / scale)) - hazard(x))),
    below: (x) => 0 - Math.expm1(-hazard(x)),
    above: (x) => Math.exp(-hazard(x)),
    quantile: (probability) => scale * (-Math.log1p(-probability)) ** (1 / shape),
    upperQuantile: (probability) => scale * (-Math.log(probability)) ** (1 / shape),
  };
}
