import type { Cores } from "../../base/cores";
import { Problem } from "../../base/problem";
import { quote } from "../../base/words";
import { holm } from "../../stats/adjust";
import type { Interval } from "../../stats/describe";
import { newcombeInterval, pooledZ, rateOf } from "../../stats/proportions";
import { holdsNumbers } from "../../table/column";
import { sortNaturally } from "../../table/labels";
import type { Table } from "../../table/table";
import { type ContingencyOutcome, testCounts } from "../shared/contingency/compute";
import { type Crosstab, selectCrosstab } from "../shared/contingency/crosstab";
import type { Label } from "../shared/options/common";
import { YES } from "../shared/options/tally-options";
import { twoValuesOf } from "../shared/present/cautions";
import { type ProportionOutcome, testRates } from "../shared/proportion/compute";
import type { Selection } from "../shared/select/samples";
import { selectTallies, type Tallies } from "../shared/select/tallies";
import type { Options } from "./declaration";

/** A column of more labels than this is more likely a mistake than an outcome. */
const MOST_OUTCOMES = 12;
const MOST_GROUPS_PAIRED = 12;

export interface RatePair {
  a: string;
  b: string;
  estimate: number;
  ci: Interval;
  p: number;
  pAdjusted: number;
}

export type Counted =
  | { kind: "rates"; outcome: ProportionOutcome; tallies: Tallies }
  /** There are tallies where the outcome is one of two things. */
  | { kind: "counts"; outcome: ContingencyOutcome; tallies?: Tallies; pairs?: RatePair[] };

function ratePairs({ groups }: Tallies, confidence: number): RatePair[] | undefined {
  if (groups.length > MOST_GROUPS_PAIRED) return undefined;
  const pairs = groups.flatMap((a, index) =>
    groups.slice(index + 1).map((b) => ({
      a: a.name,
      b: b.name,
      estimate: rateOf(a) - rateOf(b),
      ci: newcombeInterval(a, b, confidence, "two-sided"),
      p: pooledZ(a, b, "two-sided").p,
    })),
  );
  const adjusted = holm(pairs.map(({ p }) => p));
  return pairs.map((pair, index) => ({ ...pair, pAdjusted: adjusted[index] }));
}

function crosstabOf(table: Table, { groups, y, by, trials, otherGroups, leftOut }: Tallies): Crosstab {
  const names = groups.map(({ name }) => name);
  if (y !== undefined && trials === undefined && table.labels(y).labels.length === 2)
    return selectCrosstab(table, { y, by, groups: names });
  const counts = groups.map((group) => [group.successes, group.trials - group.successes]);
  const outcomes = y !== undefined && trials !== undefined ? [y, `other ${trials}`] : ["success", "failure"];
  return { ...selectCrosstab(table, { counts, names, outcomes }), by, otherGroups, leftOut };
}

async function compareTallies(table: Table, tallies: Tallies, confidence: number, cores: Cores): Promise<Counted> {
  if (tallies.groups.length === 1) {
    throw new Problem(
      "too-few-groups",
      `There is only the group ${quote(tallies.groups[0].name)}, and a comparison needs at least 2. Check the filters and the groups chosen.`,
    );
  }
  if (tallies.groups.length === 2) return { kind: "rates", tallies, outcome: testRates(tallies, { alternative: "two-sided", confidence }) };
  const outcome = await testCounts(crosstabOf(table, tallies), { confidence }, cores);
  return { kind: "counts", tallies, outcome, pairs: ratePairs(tallies, confidence) };
}

