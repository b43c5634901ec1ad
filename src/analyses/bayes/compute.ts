import { Problem } from "../../base/problem";
import { quote } from "../../base/words";
import { type Belief, beliefAfter, type Prior } from "../../stats/bayes/belief";
import { chanceAhead, differenceInterval, expectedLoss } from "../../stats/bayes/compare";
import type { Interval } from "../../stats/describe";
import type { Table } from "../../table/table";
import type { Outcome } from "../analysis";
import { inPercent } from "../shared/present/percents";
import { selectTallies, type Tallies, type Tally } from "../shared/select/tallies";
import type { Options } from "./declaration";

export interface Posterior {
  name: string;
  successes: number;
  trials: number;
  mode: number;
  mean: number;
  sd: number;
  interval: Interval;
  /** What choosing this group gives up on average: the mean of max(other − this, 0). */
  expectedLoss?: number;
}

export interface Values {
  n: number;
  posteriors: Posterior[];
  /** That the first rate is above the second. */
  probabilityGreater?: number;
  /** The first rate less the second. */
  difference?: { mean: number; interval: Interval };
}

export type BayesOutcome = Outcome<Values, { tallies: Tallies; prior: Prior; beliefs: Belief[] }>;

/** Under this shape, a beta has weight at rates nearer to 0 than a number can hold. */
const LEAST_SHAPE = 0.03;

function requireProper(prior: Prior, { name, successes, trials }: Tally): void {
  if (!("beta" in prior) || Math.min(prior.beta[0] + successes, prior.beta[1] + trials - successes) >= LEAST_SHAPE) return;
  throw new Problem(
    "bad-option",
    `${quote(name)} has no ${successes === 0 ? "successes" : "failures"}, and this prior then puts nearly all belief at a rate of ${successes === 0 ? 0 : 1}. Give the prior shapes of at least ${LEAST_SHAPE}.`,
    { remedies: [{ label: "Use Jeffreys’s prior", set: { prior: { beta: [0.5, 0.5] } } }] },
  );
}

/** The smaller of the two chances is the one to integrate. */
function probabilityGreater(first: Belief, second: Belief): number {
  return first.mean < second.mean ? chanceAhead(first, second) : 1 - chanceAhead(second, first);
}

export function compute(table: Table, options: Options): BayesOutcome {
  const { confidence } = options;
  const tallies = selectTallies(table, options, 2);
  const prior: Prior = options.prior?.normal ? { normal: options.prior.normal } : { beta: options.prior?.beta ?? [1, 1] };
  for (const tally of tallies.groups) requireProper(prior, tally);
  const beliefs = tallies.groups.map(({ successes, trials }) => beliefAfter(prior, successes, trials));
  const two = beliefs.length === 2;
  const posteriors = tallies.groups.map(({ name, successes, trials }, index): Posterior => {
    const { mode, mean, sd, interval } = beliefs[index];
    const loss = two ? expectedLoss(beliefs[index], beliefs[1 - index]) : undefined;
    return { name, successes, trials, mode, mean, sd, interval: interval(confidence), expectedLoss: loss };
  });
  const [first, second] = beliefs;
  const difference = two ? { mean: first.mean - second.mean, interval: differenceInterval(first, second, confidence) } : undefined;
  const n = posteriors.reduce((total, { trials }) => total + trials, 0);
  const { mean, interval } = difference ?? posteriors[0];
  const label = `Posterior ${tallies.rate}${two ? `, ${posteriors[0].name} − ${posteriors[1].name} (points)` : " (%)"}`;
  return {
    values: { n, posteriors, probabilityGreater: two ? probabilityGreater(first, second) : undefined, difference },
    detail: { tallies, prior, beliefs },
    leftOut: tallies.leftOut,
    headline: {
      label,
      n,
      estimate: 100 * mean,
      ci: inPercent(interval),
      intervalName: "credible interval",
      reference: two ? 0 : undefined,
    },
  };
}
