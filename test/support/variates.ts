import { randomNormal } from "d3-random";
import { Random } from "../../src/stats/random";

/** A seeded source of samples. */
export function sampler(seed) {
  const random = new Random(seed);
  const gauss = randomNormal.source(random.uniform)();
  const many = (n, one) => Float64Array.from({ length: n }, one);
  return {
    random,
    normal: (n, mean = 0, sd = 1) => many(n, () => mean + sd * gauss()),
    exponential: (n) => many(n, () => -Math.log(random.uniform())),
    integers: (n, bound) => many(n, () => random.below(bound)),
  };
}
