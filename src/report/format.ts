import { withUnit } from "../base/words";

const MINUS = "−";
/** Stands for a number that does not exist, such as the SD of one value. */
export const NO_VALUE = "–";
export const DEFAULT_DIGITS = 3;

type Ends = readonly [number, number];

function magnitude(value: number): number {
  return Math.floor(Math.log10(Math.abs(value)));
}

function signed(value: number, digits: string): string {
  return value < 0 && /^[^e]*[1-9]/.test(digits) ? MINUS + digits : digits;
}

function scientific(value: number, decimals: number): string {
  return signed(
    value,
    Math.abs(value)
      .toExponential(Math.max(0, Math.min(16, decimals)))
      .replace("e+", "e"),
  );
}

/** With this many decimals, or in scientific notation to the same precision where that is shorter. */
export function fixed(value: number | undefined, decimals: number): string {
  if (value === undefined || Number.isNaN(value)) return NO_VALUE;
  if (!Number.isFinite(value)) return value > 0 ? "∞" : `${MINUS}∞`;
  const size = value === 0 ? 0 : magnitude(value);
  if (size >= 12 || (size < -4 && decimals > 6) || decimals > 16) return value === 0 ? "0" : scientific(value, size + decimals);
  const [whole, fraction] = Math.abs(value).toFixed(Math.max(0, decimals)).split(".");
  return signed(value, whole.replace(/\B(?=(\d{3})+$)/g, ",") + (fraction ? `.${fraction}` : ""));
}

/** Writes a card's numbers. Nothing that it returns says NaN, undefined or −0. */
export class Format {
  constructor(readonly digits: number = DEFAULT_DIGITS) {}

  /** To the card's significant digits. The digits before the decimal point are never rounded away. */
  readonly number = (value: number | undefined): string => {
    if (value === undefined || value === 0 || !Number.isFinite(value)) return fixed(value, 0);
    return fixed(value, this.digits - 1 - magnitude(Number(value.toPrecision(this.digits))));
  };

  /** A number that the user typed or that stands in the data, with no digits added or lost. */
  readonly exact = (value: number): string => {
    if (!Number.isFinite(value)) return fixed(value, 0);
    return signed(value, String(Number(Math.abs(value).toPrecision(12))));
  };

  /** A writer for numbers that belong together: one count of decimals, enough to show `spread` among `values`. */
  like(spread: number, ...values: number[]): (value: number | undefined) => string {
    const largest = Math.max(0, ...[spread, ...values].filter(Number.isFinite).map(Math.abs));
    const forSpread = spread > 1e-14 * largest && spread < Infinity ? this.digits - 2 - magnitude(spread) : -Infinity;
    const decimals = largest === 0 ? 0 : Math.max(this.digits - 1 - magnitude(largest), forSpread);
    return (value) => fixed(value, decimals);
  }

  /** A writer for an estimate and the ends of its interval. */
  around(estimate: number, [low, high]: Ends): (value: number | undefined) => string {
    const reach = Number.isFinite(high - low) ? (high - low) / 2 : Math.min(estimate - low, high - estimate);
    return this.like(reach, estimate, low, high);
  }

  /** "1.2 to 3.4", or "at most 3.4". */
  interval([low, high]: Ends, write: (value: number) => string = this.around((low + high) / 2, [low, high])): string {
    if (Number.isNaN(low) || Number.isNaN(high)) return NO_VALUE;
    if (low === -Infinity) return `at most ${write(high)}`;
    return high === Infinity ? `at least ${write(low)}` : `${write(low)} to ${write(high)}`;
  }

  /** The two table cells for an estimate and its interval. */
  estimateCells(estimate: number, ci: Ends, write: (value: number) => string = this.around(estimate, ci)): [string, string] {
    return [write(estimate), this.interval(ci, write)];
  }

  /** One writer for a column of estimates, so that their decimals line up. There is none if their precisions differ tenfold. */
  forColumn(intervals: readonly (Ends | undefined)[]): ((value: number) => string) | undefined {
    const given = intervals.filter((ci) => ci !== undefined);
    const reaches = given.map(([low, high]) => (high - low) / 2).sort((a, b) => a - b);
    return reaches[reaches.length - 1] < 10 * reaches[0] ? this.like(reaches[0], ...given.flat()) : undefined;
  }

  /** "95% CI". */
  level(confidence: number, kind: string = "CI"): string {
    return `${this.exact(confidence * 100)}% ${kind}`;
  }

  /** A share as a percentage, which is 0% or 100% only when it is exactly that. */
  readonly percent = (share: number, decimals: number = 1): string => {
    const least = 10 ** -decimals;
    if (share > 0 && share * 100 < least / 2) return `< ${fixed(least, decimals)}%`;
    return share < 1 && share * 100 > 100 - least / 2
      ? `> ${fixed(100 - least, decimals)}%`
      : withUnit(fixed(share * 100, decimals), Number.isNaN(share) ? "" : "%");
  };

  /** Degrees of freedom, whole where they are. */
  readonly df = (value: number): string => (Number.isInteger(value) ? String(value) : value.toFixed(1));

  /** A p-value for a table. Rounding never moves it onto a usual threshold. */
  readonly p = (p: number | undefined): string => {
    if (p === undefined || Number.isNaN(p)) return NO_VALUE;
    if (p < 0.001) return p < 1e-300 ? "< 1e-300" : scientific(p, this.digits - 2);
    let decimals = Math.max(3, this.digits);
    while (decimals < 8 && [0.001, 0.01, 0.05, 0.1].some((level) => Math.abs(level - p) > 1e-14 && Number(p.toFixed(decimals)) === level))
      decimals++;
    return p.toFixed(decimals);
  };

  /** "p = 0.041" or "p < 0.001", for a sentence. */
  readonly pClause = (p: number): string => (p < 0.001 ? "p < 0.001" : `p = ${this.p(p)}`);

  /** APA style drops the zero of a number that cannot pass 1. */
  readonly apaP = (p: number): string => this.pClause(p).replace(" 0.", " .");

  /** "95% CI [1.2, 3.4]". */
  apaInterval(confidence: number, ci: Ends, write: (value: number) => string = this.around((ci[0] + ci[1]) / 2, ci)): string {
    return `${this.level(confidence)} [${write(ci[0])}, ${write(ci[1])}]`;
  }
}
