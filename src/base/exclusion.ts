import { list, quote } from "./words";

/** The cells that a row must hold, by column. */
export type Match = Record<string, string | number | boolean>;

export interface Exclusion {
  match: Match;
  reason?: string;
}

export function describeMatch(match: Match): string {
  return list(Object.entries(match).map(([name, value]) => `${name} is ${quote(String(value))}`));
}
