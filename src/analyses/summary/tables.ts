import { count } from "../../base/words";
import { type Draft, type Drafts, table } from "../../report/blocks";
import { type Format, NO_VALUE } from "../../report/format";
import type { ColumnSummary, Summary } from "./compute";
import type { Options } from "./declaration";

const MOST_ROWS = 1000;

function numberCells(column: ColumnSummary, format: Format): string[] {
  const write = format.like(column.sd ?? 0, column.mean ?? 0);
  const [mean, interval] = column.ci ? format.estimateCells(column.mean ?? NaN, column.ci) : [write(column.mean), NO_VALUE];
  // An extreme is a value in the data, and is shown as it stands there unless that is long.
  const datum = (value: number | undefined): string =>
    value !== undefined && Math.abs(value) < 1000 && format.exact(value).length <= 7 ? format.exact(value) : write(value);
  return [
    count(column.n),
    count(column.missing),
    mean,
    interval,
    write(column.sd),
    datum(column.min),
    ...[column.q1, column.median, column.q3].map(write),
    datum(column.max),
  ];
}

function labelCells({ n, missing, distinct, counts, earliest, latest }: ColumnSummary, format: Format): string[] {
  const commonest = counts
    ?.slice(0, 3)
    .map((level) => `${level.label} ${format.percent(level.count / n, 0)}`)
    .join(", ");
  return [earliest ? `${earliest} to ${latest}` : (commonest ?? NO_VALUE), count(n), count(missing), count(distinct)];
}

export function tables({ values }: Summary, { by, confidence }: Options, format: Format): Drafts {
  const entries = values.columns.flatMap((column, index) => [
    { column, labels: by === undefined ? [column.name] : [column.name, "All"] },
    ...(values.groups ?? []).map((group) => ({ column: group.columns[index], labels: [column.name, group.name] })),
  ]);
  const lead = by === undefined ? ["Column"] : ["Column", by];
  const tableOf = (numeric: boolean, header: string[], cells: (column: ColumnSummary, format: Format) => string[]): Draft | false => {
    const rows = entries.filter(({ column }) => (column.type === "number") === numeric);
    const note =
      rows.length > MOST_ROWS
        ? `Showing the first ${count(MOST_ROWS)} of ${count(rows.length)} rows. The JSON output has them all.`
        : undefined;
    const shown = rows.slice(0, MOST_ROWS).map(({ column, labels }) => [...labels, ...cells(column, format)]);
    return rows.length > 0 && table([...lead, ...header], shown, { labelColumns: lead.length + Number(!numeric), note });
  };
  return [
    tableOf(true, ["n", "Missing", "Mean", format.level(confidence), "SD", "Min", "Q1", "Median", "Q3", "Max"], numberCells),
    tableOf(false, ["Commonest or range", "n", "Missing", "Distinct"], labelCells),
  ];
}
