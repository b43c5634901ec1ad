import type { LeftOut } from "../../../base/left-out";
import { Problem } from "../../../base/problem";
import { count, plural, quote, quoteList, suggest } from "../../../base/words";
import { type Counts, marginsOf } from "../../../stats/chi-square";
import { labelCounts } from "../../../table/column";
import { labelFor, levelsOf } from "../../../table/labels";
import type { Table } from "../../../table/table";
import type { Label } from "../options/common";
import { MOST_TRIALS } from "../options/tally-options";
import { completeRows } from "../select/complete-rows";
import { groupRows, oneGroup, requireBy } from "../select/groups";
import { countsIn, refuseMixedCounts } from "../select/outcomes";

const MOST_OUTCOMES = 10_000;
const MOST_CELLS = 250_000;

export interface CrosstabOptions {
  y?: string;
  by?: string;
  groups?: Label[];
  count?: string;
  counts?: number[][];
  names?: string[];
  outcomes?: string[];
  expected?: Record<string, number>;
}

export interface Crosstab {
  /** A row for each group and a column for each outcome. One row is tested against `shares`. */
  counts: Counts;
  groups: string[];
  outcomes: string[];
  /** As the user gave them, in any unit. */
  shares?: number[];
  /** The columns, by their names in the table. Typed counts have none. */
  y?: string;
  by?: string;
  count?: string;
  otherGroups: string[];
  /** The groups and outcomes that were dropped for having no cases. */
  empty: string[];
  leftOut: LeftOut[];
}

function typedCrosstab(counts: Counts, { names = [], outcomes: given = [] }: CrosstabOptions): Crosstab {
  const width = counts[0].length;
  const ragged = counts.findIndex((row) => row.length !== width);
  if (ragged >= 0) {
    throw new Problem(
      "bad-option",
      `Row 1 has ${plural(width, "count")}, but row ${ragged + 1} has ${counts[ragged].length}. Give every row a count for each outcome, with 0 for none.`,
    );
  }
  const groups = counts.map((_, row) => names[row] || `Group ${row + 1}`);
  const outcomes = counts[0].map((_, at) => given[at] || (at < 26 ? String.fromCharCode(65 + at) : String(at + 1)));
  if ([groups, outcomes].some((labels) => new Set(labels).size < labels.length))
    throw new Problem("bad-option", "Two groups or two outcomes have the same name. Give each its own (names, outcomes).");
  return { counts, groups, outcomes, otherGroups: [], empty: [], leftOut: [] };
}

/** Adds each row to the cell at `down` of its group's code plus `across` of its outcome's. A group that was not chosen has a negative `down`. */
function addCases(cells: Float64Array, [groups, down]: Int32Array[], [codes, across]: Int32Array[], weights?: Float64Array): void {
  for (let row = 0; row < codes.length; row++) {
    const start = down[groups[row]];
    if (start >= 0) cells[start + across[codes[row]]] += weights ? weights[row] : 1;
  }
}

function fileCrosstab(all: Table, options: CrosstabOptions & { y: string }): Crosstab {
  const named = [options.y, options.by, options.count].map((name) => name && all.column(name).name);
  const [y, by, weight] = named as [string, string?, string?];
  const twice = named.find((name, index) => name !== undefined && named.indexOf(name) !== index);
  if (twice !== undefined) throw new Problem("bad-option", `${quote(twice)} is chosen twice. Choose a different column for each part.`);
  requireBy(by, options);
  const needed = [all.labels(y), ...(by === undefined ? [] : [all.labels(by)]), ...(weight === undefined ? [] : [all.numbers(weight)])];
  const { table, leftOut } = completeRows(all, needed);
  const column = table.labels(y);
  const grouping = by === undefined ? oneGroup(table, "All") : groupRows(table, by, options.groups);
  const height = grouping.groups.length;
  const width = labelCounts(column).reduce((levels, rows) => levels + Number(rows > 0), 0);
  if (width > MOST_OUTCOMES || width * height > MOST_CELLS) {
    throw new Problem(
      "too-many-groups",
      `${quote(y)} has ${count(width)} different values${by === undefined ? "" : ` and ${quote(by)} has ${count(height)}`}, which is too many for a table of counts. Choose columns of categories, not IDs or measurements.`,
    );
  }
  const levels = levelsOf(column);
  const weights = weight === undefined ? undefined : countsIn(table, weight);
  const { codes, labels } = column;
  const position = new Int32Array(labels.length);
  levels.forEach((code, at) => (position[code] = at));
  const cells = new Float64Array(width * height);
  addCases(cells, [grouping.codes, grouping.groupOf.map((group) => group * width)], [codes, position], weights);
  return {
    counts: Array.from({ length: height }, (_, group) => [...cells.subarray(group * width, (group + 1) * width)]),
    groups: grouping.groups.map(({ name }) => name),
    outcomes: levels.map((code) => labels[code]),
    y,
    by,
    count: weight,
    otherGroups: grouping.others,
    empty: [],
    leftOut: [...leftOut, ...grouping.leftOut],
  };
}

