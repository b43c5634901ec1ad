import type { LeftOut } from "../../../base/left-out";
import { Problem, type Remedy } from "../../../base/problem";
import { count, plural, quote, quoteList } from "../../../base/words";
import { gather } from "../../../table/column";
import type { Table } from "../../../table/table";
import type { Label } from "../options/common";
import { baselineLast } from "../options/guess";
import { MOST_TRIALS, YES } from "../options/tally-options";
import { completeRows } from "./complete-rows";
import { type Grouping, groupRows, oneGroup, requireBy } from "./groups";
import { countsIn, refuseMixedCounts, successLabels, worthOfLabels } from "./outcomes";

export interface TallyOptions {
  y?: string;
  success?: Label;
  trials?: string;
  by?: string;
  groups?: Label[];
  counts?: [number, number][];
  names?: string[];
}

export interface Tally {
  name: string;
  successes: number;
  trials: number;
  /** Each row's own counts, in file order. Without `trials`, a row is one trial. Typed counts have no rows. */
  byRow?(): { successes: Float64Array; trials?: Float64Array };
}

export interface Tallies {
  groups: Tally[];
  /** What is estimated, to follow "the" in a sentence: "rate of conversions", "share with cured “yes”". */
  rate: string;
  /** The columns, by their names in the table. */
  y?: string;
  trials?: string;
  by?: string;
  /** The labels of `y` that were counted. */
  success?: string[];
  /** The levels of `by` that were not chosen. */
  otherGroups: string[];
  leftOut: LeftOut[];
}

function typedTallies(counts: [number, number][], names: readonly string[] = []): Tallies {
  const groups = counts.map(([successes, trials], index) => ({ name: names[index] || `Group ${index + 1}`, successes, trials }));
  const over = groups.find(({ successes, trials }) => successes > trials);
  if (over) {
    throw new Problem(
      "bad-option",
      `${quote(over.name)} has more successes (${count(over.successes)}) than trials (${count(over.trials)}). Give each of the counts as [successes, trials].`,
    );
  }
  if (new Set(groups.map(({ name }) => name)).size < groups.length)
    throw new Problem("bad-option", "Two groups have the same name. Give each its own (names).");
  return { groups, rate: "success rate", otherGroups: [], leftOut: [] };
}

function requireWithin(table: Table, y: string, trials: string, [hits, tries]: Float64Array[]): void {
  for (let row = 0; row < hits.length; row++) {
    if (hits[row] <= tries[row]) continue;
    throw new Problem(
      "not-a-count",
      `On ${table.describe(row)}, ${quote(y)} is ${count(hits[row])}, which is more than its ${count(tries[row])} trials in ${quote(trials)}. Correct the row, or swap the two columns.`,
      { place: table.places[row], remedies: [{ label: "Swap the columns", set: { y: trials, trials: y } }] },
    );
  }
}

/** Adds to each group's total the worth of each of its rows' `picks`, or without those, of the rows themselves. */
function addByCode(totals: Float64Array, codes: Int32Array, worth: Float64Array, picks?: Int32Array): void {
  for (let row = 0; row < codes.length; row++) totals[codes[row]] += worth[picks ? picks[row] : row];
}

function totalsOf({ groups, codes, groupOf }: Grouping, worth: Float64Array, picks?: Int32Array): number[] {
  const [byCode, byGroup] = [new Float64Array(groupOf.length), groups.map(() => 0)];
  addByCode(byCode, codes, worth, picks);
  groupOf.forEach((group, code) => group >= 0 && (byGroup[group] = byCode[code]));
  return byGroup;
}

