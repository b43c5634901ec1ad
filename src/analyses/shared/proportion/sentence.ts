import { count } from "../../../base/words";
import { answer, type Answer } from "../../../report/blocks";
import { fixed, type Format } from "../../../report/format";
import type { Interval } from "../../../stats/describe";
import { inPercent, percentCells } from "../present/percents";
import { directedEvidence, sampleName, stillAllows } from "../present/wording";
import type { ProportionOutcome, RateSettings, RateValues } from "./compute";

/** A change and its interval, each with its sign. */
export function changeCells(change: number, ci: Interval | undefined, unit: string, format: Format): [string, string?] {
  const write = ci ? format.around(change, ci) : format.number;
  const signed = (value: number): string => `${value > 0 ? "+" : ""}${write(value)}${unit}`;
  return [signed(change), ci && format.interval(ci, signed)];
}

/** The difference in percentage points. */
export function inPoints({ estimate, ci }: RateValues): { estimate: number; ci: Interval } {
  return { estimate: 100 * estimate, ci: inPercent(ci) };
}

export function oneRateAnswer({ values, detail: { tallies } }: ProportionOutcome, settings: RateSettings, format: Format): Answer {
  const { p0 = 0.5, confidence } = settings;
  const { estimate, ci, p, groups } = values;
  const [{ name, successes, trials }] = groups;
  const [rate, interval] = percentCells(estimate, ci, format);
  const subject = `${tallies.rate}${tallies.by === undefined ? "" : ` for ${sampleName(tallies, name)}`}`;
  const [counted, tested] = [`${count(successes)} of ${count(trials)}`, `${format.exact(100 * p0)}%`];
  const percent = (share: number): string => percentCells(Math.max(0, Math.min(1, share)), groups[0].ci, format)[0];
  return answer(
    `The ${subject} is ${rate}, or ${counted} (${format.level(confidence)} ${interval}), tested against ${tested} (${format.pClause(p)}).` +
      (p < 1 - confidence ? "" : stillAllows(ci, p0, `a rate of ${tested}`)),
    `An exact binomial test compared the ${subject} (${counted}, ${rate}, ${format.apaInterval(confidence, ci, percent)}) with ${tested}, ${format.apaP(p)}.`,
  );
}

export function twoRatesAnswer({ values, detail: { tallies } }: ProportionOutcome, { confidence }: RateSettings, format: Format): Answer {
  const { groups, p, statistic, lift, liftCi } = values;
  const { estimate, ci } = inPoints(values);
  const write = format.around(estimate, ci);
  const rates = groups.map(({ rate, ci: ends }) => percentCells(rate, ends, format)[0]);
  const [first, second] = groups.map(({ name }) => sampleName(tallies, name));
  const gap = estimate === 0 ? "the same" : `${write(Math.abs(estimate))} percentage points ${estimate < 0 ? "lower" : "higher"}`;
  const relative = lift !== undefined && liftCi && changeCells(lift, liftCi, "%", format);
  const described = groups.map(
    ({ successes, trials }, at) => `${[first, second][at]} (${count(successes)} of ${count(trials)}, ${rates[at]})`,
  );
  return answer(
    `The ${tallies.rate} is ${rates[0]} for ${first} and ${rates[1]} for ${second}: ${gap} (${directedEvidence({ estimate, ci, confidence, p }, ["lower", "higher"], format)}).` +
      stillAllows(ci) +
      (relative ? ` The relative change is ${relative[0]} (${format.level(confidence)} ${relative[1]}).` : ""),
    `A z-test compared the ${tallies.rate} for ${described.join(" and ")}, z = ${fixed(statistic, 2)}, ${format.apaP(p)}, difference = ${write(estimate)} percentage points, ${format.apaInterval(confidence, ci, write)}.`,
  );
}
