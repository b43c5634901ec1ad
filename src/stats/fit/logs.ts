import { type Moments, moments } from "../describe";

/** The logarithms of positive values, taken about their mean so that a small spread keeps its digits. */
export interface Logs {
  /** ln(x / mean). */
  relative: Float64Array;
  spread: Moments;
  /** The mean of ln x. */
  centre: number;
  /** The log of the mean, less the mean of the logs. */
  gap: number;
}

export function logsOf(values: Float64Array, mean: number): Logs {
  const relative = new Float64Array(values.length);
  let gap = 0;
  for (let i = 0; i < values.length; i++) {
    const ratio = values[i] / mean;
    relative[i] = ratio > 1e-300 ? Math.log(ratio) : Math.log(values[i]) - Math.log(mean);
    gap += ratio - 1 - relative[i];
  }
  const spread = moments(relative);
  return { relative, spread, centre: Math.log(mean) + spread.mean, gap: gap / values.length };
}