function fileTallies(all: Table, options: TallyOptions & { y: string }): Tallies {
  const [y, trials, by] = [options.y, options.trials, options.by].map((name) => name && all.column(name).name) as [
    string,
    string?,
    string?,
  ];
  requireBy(by, options);
  if (trials !== undefined && options.success !== undefined)
    throw new Problem("bad-option", "“success” and “trials” cannot be used together. Remove “success” if each row holds a count.");
  if (y === by || y === trials)
    throw new Problem(
      "bad-option",
      `${quote(y)} is both the outcome and the ${y === by ? "groups" : "trials"}. Choose another column for one.`,
    );
  const needed = trials === undefined ? [all.column(y)] : [all.numbers(y), all.numbers(trials)];
  const { table, leftOut } = completeRows(all, by === undefined ? needed : [...needed, all.labels(by)]);
  if (table.rowCount === 0)
    throw new Problem(
      "too-few-rows",
      `No row has a value in ${quoteList([y, trials ?? [], by ?? []].flat())}. Check the filters and the missing values.`,
    );

  const success = trials === undefined ? successLabels(table, y, options.success) : undefined;
  const [hits, tries] = trials === undefined ? [] : [countsIn(table, y), countsIn(table, trials)];
  if (trials !== undefined && hits && tries) requireWithin(table, y, trials, [hits, tries]);
  const [worth, picks] = hits ? [hits] : [worthOfLabels(table, y, success ?? []), table.labels(y).codes];
  const grouping = by === undefined ? oneGroup(table, y) : groupRows(table, by, options.groups);
  const [successes, tried] = [totalsOf(grouping, worth, picks), tries && totalsOf(grouping, tries)];
  return {
    groups: grouping.groups.map((group, index) => ({
      name: group.name,
      successes: successes[index],
      trials: tried?.[index] ?? group.size,
      byRow: () => ({
        successes: gather(worth, picks ? gather(picks, group.rows) : group.rows),
        trials: tries && gather(tries, group.rows),
      }),
    })),
    rate: !success || YES.test(success[0]) ? `rate of ${/s$/i.test(y) && !success ? y : quote(y)}` : `share with ${y} ${quote(success[0])}`,
    y,
    trials,
    by,
    success,
    otherGroups: grouping.others,
    leftOut: [...leftOut, ...grouping.leftOut],
  };
}

function checkGroups({ groups, by, trials }: Tallies, most: number): void {
  const names = groups.map(({ name }) => name);
  if (groups.length > most) {
    const pick = baselineLast(names, most);
    const all: Remedy = {
      label: "Test them all",
      set: {
        type: "contingency",
        ...(by === undefined && {
          counts: groups.map((each) => [each.successes, each.trials - each.successes]),
          outcomes: ["Success", "Failure"],
        }),
      },
    };
    const remedies: Remedy[] = [
      ...(by === undefined ? [] : [{ label: `Use ${quoteList(pick)}`, set: { groups: pick } }]),
      trials === undefined ? all : { label: all.label, set: { type: "compare" } },
    ];
    const found =
      by === undefined
        ? `${plural(names.length, "group")} were typed`
        : `${quote(by)} has ${plural(names.length, "group")} (${quoteList(names)})`;
    throw new Problem(
      "too-many-groups",
      `${found}, but this analysis takes at most ${most}. ${by === undefined ? "Remove some" : "Choose which to use (groups)"}, or test them all (${trials === undefined ? "contingency" : "compare"}).`,
      { remedies },
    );
  }
  const empty = groups.find((group) => group.trials === 0);
  if (empty) throw new Problem("too-few-rows", `${quote(empty.name)} has no trials. Check the filters, or choose other groups.`);
  if (groups.some((group) => group.trials > MOST_TRIALS))
    throw new Problem("not-a-count", "The trials add up to more than a trillion. Check that the column holds counts.");
}

/** Successes and trials for each of at most `most` groups, from outcomes, from counts in the file or from typed counts. */
export function selectTallies(table: Table, options: TallyOptions, most: number): Tallies {
  const { y, counts = [] } = options;
  refuseMixedCounts(options, ["y", "success", "trials", "by", "groups"]);
  if (counts.length === 0 && y === undefined)
    throw new Problem("missing-option", "Choose a column of outcomes (y), or type the successes and trials (counts).");
  const tallies = y === undefined ? typedTallies(counts, options.names) : fileTallies(table, { ...options, y });
  checkGroups(tallies, most);
  return tallies;
}
