import type { LeftOut } from "../../../base/left-out";
import { Problem } from "../../../base/problem";
import { quote, quoteList } from "../../../base/words";
import { differences, filledRows, type tiedDifferences } from "../../../stats/describe";
import { gather, hasGaps, measureOf, type NumberColumn, rowsWhere } from "../../../table/column";
import { leftOutRows } from "../../../table/prepare";
import type { Table } from "../../../table/table";
import type { Label } from "../options/common";
import { occasionsAmong, withoutOccasion } from "../options/guess";
import { completeRows, strayCells } from "./complete-rows";
import { type Grouping, groupRows, requireBy } from "./groups";
import { checkCount, type Needs, requireSizes } from "./requirements";
import { type Members, pairUp, unitAverager } from "./units";

export interface SampleOptions {
  y?: string;
  by?: string;
  groups?: Label[];
  columns?: string[];
  paired?: boolean;
  pairBy?: string;
  unit?: string;
}

export interface Sample {
  name: string;
  /** Read only: this may be the column itself. */
  values: Float64Array;
  /** Where each value stands in the text. For a unit's mean, its first row. */
  places: Int32Array;
}

export interface Selection {
  /** Paired samples are of one length, in matching order. */
  samples: Sample[];
  paired: boolean;
  /** What was measured: `title` for an axis, `label` and `unit` for a sentence. In a wide layout `label` is "". */
  measure: { title: string; label: string; unit?: string };
  /** The columns of a long layout, by their names in the table. */
  y?: string;
  by?: string;
  pairBy?: string;
  /** The units of a wide layout's columns, where they disagree. */
  unlikeUnits?: string[];
  /** The levels of `by` that were not chosen. */
  otherGroups: string[];
  /** The column whose rows were averaged. */
  unit?: string;
  leftOut: LeftOut[];
}

function measurement(table: Table, name: string): NumberColumn {
  const column = table.numbers(name);
  if (column.type === "number") return column;
  throw new Problem(
    "not-numeric",
    `Numbers are needed here, but ${quote(column.name)} holds dates. Choose a numeric column, or derive a number of days.`,
  );
}

/** Only plots, cautions and pairing ask which rows the values came from. */
function partOf(table: Table, group: { name: string; rows: Int32Array }, values: Float64Array): Sample & Members {
  let places: Int32Array | undefined;
  return {
    name: group.name,
    values,
    get places(): Int32Array {
      return (places ??= gather(table.places, group.rows));
    },
    get rows(): Int32Array {
      return group.rows;
    },
  };
}

/** Makes a sample of a column's values on some rows, or on all. */
function sampler(table: Table, unit: string | undefined): (name: string, values: Float64Array, rows?: Int32Array) => Sample & Members {
  const average = unit === undefined ? undefined : unitAverager(table, unit);
  return (name, values, rows) => {
    if (average) return { name, ...average(values, rows ?? rowsWhere(table.rowCount, () => true)) };
    if (!rows || rows.length === values.length) return { name, values, places: table.places, rows };
    return partOf(table, { name, rows }, gather(values, rows));
  };
}

function groupSamples(table: Table, { groups, split }: Grouping, values: Float64Array): (Sample & Members)[] {
  return split(values).map((own, index) => partOf(table, groups[index], own));
}

function selectLong(all: Table, y: string, { by, groups, pairBy, unit }: SampleOptions): Selection {
  requireBy(by, { groups, pairBy });
  const column = measurement(all, y);
  const labelled = [by, pairBy, unit].flatMap((name) => (name === undefined ? [] : [all.labels(name)]));
  const { table, leftOut } = completeRows(all, [column, ...labelled]);
  const { values } = table.numbers(y);
  const sampleOf = sampler(table, unit);
  const base = {
    y: column.name,
    pairBy: pairBy && table.column(pairBy).name,
    measure: { title: titleOf(column), ...measureOf(column) },
    unit: unit && table.column(unit).name,
  };
  if (by === undefined) return { ...base, samples: [sampleOf(column.name, values)], paired: false, otherGroups: [], leftOut };

  const grouping = groupRows(table, by, groups);
  const samples =
    unit === undefined ? groupSamples(table, grouping, values) : grouping.groups.map(({ name, rows }) => sampleOf(name, values, rows));
  const matched = pairBy === undefined ? { samples, leftOut: [] } : pairUp(table, samples, pairBy);
  return {
    ...base,
    samples: matched.samples,
    paired: pairBy !== undefined,
    by: table.column(by).name,
    otherGroups: grouping.others,
    leftOut: [...leftOut, ...grouping.leftOut, ...matched.leftOut],
  };
}

