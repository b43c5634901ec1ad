import type { Options } from "./declaration";

const percentOf = (share: number): string => String(Number((100 * share).toPrecision(12)));

function ordinal(number: string): string {
  return number + (/(?:1\d|\..*)$/.test(number) ? "th" : (["th", "st", "nd", "rd"][Number(number.at(-1))] ?? "th"));
}

/** The statistic as it stands within a sentence: "95th percentile". */
export function statisticName({ statistic, quantile, trim }: Options): string {
  if (statistic === "quantile") return `${ordinal(percentOf(quantile))} percentile`;
  if (statistic === "trimmed-mean") return `${percentOf(trim)}% trimmed mean`;
  return statistic === "sd" ? "SD" : statistic.replace("-", " ");
}
