import { randomGamma, randomNormal, randomPoisson } from "d3-random";
import { binomialVariate } from "../binomial-variate";
import type { Random } from "../random";
import { MEMBERS } from "./families";
import type { FamilyName, Parameters } from "./family-names";

/** A source of draws from a family's member: by inversion, except where its quantile is slow. */
export function drawsFrom(family: FamilyName, parameters: Parameters, random: Random): () => number {
  const { uniform } = random;
  switch (family) {
    case "normal":
      return randomNormal.source(uniform)(parameters.mean, parameters.sd);
    case "gamma":
      return randomGamma.source(uniform)(parameters.shape, 1 / parameters.rate);
    case "chi-square":
      return randomGamma.source(uniform)(parameters.df / 2, 2);
    case "poisson":
      return randomPoisson.source(uniform)(parameters.lambda);
    case "binomial":
      return () => binomialVariate(random, parameters.size, parameters.prob);
    default: {
      const { quantile } = MEMBERS[family](parameters);
      return () => quantile(uniform());
    }
  }
}
