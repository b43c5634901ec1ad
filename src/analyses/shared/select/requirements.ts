import { Problem } from "../../../base/problem";
import { plural, quote, quoteList } from "../../../base/words";
import { extent, isConstant, type Moments } from "../../../stats/describe";
import { baselineLast } from "../options/guess";
import type { Selection } from "./samples";

export interface Needs {
  fewest: number;
  most: number;
  /** The fewest values in each sample. */
  size: number;
}

export function checkCount({ samples, by }: Selection, { fewest, most }: Needs): void {
  const names = samples.map(({ name }) => name);
  if (by !== undefined && samples.length === 0)
    throw new Problem("too-few-rows", `No row has both a value and a group in ${quote(by)}. Check the filters and the missing values.`);
  const found =
    by === undefined
      ? `${plural(samples.length, "sample")} (${quoteList(names)}) ${samples.length === 1 ? "was" : "were"} chosen`
      : `${quote(by)} has ${plural(samples.length, "group")} (${quoteList(names)})`;
  if (samples.length > most) {
    const pick = baselineLast(names, most);
    const option = by === undefined ? "columns" : "groups";
    throw new Problem("too-many-groups", `${found}, but this analysis takes at most ${most}. Choose which to use (${option}).`, {
      remedies: [{ label: `Use ${quoteList(pick)}`, set: { [option]: pick } }],
    });
  }
  if (samples.length < fewest) {
    const wayOut =
      by === undefined
        ? "Choose a column of groups (by), or a column for each sample (columns)."
        : "Check the filters and the groups chosen.";
    throw new Problem("too-few-groups", `${found}, but this analysis needs at least ${fewest}. ${wayOut}`);
  }
}

/** Refuses a sample of fewer than `size` values. */
export function requireSizes({ samples, by, paired, unit }: Selection, size: number): void {
  const small = samples.find(({ values }) => values.length < size);
  if (!small) return;
  const { length } = small.values;
  const owner = by === undefined ? quote(small.name) : `The group ${quote(small.name)} of ${quote(by)}`;
  const has = paired
    ? `The data has ${plural(length, "complete pair")}`
    : `${owner} has ${unit ? `${plural(length, "unit")} of ${quote(unit)}` : plural(length, "usable value")}`;
  throw new Problem(
    "too-few-rows",
    `${has}, and at least ${size} ${size === 1 ? "is" : "are"} needed. Add rows, loosen the filters${by === undefined ? "" : ", or choose other groups"}.`,
  );
}

/** Refuses samples none of which varies. `spreads` are the moments of the tested samples. */
export function requireVariation({ samples, paired, measure, by }: Selection, spreads: readonly Moments[]): void {
  // A difference carries the rounding of the numbers that it came from.
  const size = paired ? Math.max(...extent(samples[0].values).map(Math.abs)) : undefined;
  if (!spreads.every((spread) => isConstant(spread, size))) return;
  const names = quoteList(samples.map(({ name }) => name));
  const subject =
    paired && spreads.length === 1
      ? `Every difference between ${names}`
      : by
        ? `Within each of ${names}, every value of ${quote(measure.title)}`
        : `Every value ${samples.length > 1 ? "within each of" : "of"} ${names}`;
  throw new Problem(
    "constant",
    `${subject} is the same. Constant data gives no measure of its own uncertainty: choose a column that varies, or record more digits.`,
  );
}
