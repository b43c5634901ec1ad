import { fixed, type Format } from "../../report/format";
import type { Interval } from "../../stats/describe";

/** A share and its interval, as percentages. */
export function percentCells(share: number, [low, high]: Interval, format: Format): [string, string] {
  const write = format.around(100 * share, [100 * low, 100 * high]);
  const percent = (value: number): string => `${write(100 * value)}%`;
  return [percent(share), format.interval([low, high], percent)];
}

/** APA style drops the zero of a number that cannot pass 1. */
export function apaShare(value: number): string {
  return fixed(value, value > 0 && value < 0.01 ? 3 : 2).replace(/^0/, "");
}