function selectWide(all: Table, names: string[], { paired = false, unit }: SampleOptions): Selection {
  const columns = names.map((name) => measurement(all, name));
  const twice = columns.find((column, index) => columns.indexOf(column) !== index);
  if (twice) throw new Problem("bad-option", `The column ${quote(twice.name)} is listed twice. List each column once.`);
  const { table, leftOut } = completeRows(all, [...(paired ? columns : []), ...(unit === undefined ? [] : [all.labels(unit)])]);
  const kept = names.map((name) => table.numbers(name));
  const filled = kept.map((column) => (hasGaps(column) ? filledRows(column.values) : undefined));
  if (filled.every(Boolean)) {
    const used = new Uint8Array(table.rowCount);
    for (const rows of filled) for (let i = 0; rows && i < rows.length; i++) used[rows[i]] = 1;
    const empty = rowsWhere(used.length, (row) => used[row] === 0);
    const reason = `with no value in ${quoteList(
      kept.map(({ name }) => name),
      "or",
    )}`;
    if (empty.length > 0) leftOut.push(leftOutRows(table, empty, reason, "missing"));
  }
  leftOut.push(...kept.flatMap((column) => strayCells(table, column)).map((cells) => ({ ...cells, cellsOnly: true })));
  const sampleOf = sampler(table, unit);
  const units = new Set(columns.map((column) => measureOf(column).unit));
  const named = [...units].filter((each) => each !== undefined);
  const shared = units.size === 1 ? [...units][0] : undefined;
  const repeated = occasionsAmong(kept.map(({ name }) => name)).length === kept.length;
  const what = (repeated && withoutOccasion(measureOf(columns[0]).label)) || "Value";
  return {
    samples: kept.map(({ name, values }, index) => sampleOf(name, values, filled[index])),
    paired: paired && names.length > 1,
    measure:
      columns.length === 1
        ? { title: titleOf(columns[0]), ...measureOf(columns[0]) }
        : { title: shared ? `${what} (${shared})` : what, label: "", unit: shared },
    unlikeUnits: named.length > 1 ? named : undefined,
    otherGroups: [],
    unit: unit && table.column(unit).name,
    leftOut,
  };
}

/** A column's name for an axis, with its unit if the name lacks it. */
export function titleOf(column: NumberColumn): string {
  return column.unit && measureOf(column).label === column.name ? `${column.name} (${column.unit})` : column.name;
}

/** The samples that an analysis compares, from a long or a wide layout. */
export function selectSamples(table: Table, options: SampleOptions, needs: Needs): Selection {
  const { y, columns = [] } = options;
  const long = (["y", "by", "groups", "pairBy"] as const).find((name) => options[name] !== undefined);
  if (columns.length > 0 && long) {
    throw new Problem(
      "bad-option",
      `“columns” and ${quote(long)} cannot be used together. Give a column for each sample (columns), or one column of values (y) and its groups (by).`,
    );
  }
  if (columns.length === 0 && y === undefined)
    throw new Problem("missing-option", "Choose a column of values (y), or a column for each sample (columns).");
  if (y !== undefined && options.paired && options.pairBy === undefined) {
    throw new Problem("missing-option", "Values in one column are paired by an ID, never by their order. Choose the ID column (pairBy).");
  }
  const selection = y === undefined ? selectWide(table, columns, options) : selectLong(table, y, options);
  checkCount(selection, needs);
  requireSizes(selection, needs.size);
  return selection;
}

/** What a test of one or two samples works on: two paired samples become one of differences. */
export function testedSamples({ samples, paired }: Selection, subtract: typeof tiedDifferences = differences): Sample[] {
  if (!paired || samples.length !== 2) return samples;
  const [a, b] = samples;
  return [{ name: `${a.name} − ${b.name}`, values: subtract(a.values, b.values), places: a.places }];
}
