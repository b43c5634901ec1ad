import { type Interval, mean, spreadScale } from "../describe";
import { standardNormal } from "../distributions/normal";
import { quantileOfSorted } from "../order";

export type IntervalMethod = "bca" | "percentile" | "basic";

/** Efron's (1987) acceleration, from the jackknife of each independent sample. */
export function acceleration(jackknives: readonly Float64Array[]): number {
  const centres = jackknives.map(mean);
  const scale = Math.max(
    ...jackknives.map((values, sample) => spreadScale(values, centres[sample]) * Number(values.some((value) => value !== values[0]))),
  );
  let [squares, cubes] = [0, 0];
  jackknives.forEach((values, sample) => {
    const factor = (values.length - 1) / values.length / scale;
    for (let i = 0; i < values.length; i++) {
      const influence = (centres[sample] - values[i]) * factor;
      squares += influence * influence;
      cubes += influence * influence * influence;
    }
  });
  return scale > 0 && squares > 0 ? cubes / (6 * squares ** 1.5) : 0;
}

/** The share of replicates below the estimate. One that ties with it, to rounding, counts half. */
function shareBelow(ascending: Float64Array, estimate: number): number {
  const slack = 1e-12 * (ascending[ascending.length - 1] - ascending[0]) + 8 * Number.EPSILON * Math.abs(estimate);
  let count = 0;
  for (let i = 0; i < ascending.length; i++) count += ascending[i] < estimate - slack ? 1 : ascending[i] <= estimate + slack ? 0.5 : 0;
  return count / ascending.length;
}

/** The two probabilities at which an interval cuts the replicates. NaN where BCa has no answer. */
export function intervalTails(
  method: IntervalMethod,
  ascending: Float64Array,
  estimate: number,
  confidence: number,
  accelerate: () => number,
): Interval {
  const tails: Interval = [(1 - confidence) / 2, (1 + confidence) / 2];
  if (method !== "bca") return tails;
  const bias = standardNormal.quantile(shareBelow(ascending, estimate));
  const a = accelerate();
  return tails.map((tail) => {
    const z = bias + standardNormal.quantile(tail);
    return a * z < 1 ? standardNormal.below(bias + z / (1 - a * z)) : NaN;
  }) as Interval;
}

export function bootstrapInterval(method: IntervalMethod, ascending: Float64Array, estimate: number, tails: Interval): Interval {
  const [low, high] = tails.map((tail) => quantileOfSorted(ascending, tail));
  return method === "basic" ? [2 * estimate - high, 2 * estimate - low] : [low, high];
}

/** The standard error that a finite number of resamples puts on the worse end of the interval. */
export function monteCarloError(ascending: Float64Array, tails: Interval): number {
  return Math.max(
    ...tails.map((tail) => {
      const reach = Math.sqrt((tail * (1 - tail)) / ascending.length);
      return (quantileOfSorted(ascending, Math.min(1, tail + reach)) - quantileOfSorted(ascending, Math.max(0, tail - reach))) / 2;
    }),
  );
}
