import type { Cores } from "../../base/cores";
import { rethrow } from "../../base/problem";
import { filledRows, type Interval, moments } from "../../stats/describe";
import { distinctOfSorted, quantileOfSorted, sorted } from "../../stats/order";
import { meanInterval } from "../../stats/t-test";
import {
  type Column,
  type ColumnType,
  gather,
  hasGaps,
  holdsNumbers,
  type LabelColumn,
  labelCounts,
  type NumberColumn,
} from "../../table/column";
import { sortNaturally } from "../../table/labels";
import { formatDate } from "../../table/read/date";
import type { Table } from "../../table/table";
import type { Outcome } from "../analysis";
import { strayCells } from "../shared/select/complete-rows";
import { groupRows } from "../shared/select/groups";
import type { Options } from "./declaration";

const MOST_COUNTS = 1000;

export interface ColumnSummary {
  name: string;
  type: ColumnType;
  n: number;
  missing: number;
  distinct: number;
  unit?: string;
  mean?: number;
  sd?: number;
  sem?: number;
  ci?: Interval;
  min?: number;
  q1?: number;
  median?: number;
  q3?: number;
  max?: number;
  earliest?: string;
  latest?: string;
  /** Commonest first. */
  counts?: { label: string; count: number }[];
}

interface Description {
  rows: number;
  columns: ColumnSummary[];
}

export type Summary = Outcome<
  Description & { groups?: ({ name: string } & Description)[] },
  { table: Table; groups: { name: string; table: Table }[] }
>;

function summarizeNumbers(column: NumberColumn, confidence: number, room: Float64Array): ColumnSummary {
  const rows = hasGaps(column) && filledRows(column.values);
  const ascending = sorted(rows ? gather(column.values, rows) : column.values, room);
  const [n, distinct] = [ascending.length, distinctOfSorted(ascending)];
  const base = { name: column.name, type: column.type, n, missing: column.values.length - n, distinct, unit: column.unit };
  if (n === 0) return base;
  const [min, max] = [ascending[0], ascending[n - 1]];
  if (column.type === "date") return { ...base, earliest: formatDate(min), latest: formatDate(max) };
  const spread = moments(ascending);
  const [q1, median, q3] = [0.25, 0.5, 0.75].map((probability) => quantileOfSorted(ascending, probability));
  const uncertainty = n > 1 && { sd: spread.sd, sem: spread.sd / Math.sqrt(n), ci: meanInterval(spread, confidence) };
  return { ...base, mean: spread.mean, ...uncertainty, min, q1, median, q3, max };
}

function summarizeLabels(column: LabelColumn): ColumnSummary {
  const { name, type, labels, codes } = column;
  const counts = labelCounts(column);
  const used = [...counts.keys()].filter((code) => counts[code] > 0);
  const n = used.reduce((total, code) => total + counts[code], 0);
  const base = { name, type, n, missing: codes.length - n, distinct: used.length };
  if (type === "text") return base;
  const byCount = (a: number, b: number): number => counts[b] - counts[a];
  const commonest = sortNaturally(used.sort(byCount).slice(0, MOST_COUNTS), labels).sort(byCount);
  return { ...base, counts: commonest.map((code) => ({ label: labels[code], count: counts[code] })) };
}

async function describe(table: Table, names: readonly string[], confidence: number, cores: Cores): Promise<Description> {
  const columns: ColumnSummary[] = [];
  const room = new Float64Array(table.rowCount);
  for (const name of names) {
    await cores.breathe();
    const column = table.column(name);
    columns.push(holdsNumbers(column) ? summarizeNumbers(column, confidence, room) : summarizeLabels(column));
  }
  return { rows: table.rowCount, columns };
}

/** A column that was asked for by name must not pass as labels when its numbers are only in doubt. */
function requireSettled(column: Column): void {
  if (!holdsNumbers(column) && column.doubt && column.doubt.code !== "not-numeric" && column.doubt.code !== "ambiguous-date")
    rethrow(column.doubt);
}

export async function compute(table: Table, { columns, by, confidence }: Options, cores: Cores): Promise<Summary> {
  const byName = by === undefined ? undefined : table.column(by).name;
  const names = columns?.length ? columns : table.names.filter((name) => name !== byName);
  for (const name of columns ?? []) requireSettled(table.column(name));
  const groups = by === undefined ? [] : groupRows(table, by).groups.map(({ name, rows }) => ({ name, table: table.take(rows) }));
  const described = [];
  for (const group of groups) described.push({ name: group.name, ...(await describe(group.table, names, confidence, cores)) });
  const values = { ...(await describe(table, names, confidence, cores)), groups: by === undefined ? undefined : described };
  const strays = names
    .map((name) => table.column(name))
    .filter(holdsNumbers)
    .flatMap((column) => strayCells(table, column));
  const headlines = values.columns.flatMap(({ name, n, mean, ci }) =>
    mean === undefined ? [] : [{ label: `Mean ${name}`, n, estimate: mean, ci }],
  );
  return {
    values,
    detail: { table, groups },
    leftOut: strays.map((cells) => ({ ...cells, cellsOnly: true })),
    headline: headlines.length === 1 ? headlines[0] : undefined,
    headlines,
  };
}
