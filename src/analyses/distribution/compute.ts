import { Problem } from "../../base/problem";
import { count, quote, quoteList } from "../../base/words";
import type { Track } from "../../report/form";
import { roundUp, trackOver } from "../../report/track";
import type { Interval } from "../../stats/describe";
import { type Member, MEMBERS, probabilityBetween } from "../../stats/distributions/families";
import { familyLabel, type Parameters } from "../../stats/distributions/family-names";
import type { Table } from "../../table/table";
import type { Outcome } from "../analysis";
import type { Options } from "./declaration";
import { FAMILY_PARAMETERS } from "./parameters";

export interface Values {
  /** Left out where it is infinite. For counts, the probability of exactly `at`. */
  density?: number;
  below?: number;
  above?: number;
  quantile?: number;
  between?: number;
  /** Left out where they do not exist. */
  mean?: number;
  sd?: number;
  median: number;
  quartiles: Interval;
  /** The stretch that is drawn, along which a bound is dragged. */
  axis: Track;
}

export type DistributionOutcome = Outcome<Values, { member: Member; parameters: Parameters }>;

function parametersOf({ distribution, parameters = {} }: Options): Parameters {
  const { example, defaults, reciprocal } = FAMILY_PARAMETERS[distribution];
  const names = Object.keys(example);
  const given = Object.fromEntries(
    Object.entries(parameters as Parameters).map(([name, value]) =>
      name === reciprocal?.name && !(reciprocal.of in parameters) ? [reciprocal.of, 1 / value] : [name, value],
    ),
  ) as Parameters;
  const all = { ...defaults, ...given };
  const [foreign, missing] = [Object.keys(given).find((name) => !names.includes(name)), names.find((name) => !(name in all))];
  if (foreign ?? missing) {
    const repaired = Object.fromEntries(names.map((name) => [name, given[name] ?? example[name]]));
    throw new Problem(
      foreign ? "bad-option" : "missing-option",
      `The ${familyLabel(distribution)} distribution takes ${quoteList(names)} (parameters). ${foreign ? `Remove ${quote(foreign)}` : `Give ${quote(missing ?? "")}`}.`,
      { remedies: [{ label: foreign ? "Use its own parameters" : "Fill in an example", set: { parameters: repaired } }] },
    );
  }
  if (all.k > all.m + all.n)
    throw new Problem("bad-option", `${count(all.k)} cannot be drawn (k) from a population of ${count(all.m + all.n)} (m + n). Lower k.`);
  return Object.fromEntries(names.map((name) => [name, all[name]]));
}

/** The bulk of the distribution, widened to round numbers so that the axis holds still while a parameter is dragged. */
function axisOf(member: Member, [q1, q3]: Interval): Track {
  const { whole = false } = member;
  const reach = whole ? Infinity : 6 * (q3 - q1);
  const [first, last] = [Math.max(member.quantile(0.001), q1 - reach), Math.min(member.upperQuantile(0.001), q3 + reach)];
  if (!whole && !(last - first > 1e-12 * Math.abs(last) && last - first > 1e-290 && last - first < 1e290)) {
    throw new Problem(
      "bad-option",
      "With these parameters the distribution is too narrow or too wide for numbers to describe. Rescale it.",
    );
  }
  const unit = Math.max(whole ? 5 : 0, roundUp((last - first || 1) / 2.5));
  const low = Math.floor(first / unit) * unit;
  const high = Math.max(low + unit, Math.ceil(last / unit) * unit);
  return trackOver(Number(low.toPrecision(15)), Number(high.toPrecision(15)), whole);
}

const ifFinite = (value: number): number | undefined => (Number.isFinite(value) ? value : undefined);

export function compute(_: Table, options: Options): DistributionOutcome {
  const { distribution, at, probability, between, tail } = options;
  const parameters = parametersOf(options);
  const member = MEMBERS[distribution](parameters);
  const quartiles: Interval = [member.quantile(0.25), member.quantile(0.75)];
  const values: Values = {
    ...(at !== undefined && { density: ifFinite(member.density(at)), below: member.below(at), above: member.above(at) }),
    quantile: probability === undefined ? undefined : tail === "below" ? member.quantile(probability) : member.upperQuantile(probability),
    // One bound may be dragged past the other.
    between: between && probabilityBetween(member, Math.min(...between), Math.max(...between)),
    mean: ifFinite(member.mean),
    sd: ifFinite(member.sd),
    median: member.quantile(0.5),
    quartiles,
    axis: axisOf(member, quartiles),
  };
  const chance = values.between ?? values[tail];
  const label = chance !== undefined ? "Probability" : probability === undefined ? "Median" : "Quantile";
  return { values, detail: { member, parameters }, leftOut: [], headline: { label, estimate: chance ?? values.quantile ?? values.median } };
}
