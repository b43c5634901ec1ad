import { fixed, type Format } from "../../../report/format";
import type { Interval } from "../../../stats/describe";

export const inPercent = ([low, high]: Interval): Interval => [100 * low, 100 * high];

/** A share and its interval, as percentages. */
export function percentCells(share: number, ci: Interval, format: Format): [string, string] {
  const write = format.around(100 * share, inPercent(ci));
  const percent = (value: number): string => `${write(100 * value)}%`;
  return [percent(share), format.interval(ci, percent)];
}

/** Where a statistic is smaller than even no effect would usually give, inverting its test leaves no interval but 0 to 0. */
export function usableInterval(ci: Interval): Interval | undefined {
  return ci[1] > 0 ? ci : undefined;
}

/**
 * "95% CI 0.1 to 0.3; p = 0.01", for a strength such as η² or V. Chance inflates the estimate and not the interval,
 * so with many groups the estimate can lie above it.
 */
export function strengthEvidence(estimate: number, ci: Interval, interval: string, pClause: string): string {
  if (!usableInterval(ci)) return `less than chance alone usually gives; ${pClause}`;
  return `${interval}${estimate > ci[1] ? " once chance is allowed for" : ""}; ${pClause}`;
}

/** APA style drops the zero of a number that cannot pass 1. */
export function withoutZero(number: string): string {
  return number.replace(/^(−?)0\./, "$1.");
}

export function apaShare(value: number): string {
  return withoutZero(fixed(value, value > 0 && value < 0.01 ? 3 : 2));
}

/** No data makes either group certain, even where the chance rounds to 0 or 1. */
export function chanceText(chance: number, format: Format): string {
  return format.percent(Math.max(1e-9, Math.min(1 - 1e-9, chance)));
}