/** Rows can be averaged or paired only as numbers. `successes` are the labels that could be counted. */
function needsNumbers({ y = "", trials, unit }: Options, successes: readonly Label[]): Problem {
  const derivable =
    trials === undefined
      ? successes.map((label) => [`${y} is ${label}`, `if(\`${y}\` == ${JSON.stringify(label)}, 1, 0)`])
      : [[`${y} per ${trials}`, `\`${y}\` / \`${trials}\``]];
  const remedies = derivable
    .filter(([name]) => !name.includes("`"))
    .map(([name, formula]) => ({
      label: `Use ${quote(name)}`,
      derive: { [name]: formula },
      set: { y: name, trials: null, success: null },
    }));
  const [what, way] = trials === undefined ? ["labels", "a column of 0 and 1"] : ["counts out of trials", "a rate"];
  return new Problem(
    "not-numeric",
    `${unit === undefined ? "Pairing rows" : `Averaging within each ${unit}`} needs one number a row, but ${quote(y)} is taken as ${what}. Derive ${way} from it.`,
    { remedies },
  );
}

function refuseWith(given: string, others: readonly (keyof Options)[], options: Options): void {
  const clash = others.find((name) => options[name] !== undefined);
  if (clash === undefined) return;
  throw new Problem("bad-option", `${quote(given)} and ${quote(clash)} cannot be used together. Remove one of them.`, {
    remedies: [{ label: `Remove ${quote(clash)}`, set: { [clash]: null } }],
  });
}

/** Compares an outcome that is given as labels or as counts. Nothing where it is a column of numbers. */
export async function compareOutcomes(table: Table, options: Options, cores: Cores): Promise<Counted | undefined> {
  const { y, by, groups, trials, count, confidence } = options;
  if (options.columns?.length) refuseWith("columns", ["trials", "count", "success"], options);
  if (y === undefined || options.columns?.length) return undefined;
  const column = table.column(y);
  const labels = holdsNumbers(column) || column.doubt || column.labels.length > MOST_OUTCOMES ? [] : column.labels;
  if (labels.length === 0 && (trials ?? count ?? options.success) === undefined) return undefined;
  if (by === undefined) throw new Problem("missing-option", `Choose the column of groups (by) in which to compare ${quote(y)}.`);
  if (count !== undefined) refuseWith("count", ["trials", "success", "unit", "pairBy"], options);

  const last = labels[sortNaturally([...labels.keys()], labels).at(-1) ?? 0];
  const usual = (trials ?? count) === undefined && labels.length <= 2 ? (labels.find((label) => YES.test(label)) ?? last) : undefined;
  const success = options.success ?? usual;
  if ((options.unit ?? options.pairBy) !== undefined) throw needsNumbers(options, success === undefined ? labels : [success]);
  if ((trials ?? success) === undefined)
    return { kind: "counts", outcome: await testCounts(selectCrosstab(table, { y, by, groups, count }), { confidence }, cores) };
  return compareTallies(table, selectTallies(table, { y, by, groups, trials, success }, Infinity), confidence, cores);
}

/**
 * Compares independent samples as rates, if they hold just two codes. Other than 0 and 1, two values may be
 * measurements that barely vary: one for each group, or those of one level of a split.
 */
export async function compareCodes(table: Table, selection: Selection, options: Options, cores: Cores): Promise<Counted | undefined> {
  const { samples, paired, y, by, unit, otherGroups, leftOut } = selection;
  const codes = paired ? undefined : twoValuesOf(samples);
  if (!codes) return undefined;
  const success = codes[1];
  const inRows = y !== undefined && unit === undefined;
  const mixed = samples.some((sample) => twoValuesOf([sample]));
  const coded = inRows && mixed && codes.every(Number.isInteger) && options.split === undefined;
  if (!coded && !(codes[0] === 0 && success === 1)) return undefined;
  const names = samples.map(({ name }) => name);
  const count = (): [number, number][] => samples.map(({ values }) => [values.reduce((total, value) => total + value, 0), values.length]);
  const tallies = inRows
    ? selectTallies(table, { y, by, groups: names, success }, Infinity)
    : { ...selectTallies(table, { counts: count(), names }, Infinity), otherGroups, leftOut };
  return compareTallies(table, tallies, options.confidence, cores);
}
