import { type Discrete, discrete } from "./discrete";
import { poissonTerm } from "./incomplete-gamma";

export function poisson(lambda: number): Discrete {
  // Past this count, every probability is too small for a number to hold.
  const most = lambda === 0 ? 0 : Math.ceil(lambda + 40 * Math.sqrt(lambda) + 600);
  const density = (x: number): number => (Number.isInteger(x) && x >= 0 ? poissonTerm(x, lambda) : 0);
  return discrete({ support: [0, most], mode: Math.floor(lambda), density }, (x) => lambda / (x + 1));
}
