import { count, list, plural, quote } from "../../base/words";
import { answer, caution, type Draft, type Drafts, fold, method, plot, table } from "../../report/blocks";
import { type Format, NO_VALUE, withUnit } from "../../report/format";
import type { Axis } from "../../report/plot/axis";
import { moments } from "../../stats/describe";
import { gather, holdsNumbers, measureOf, rowsWhere } from "../../table/column";
import type { Table } from "../../table/table";
import { ecdfPlot, histogramPlot } from "../shared/plots/distribution";
import { namesSubjects } from "../shared/profile";
import { rCode, rColumn, rVector } from "../shared/r-code";
import { type Sample, titleOf } from "../shared/samples";
import { estimatePhrase } from "../shared/wording";
import type { ColumnSummary, Summary } from "./compute";
import type { Options } from "./declaration";
import { boxPlot, confidencePlot, countsPlot, runOrderPlot } from "./plots";

const MOST_OPEN_PLOTS = 6;
const MOST_FOLDS = 60;
const MOST_GROUPS_DRAWN = 30;
const MOST_ROWS = 1000;

function sampleOf(source: Table, name: string, label: string = name): Sample {
  const { values } = source.numbers(name);
  const rows = rowsWhere(values.length, (row) => !Number.isNaN(values[row]));
  return { name: label, values: gather(values, rows), places: gather(source.places, rows) };
}

function sentence({ values, detail }: Summary, { confidence }: Options, format: Format): string {
  const { rows, columns } = values;
  const [only] = columns;
  if (columns.length === 1 && only.mean !== undefined && only.ci) {
    const { label, unit } = measureOf(detail.table.column(only.name));
    const write = format.like(only.sd ?? 0, only.mean);
    return `Mean ${label} is ${estimatePhrase({ estimate: only.mean, ci: only.ci, confidence }, unit, format)} and the median is ${withUnit(write(only.median), unit)}, over ${plural(only.n, "value")} with an SD of ${write(only.sd)}.`;
  }
  const kinds = (
    [
      ["number", "numeric"],
      ["category", "categorical"],
      ["date", "of dates"],
      ["text", "of text"],
    ] as const
  ).flatMap(([type, word]) => {
    const times = columns.filter((column) => column.type === type).length;
    return times > 0 ? [`${count(times)} ${word}`] : [];
  });
  const gaps = columns.filter(({ missing }) => missing > 0).map(({ name, missing }) => `${name} (${count(missing)})`);
  return `${plural(rows, "row")} and ${plural(columns.length, "column")}: ${list(kinds)}. ${gaps.length > 0 ? `Values are missing in ${list(gaps, "and", 5)}.` : "No values are missing."}`;
}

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

function tables({ values }: Summary, { by, confidence }: Options, format: Format): Drafts {
  const entries = values.columns.flatMap((column, index) => [
    { column, labels: by === undefined ? [column.name] : [column.name, "All"] },
    ...(values.groups ?? []).map((group) => ({ column: group.columns[index], labels: [column.name, group.name] })),
  ]);
  const lead = by === undefined ? ["Column"] : ["Column", by];
  const tableOf = (numeric: boolean, header: string[], cells: (column: ColumnSummary, format: Format) => string[]): Draft | false => {
    const rows = entries.filter(({ column }) => (column.type === "number") === numeric);
    const note =
      rows.length > MOST_ROWS ? `The first ${count(MOST_ROWS)} of ${count(rows.length)} rows. The JSON output has them all.` : undefined;
    const shown = rows.slice(0, MOST_ROWS).map(({ column, labels }) => [...labels, ...cells(column, format)]);
    return rows.length > 0 && table([...lead, ...header], shown, { labelColumns: lead.length + Number(!numeric), note });
  };
  return [
    tableOf(true, ["n", "Missing", "Mean", format.level(confidence), "SD", "Min", "Q1", "Median", "Q3", "Max"], numberCells),
    tableOf(false, ["Commonest or range", "n", "Missing", "Distinct"], labelCells),
  ];
}

/** A column's main plot, and its others. */
function plotsOf(column: ColumnSummary, { detail }: Summary, { by, confidence }: Options, format: Format): { main: Draft; more(): Drafts } {
  const { name } = column;
  const source = detail.table.column(name);
  if (!holdsNumbers(source)) return { main: plot(`bars:${name}`, () => countsPlot(column, format)), more: () => [] };
  const axis: Axis = { title: titleOf(source), dates: source.type === "date" };
  const whole = (): Sample => sampleOf(detail.table, name);
  const groups = (): Sample[] => {
    const samples = detail.groups
      .slice(0, MOST_GROUPS_DRAWN)
      .map((group) => sampleOf(group.table, name, group.name))
      .filter(({ values }) => values.length > 0);
    return samples.length > 0 ? samples : [whole()];
  };
  const histogram = plot(`histogram:${name}`, () => histogramPlot(whole(), axis, 130));
  const boxes = plot(`box:${name}`, () => boxPlot(groups(), axis, by ?? ""));
  return {
    main: by === undefined ? histogram : boxes,
    more: () => [
      by === undefined ? boxes : histogram,
      plot(`ecdf:${name}`, () => ecdfPlot(groups(), axis)),
      plot(`order:${name}`, () => runOrderPlot(whole(), axis)),
      Boolean(column.sd) && plot(`confidence:${name}`, () => confidencePlot(moments(whole().values), confidence, axis, format)),
    ],
  };
}

export function present(summary: Summary, options: Options, format: Format): Drafts {
  const { values, detail } = summary;
  const drawable = values.columns.filter(({ type, n }) => type !== "text" && n > 0).slice(0, MOST_FOLDS);
  const open = drawable
    .filter(({ name, distinct }) => drawable.length === 1 || (distinct > 1 && !namesSubjects(name)))
    .slice(0, MOST_OPEN_PLOTS);
  const plots = drawable.map((column) => ({ column, ...plotsOf(column, summary, options, format) }));
  const doubts = values.columns
    .map(({ name }) => detail.table.column(name))
    .flatMap((column) => (!holdsNumbers(column) && column.doubt && column.doubt.code !== "not-numeric" ? [column.doubt] : []));
  const folded = plots.filter(({ column }) => !open.includes(column) || column.type !== "category");
  return [
    answer(sentence(summary, options, format)),
    ...plots.filter(({ column }) => open.includes(column)).map(({ main }) => main),
    ...tables(summary, options, format),
    ...doubts.slice(0, 3).map(({ message, remedies }) => caution(message, remedies)),
    ...folded.map(({ column, main, more }) =>
      fold(`plots:${column.name}`, `${open.includes(column) ? "More plots" : "Plots"} of ${quote(column.name)}`, () => [
        !open.includes(column) && main,
        ...more(),
      ]),
    ),
    rCode(() => {
      const describe = `function(v) if (is.numeric(v)) c(summary(v, digits = 7), SD = sd(v, na.rm = TRUE)) else table(v)`;
      const columns = `d[${rVector(values.columns.map(({ name }) => name))}]`;
      return [
        `describe <- ${describe}`,
        options.by === undefined
          ? `lapply(${columns}, describe)`
          : `lapply(c(list(All = ${columns}), split(${columns}, ${rColumn(detail.table.column(options.by).name)})), lapply, describe)`,
      ];
    }),
    method(
      "The SD divides by n − 1. The interval is for the mean, from the t distribution. Quartiles interpolate between values (type 7, as in R).",
    ),
  ];
}
