const SECONDS = new Map<string, number>([
  ["ns", 1e-9],
  ["µs", 1e-6],
  ["ms", 1e-3],
  ["s", 1],
  ["min", 60],
  ["h", 3600],
]);

const SPELLINGS = new Map<string, string>([
  ["us", "µs"],
  ["μs", "µs"],
  ["msec", "ms"],
  ...["sec", "secs", "second", "seconds"].map((name): [string, string] => [name, "s"]),
  ...["mins", "minute", "minutes"].map((name): [string, string] => [name, "min"]),
  ...["hr", "hrs", "hour", "hours"].map((name): [string, string] => [name, "h"]),
]);

const COMMON_UNIT =
  /^(?:[nµμumckMG]?(?:[smglLAVWNJMKB]|Hz|Pa|mol|bar)|min|sec|h|hrs?|d|(?:second|minute|hour|day|week|month|year)s?|yrs?|deg\w*|ft|in|lbs?|mph|rpm|pp[mb]|mmHg|dB|bpm|USD|EUR|GBP|count|units?|Units?|-)$/;

export function unitNamed(written: string): string {
  return SPELLINGS.get(written) ?? written;
}

export function isCurrency(unit: string): boolean {
  return unit !== "" && /\p{Sc}/u.test(unit);
}

/** The value in the other unit, or NaN where the two do not convert. A bare number has the unit "". */
export function convertUnit(value: number, from: string, to: string): number {
  // Ledgers put the currency sign on some rows only.
  if (from === to || (from === "" && isCurrency(to))) return value;
  const ratio = (SECONDS.get(from) ?? NaN) / (SECONDS.get(to) ?? NaN);
  // Rounding to 15 digits makes 950 µs exactly 0.95 ms.
  return Number((value * ratio).toPrecision(15));
}

/** Whether a cell under a column's name reads as its unit. */
export function looksLikeUnit(text: string): boolean {
  if (/^(\(.{1,20}\)|\[.{1,20}\])$/.test(text) || COMMON_UNIT.test(text)) return true;
  return /^\S{1,12}$/.test(text) && /[/°%µμ²³^\p{Sc}]/u.test(text) && !/^(#|\d|n\/[ad]$)/i.test(text);
}
