import type { Cores } from "../../../base/cores";
import { Problem, type Remedy } from "../../../base/problem";
import { count, plural, quote, quoteList, suggest } from "../../../base/words";
import type { Headline } from "../../../report/card";
import { benjaminiHochberg, bonferroni, holm } from "../../../stats/adjust";
import { moments, type Moments } from "../../../stats/describe";
import { sortOrder } from "../../../stats/order";
import { type PairEstimate, type PairMethod, type PairTest, pairTester } from "../../../stats/pairwise";
import type { Outcome } from "../../analysis";
import { withoutGroups } from "../anova/remedies";
import { requireVariation } from "../select/requirements";
import type { Selection } from "../select/samples";

/** All pairs of 1,000 groups. */
const MOST_PAIRS = 500_000;
/** All pairs of 100 groups. Beyond this, all are tested and the clearest are kept. */
const MOST_KEPT = 5000;

/** All pairs of 10 groups. More would swamp a report's list of tests, where they then stand as one. */
const MOST_HEADLINES = 45;
/** Rank tests and paired tests read every value of each pair. This many take a few seconds. */
const MOST_VALUES_READ = 2e8;

type Adjuster = (pValues: number[], order: Int32Array) => number[];
const ADJUSTERS: Record<"holm" | "bonferroni" | "bh" | "none", Adjuster> = {
  holm,
  bonferroni,
  bh: benjaminiHochberg,
  none: (pValues) => pValues,
};

export interface PairwiseOptions {
  method: PairMethod;
  adjust: keyof typeof ADJUSTERS;
  /** The name of one of the samples. */
  control?: string;
  confidence: number;
}

export interface Pair extends PairEstimate, Omit<PairTest, "estimate" | "rangeP"> {
  a: string;
  b: string;
  pAdjusted?: number;
}

interface PairwiseValues {
  n: number;
  /** How many pairs were tested, and how many have an adjusted p below the significance level. */
  tested: number;
  significant: number;
  pairs: Pair[];
}

export type PairwiseOutcome = Outcome<PairwiseValues, { selection: Selection; groups: Moments[]; total: number }>;

/** Whether a method allows for all the pairs by itself, through the studentized range. */
export const usesRange = (method: PairMethod): boolean => method === "tukey" || method === "games-howell";

function check(selection: Selection, { method }: PairwiseOptions): void {
  const { samples, paired } = selection;
  if (paired && usesRange(method)) {
    throw new Problem(
      "bad-option",
      `The method ${quote(method)} is for independent groups, but these samples are paired. Use paired t-tests (the method “welch”) or signed-rank tests (“mann-whitney”).`,
      { remedies: [{ label: "Use paired t-tests", set: { method: null } }] },
    );
  }
  const lone = samples.filter(({ values }) => values.length < 2).map(({ name }) => name);
  if (method === "mann-whitney" || lone.length === 0 || (method === "tukey" && lone.length < samples.length)) return;
  const remedies: Remedy[] = withoutGroups(selection, lone);
  throw new Problem(
    "too-few-rows",
    paired
      ? "The data has 1 complete pair, and at least 2 are needed. Add rows, or loosen the filters."
      : `${quoteList(lone)} ${lone.length === 1 ? "has" : "have"} only 1 value, and this method needs at least 2 in a group. Add rows, or choose other groups.`,
    { remedies: lone.length < samples.length ? [...remedies, { label: "Use Tukey’s pooled SD", set: { method: "tukey" } }] : [] },
  );
}

/** The indices of the two samples of each pair, one after the other. */
function pairsOf(names: readonly string[], control: string | undefined): Int32Array {
  if (control !== undefined) {
    const base = names.indexOf(control);
    if (base < 0)
      throw new Problem("unknown-group", `The control ${quote(control)} is not among the groups in use. ${suggest(control, names)}`);
    return Int32Array.from(names.flatMap((_, index) => (index === base ? [] : [index, base])));
  }
  const total = (names.length * (names.length - 1)) / 2;
  if (total > MOST_PAIRS) {
    throw new Problem(
      "too-many-groups",
      `${count(names.length)} groups make ${count(total)} pairs, and the limit is ${count(MOST_PAIRS)}. Compare each with one group (control), or choose fewer (groups).`,
    );
  }
  const indices = new Int32Array(2 * total);
  for (let a = 0, at = 0; a < names.length; a++) {
    for (let b = a + 1; b < names.length; b++) {
      indices[at++] = a;
      indices[at++] = b;
    }
  }
  return indices;
}

