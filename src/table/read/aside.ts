import { MAX_LISTED } from "../limits";

export type AsideReason = "above" | "subheading" | "units" | "empty" | "comment" | "note" | "repeated-header" | "totals" | "below";

/** Lines of one kind: how many, and the first of them. */
export interface Lines {
  count: number;
  listed: number[];
}

/** The lines that are not data, by the reason. */
export type SetAside = Partial<Record<AsideReason, Lines>>;

export function noLines(): Lines {
  return { count: 0, listed: [] };
}

export function addLines(lines: Lines, first: number, count: number = 1): void {
  lines.count += count;
  for (let line = first; line < first + count && lines.listed.length < MAX_LISTED; line++) lines.listed.push(line);
}

export function mergeLines(total: Lines, part: Lines, offset: number): void {
  total.count += part.count;
  total.listed.push(...part.listed.slice(0, MAX_LISTED - total.listed.length).map((line) => line + offset));
}

export function setAside(aside: SetAside, reason: AsideReason, first: number, count: number = 1): void {
  if (count > 0) addLines((aside[reason] ??= noLines()), first, count);
}

export function mergeAside(total: SetAside, part: SetAside, offset: number): void {
  for (const [reason, lines] of Object.entries(part) as [AsideReason, Lines][]) mergeLines((total[reason] ??= noLines()), lines, offset);
}