/** A row or column of zeros says nothing of association, and has no expected count to divide by. */
function withoutEmpty(crosstab: Crosstab): Crosstab {
  const { counts, groups, outcomes } = crosstab;
  const { rows, columns } = marginsOf(counts);
  return {
    ...crosstab,
    counts: counts.filter((_, i) => rows[i] > 0).map((row) => row.filter((_, j) => columns[j] > 0)),
    groups: groups.filter((_, i) => rows[i] > 0),
    outcomes: outcomes.filter((_, j) => columns[j] > 0),
    empty: [...groups.filter((_, i) => rows[i] === 0), ...outcomes.filter((_, j) => columns[j] === 0)],
  };
}

/** An outcome that is expected and never seen is evidence too, and counts as 0. */
function withShares(crosstab: Crosstab, expected: Map<string, number>): Crosstab {
  const lacking = crosstab.outcomes.filter((outcome) => !expected.has(outcome));
  const seen = new Set(crosstab.outcomes);
  const unseen = [...expected.keys()].filter((outcome) => !seen.has(outcome));
  if (lacking.length > 0) {
    const way = unseen.length > 0 ? `It names ${quote(unseen[0])}, which is not in the data. ${suggest(unseen[0], lacking)}` : "";
    throw new Problem("bad-option", `“expected” has no share for ${quoteList(lacking, "or")}. ${way || "Give one for every outcome."}`);
  }
  const outcomes = [...crosstab.outcomes, ...unseen];
  const shares = outcomes.map((outcome) => expected.get(outcome) ?? 0);
  return { ...crosstab, outcomes, shares, counts: [[...crosstab.counts[0], ...unseen.map(() => 0)]] };
}

function requireTwo(labels: readonly string[], column: string | undefined, kind: "group" | "outcome"): void {
  if (labels.length >= 2) return;
  throw new Problem(
    kind === "group" ? "too-few-groups" : "constant",
    column === undefined
      ? `Only one ${kind} has any cases, and at least 2 are needed. Add counts for another.`
      : `Every case has ${quote(labels[0])} in ${quote(column)}, and at least 2 ${kind}s are needed. Check the filters, or choose another column.`,
  );
}

/** The counts of each outcome in each group, from the file or as typed. */
export function selectCrosstab(table: Table, options: CrosstabOptions): Crosstab {
  const { y, counts = [], expected = {} } = options;
  refuseMixedCounts(options, ["y", "by", "groups", "count"]);
  if (counts.length === 0 && y === undefined)
    throw new Problem("missing-option", "Choose a column of categories (y), or type a table (counts).");
  const found = y === undefined ? typedCrosstab(counts, options) : fileCrosstab(table, { ...options, y });
  const n = found.counts.length === 0 ? 0 : marginsOf(found.counts).n;
  if (n === 0)
    throw new Problem(
      "too-few-rows",
      `There are no cases to count. ${y === undefined ? "Type some counts" : "Check the filters and the missing values"}.`,
    );
  if (n > MOST_TRIALS) throw new Problem("not-a-count", "The counts add up to more than a trillion. Check that they are counts of cases.");

  const grouped = found.by !== undefined || found.counts.length > 1;
  const shares = Object.entries(expected).map(([key, share]) => [y === undefined ? key : labelFor(table.column(y), key), share] as const);
  if (grouped && shares.length > 0) {
    throw new Problem("bad-option", "“expected” is for one set of counts, but there are groups. Remove it, or remove the groups.", {
      remedies: [{ label: "Remove the expected shares", set: { expected: null } }],
    });
  }
  const crosstab = grouped ? withoutEmpty(found) : shares.length > 0 ? withShares(found, new Map(shares)) : found;
  if (grouped) requireTwo(crosstab.groups, crosstab.by, "group");
  requireTwo(crosstab.outcomes, crosstab.y, "outcome");
  return crosstab;
}