function requireFeasible({ samples, paired }: Selection, { method, control }: PairwiseOptions, total: number): void {
  const size = samples.reduce((sum, { values }) => sum + values.length, 0);
  if (control !== undefined || !(paired || method === "mann-whitney") || (samples.length - 1) * size <= MOST_VALUES_READ) return;
  throw new Problem(
    "too-many-groups",
    `${count(total)} ${paired ? "paired" : "rank"} tests on ${count(size)} values would take too long. Compare each with one group (control), or choose fewer (groups).`,
    { remedies: paired ? [] : [{ label: "Use t-tests", set: { type: "pairwise", method: null } }] },
  );
}

export async function computePairwise(selection: Selection, options: PairwiseOptions, cores: Cores): Promise<PairwiseOutcome> {
  const { method, adjust, control, confidence } = options;
  const { samples, paired, measure } = selection;
  check(selection, options);
  const names = samples.map(({ name }) => name);
  const indices = pairsOf(names, control);
  const total = indices.length / 2;
  requireFeasible(selection, options, total);
  const columns = samples.map(({ values }) => values);
  const groups = columns.map((values) => moments(values));
  const level = adjust === "bonferroni" && !usesRange(method) ? 1 - (1 - confidence) / total : confidence;
  const all = total <= MOST_KEPT;
  const plan = { method, paired, confidence: level, many: total > 100, estimated: all ? indices : undefined };
  const tester = await pairTester(columns, groups, plan, cores);

  const testAt = (index: number): PairTest => tester(indices[2 * index], indices[2 * index + 1]);
  const tests: PairTest[] = [];
  const [tested, pValues, byRange]: number[][] = [[], [], []];
  // A test of independent means is over before a pause would be.
  const perBreath = paired || method === "mann-whitney" ? 1 : 1024;
  for (let index = 0; index < total; index++) {
    const test = testAt(index);
    if (all) tests.push(test);
    if (test.p !== undefined) {
      tested.push(index);
      pValues.push(test.p);
      // A pair that is not significant on its own cannot be so after adjustment, and gets its exact value only if it is kept.
      if (test.rangeP) byRange.push(all || test.p < 1 - confidence ? test.rangeP() : 1);
    }
    if (index % perBreath === 0) await cores.breathe();
  }
  if (tested.length === 0)
    requireVariation(
      selection,
      Array.from({ length: paired ? 1 : 2 }, () => ({ n: 2, mean: 0, sd: 0 })),
    );

  const clearest = sortOrder(new Float64Array(pValues));
  const adjusted = usesRange(method) ? byRange : ADJUSTERS[adjust](pValues, clearest);
  if (usesRange(method)) clearest.sort((i, j) => adjusted[i] - adjusted[j]);
  const places = new Map(Array.from(clearest.subarray(0, MOST_KEPT), (at) => [tested[at], at]));
  const pairs: Pair[] = [];
  for (const index of all ? tests.keys() : [...places.keys()].sort((i, j) => i - j)) {
    const { estimate, rangeP, ...test } = tests[index] ?? testAt(index);
    const at = places.get(index);
    const pAdjusted = at === undefined ? undefined : adjusted[at] < 1 || !rangeP ? adjusted[at] : rangeP();
    pairs.push({ a: names[indices[2 * index]], b: names[indices[2 * index + 1]], ...estimate(), ...test, pAdjusted });
    await cores.breathe();
  }

  const n = paired ? groups[0].n : groups.reduce((sum, group) => sum + group.n, 0);
  const best = pairs.reduce((least, pair) => ((pair.pAdjusted ?? 2) < (least.pAdjusted ?? 2) ? pair : least));
  const of = measure.label ? ` in ${measure.title}` : "";

  const headlineOf = ({ a, b, estimate, ci, p }: Pair): Headline => ({
    label: `Difference${of}, ${a} − ${b}`,
    n,
    estimate,
    ci,
    reference: 0,
    p,
  });
  // The least adjusted p tests whether any pair differs. The least of many unadjusted ones tests nothing.
  const headline =
    total === 1
      ? headlineOf(best)
      : {
          label: `Any difference${of} among ${plural(total, "pair")}`,
          n,
          p: adjust !== "none" || usesRange(method) ? best.pAdjusted : undefined,
        };
  return {
    values: { n, tested: tested.length, significant: adjusted.filter((p) => p < 1 - confidence).length, pairs },
    detail: { selection, groups, total },
    leftOut: selection.leftOut,
    headline,
    headlines: total <= MOST_HEADLINES ? pairs.map(headlineOf) : undefined,
  };
}
