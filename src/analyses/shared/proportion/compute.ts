import { Problem } from "../../../base/problem";
import { capitalize, quote } from "../../../base/words";
import type { Interval } from "../../../stats/describe";
import { binomial } from "../../../stats/distributions/binomial";
import { exactP } from "../../../stats/distributions/discrete";
import type { Alternative } from "../../../stats/distributions/distribution";
import { fisherP, newcombeInterval, pooledZ, type Rate, rateOf, ratioInterval, wilsonInterval } from "../../../stats/proportions";
import type { Outcome } from "../../analysis";
import { inPercent } from "../present/percents";
import type { Tallies } from "../select/tallies";

export interface RateSettings {
  /** One half by default. */
  p0?: number;
  planned?: [number, number];
  alternative: Alternative;
  confidence: number;
}

export interface GroupRate extends Rate {
  name: string;
  rate: number;
  ci: Interval;
}

export interface RateValues {
  n: number;
  /** The rate, or the first less the second. */
  estimate: number;
  ci: Interval;
  p: number;
  groups: GroupRate[];
  /** The rest are for two groups. */
  statistic?: number;
  fisherP?: number;
  /** Left out where the second rate is 0. */
  ratio?: number;
  ratioCi?: Interval;
  /** The ratio as a change in percent. */
  lift?: number;
  liftCi?: Interval;
  /** Tests the arms' sizes against the planned split. */
  balanceP?: number;
}

export type ProportionOutcome = Outcome<RateValues, { tallies: Tallies }>;

export function balanceP([a, b]: readonly Rate[], [first, second]: readonly number[] = [1, 1]): number {
  return exactP(binomial(a.trials + b.trials, first / (first + second)), a.trials, "two-sided");
}

export function ratesOf({ groups }: Tallies, confidence: number): GroupRate[] {
  return groups.map((tally) => {
    const { name, successes, trials } = tally;
    return { name, successes, trials, rate: rateOf(tally), ci: wilsonInterval(tally, confidence) };
  });
}

function oneRate(groups: GroupRate[], { p0 = 0.5, planned, alternative, confidence }: RateSettings): RateValues {
  const [{ successes, trials, rate }] = groups;
  if (planned)
    throw new Problem("bad-option", "“planned” divides the trials between two groups, but there is one. Remove it, or add a group.");
  const p = exactP(binomial(trials, p0), successes, alternative);
  return { n: trials, estimate: rate, ci: wilsonInterval(groups[0], confidence, alternative), p, groups };
}

function twoRates(groups: GroupRate[], { planned, alternative, confidence }: RateSettings): RateValues {
  const [a, b] = groups;
  const ratio = b.successes > 0 ? a.rate / b.rate : undefined;
  const ratioCi = ratioInterval(a, b, confidence, alternative);
  return {
    n: a.trials + b.trials,
    estimate: a.rate - b.rate,
    ci: newcombeInterval(a, b, confidence, alternative),
    ...pooledZ(a, b, alternative),
    fisherP: fisherP(a, b, alternative),
    ratio,
    // From a rate of 0, the log interval's limit is every ratio.
    ratioCi: ratio === 0 ? [0, Infinity] : ratioCi,
    lift: ratio === undefined ? undefined : 100 * (ratio - 1),
    liftCi: ratioCi && inPercent([ratioCi[0] - 1, ratioCi[1] - 1]),
    balanceP: balanceP(groups, planned),
    groups,
  };
}

/** One rate against a value, or two against each other. The headline is in percent, as the card is. */
export function testRates(tallies: Tallies, settings: RateSettings): ProportionOutcome {
  const { by, rate, leftOut } = tallies;
  const groups = ratesOf(tallies, settings.confidence);
  const [a, b] = groups;
  if (!b && by !== undefined && tallies.otherGroups.length === 0) {
    throw new Problem(
      "too-few-groups",
      `${quote(by)} has only the group ${quote(a.name)}, so there is nothing to compare it with. Check the filters, or test this one rate without groups.`,
      { remedies: [{ label: "Test the one rate", set: { by: null, groups: null } }] },
    );
  }
  const values = b ? twoRates(groups, settings) : oneRate(groups, settings);
  const headline = {
    label: `${capitalize(rate)}${b ? `, ${a.name} − ${b.name} (points)` : " (%)"}`,
    n: values.n,
    estimate: 100 * values.estimate,
    ci: inPercent(values.ci),
    reference: b ? 0 : 100 * (settings.p0 ?? 0.5),
    p: values.p,
  };
  return { values, detail: { tallies }, leftOut, headline };
}
