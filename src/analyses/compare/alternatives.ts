import type { Remedy } from "../../base/problem";
import { type Draft, offer } from "../../report/blocks";
import type { Options } from "../../report/form";
import { baselineOf } from "../shared/options/guess";
import type { Tallies } from "../shared/select/tallies";
import type { Comparison } from "./compute";
import type { Measured } from "./measurements";
import type { Counted } from "./outcomes";

const turnInto = (label: string, type: string, options: Options = {}): Remedy => ({ label, set: { type, ...options } });

function forMeasurements({ selection: { samples, paired }, postHoc }: Measured): (Remedy | false)[] {
  const two = samples.length === 2;
  const control = baselineOf(samples.map(({ name }) => name));
  const method = postHoc?.options.method;
  return [
    two ? turnInto("t-test", "t-test") : turnInto("ANOVA", "anova"),
    turnInto("Rank test", "rank-test"),
    !two && turnInto("Pairwise", "pairwise", { method }),
    !two &&
      control !== undefined &&
      turnInto(`Each against ${control}`, "pairwise", { control, method: method === "mann-whitney" ? method : null }),
    two && turnInto("Permutation", "permutation"),
    two && turnInto("Bootstrap", "bootstrap"),
    !paired && turnInto("Variance test", "variance-test"),
    two && !paired && turnInto("Kolmogorov-Smirnov", "ks-test"),
    turnInto("Normality", "normality"),
  ];
}

/** Counts that the other analyses cannot make from the file go over as typed ones. */
function typed({ groups }: Tallies): Options {
  return { y: null, by: null, groups: null, where: null, split: null, trials: null, success: null, names: groups.map(({ name }) => name) };
}

/** What an analysis of rates needs to count what this card counted. */
function sameRates(tallies: Tallies): Options {
  const { y, success, groups } = tallies;
  return y === undefined
    ? { ...typed(tallies), counts: groups.map(({ successes, trials }) => [successes, trials]) }
    : { success: success?.[0] };
}

/** A block of the card of two rates, with offers that keep to the same counts. */
export function keepingRates(draft: Draft, tallies: Tallies): Draft {
  const keep = (remedies?: Remedy[]): Remedy[] | undefined =>
    remedies?.map((remedy) => (remedy.set?.type ? { ...remedy, set: { ...sameRates(tallies), ...remedy.set } } : remedy));
  if (draft.kind === "caution") return { ...draft, remedies: keep(draft.remedies) };
  return draft.kind === "text" ? { ...draft, actions: keep(draft.actions) } : draft;
}

function forOutcomes({ kind, tallies, outcome }: Counted): (Remedy | false)[] {
  const inRows = !tallies || (tallies.y !== undefined && tallies.trials === undefined);
  const table = (options?: Options): Remedy => turnInto("Contingency table", "contingency", options);
  if (kind === "rates") return [turnInto("Proportions", "proportion", sameRates(tallies)), inRows && table()];
  return [inRows ? table() : table({ ...typed(tallies), counts: outcome.values.observed, outcomes: outcome.values.outcomes })];
}

/** One click to each other test that suits the same columns, and to any `further` steps. */
export function alternatives(comparison: Comparison, further: readonly Remedy[]): Draft {
  const remedies = "selection" in comparison ? forMeasurements(comparison) : forOutcomes(comparison);
  return offer("The same columns in another analysis:", [...remedies.filter((remedy) => remedy !== false), ...further]);
}
