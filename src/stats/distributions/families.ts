import gammaln from "@stdlib/math-base-special-gammaln";
import { integrate } from "../integrate";
import { beta } from "./beta";
import { binomial } from "./binomial";
import type { Distribution } from "./distribution";
import { fisherF } from "./f";
import type { FamilyName, Parameters } from "./family-names";
import { gamma } from "./gamma";
import { hypergeometric } from "./hypergeometric";
import { lognormal, normal } from "./normal";
import { poisson } from "./poisson";
import { studentT } from "./t";
import { weibull } from "./weibull";

/** One member of a family. A mean or an SD that does not exist is infinite. */
export interface Member extends Distribution {
  mean: number;
  sd: number;
  /** It takes whole numbers only. */
  whole?: boolean;
}

function gammaMember(shape: number, rate: number): Member {
  return { ...gamma(shape, rate), mean: shape / rate, sd: Math.sqrt(shape) / rate };
}

function weibullMember(shape: number, scale: number): Member {
  const h = 1 / shape;
  const mean = scale * Math.exp(gammaln(1 + h));
  // ln Γ(1 + 2h) − 2 ln Γ(1 + h), from its series where the two would cancel.
  const excess =
    h < 1e-4 ? h * h * (1.6449340668482264 - h * (2.4041138063191885 - h * 3.788131317988984)) : gammaln(1 + 2 * h) - 2 * gammaln(1 + h);
  return { ...weibull(shape, scale), mean, sd: mean * Math.sqrt(Math.expm1(excess)) };
}

export const MEMBERS: Record<FamilyName, (parameters: Parameters) => Member> = {
  normal: ({ mean, sd }) => ({ ...normal(mean, sd), mean, sd }),
  lognormal: ({ meanlog, sdlog }) => {
    const mean = Math.exp(meanlog + sdlog ** 2 / 2);
    return { ...lognormal(meanlog, sdlog), mean, sd: mean * Math.sqrt(Math.expm1(sdlog ** 2)) };
  },
  exponential: ({ rate }) => ({ ...weibull(1, 1 / rate), mean: 1 / rate, sd: 1 / rate }),
  gamma: ({ shape, rate }) => gammaMember(shape, rate),
  weibull: ({ shape, scale }) => weibullMember(shape, scale),
  poisson: ({ lambda }) => ({ ...poisson(lambda), whole: true, mean: lambda, sd: Math.sqrt(lambda) }),
  binomial: ({ size, prob }) => ({ ...binomial(size, prob), whole: true, mean: size * prob, sd: Math.sqrt(size * prob * (1 - prob)) }),
  beta: ({ shape1: a, shape2: b }) => ({ ...beta(a, b), mean: a / (a + b), sd: Math.sqrt((a * b) / (a + b + 1)) / (a + b) }),
  t: ({ df }) => ({ ...studentT(df), mean: df > 1 ? 0 : Infinity, sd: df > 2 ? Math.sqrt(df / (df - 2)) : Infinity }),
  "chi-square": ({ df }) => gammaMember(df / 2, 0.5),
  f: ({ df1, df2 }) => {
    const mean = df2 > 2 ? df2 / (df2 - 2) : Infinity;
    return { ...fisherF(df1, df2), mean, sd: df2 > 4 ? mean * Math.sqrt((2 * (df1 + df2 - 2)) / (df1 * (df2 - 4))) : Infinity };
  },
  hypergeometric: ({ m, n, k }) => {
    const all = Math.max(1, m + n);
    const sd = all > 1 ? Math.sqrt((k * m * n * (all - k)) / (all - 1)) / all : 0;
    return { ...hypergeometric(m, n, k), whole: true, mean: (k * m) / all, sd };
  },
};

/** P(low ≤ X ≤ high), as a difference of the smaller tails. */
export function probabilityBetween({ density, below, above, whole }: Member, low: number, high: number): number {
  const start = whole ? Math.ceil(low) - 1 : low;
  const [upToHigh, pastStart] = [below(high), above(start)];
  const difference = upToHigh < pastStart ? upToHigh - below(start) : pastStart - above(high);
  // Over a very short stretch the tails agree in most of their digits, and the density is all but straight.
  const cancels = !whole && low < high && difference < 1e-5 * Math.min(upToHigh, pastStart);
  return cancels ? integrate(density, [low, high]) : Math.max(0, difference);
}
