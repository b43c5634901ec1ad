import { fixed, type Format } from "../../../report/format";
import type { Interval } from "../../../stats/describe";

export const inPercent = ([low, high]: Interval): Interval => [100 * low, 100 * high];

/** A share and its interval, as percentages. */
export function percentCells(share: number, [low, high]: Interval, format: Format): [string, string] {
  const write = format.around(100 * share, [100 * low, 100 * high]);
  const percent = (value: number): string => `${write(100 * value)}%`;
  return [percent(share), format.interval([low, high], percent)];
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
export function apaShare(value: number): string {
  return fixed(value, value > 0 && value < 0.01 ? 3 : 2).replace(/^0/, "");
}
