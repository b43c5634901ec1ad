import { count, list, plural, quote, withUnit } from "../../base/words";
import { answer, caution, type Draft, type Drafts, fold, method, plot } from "../../report/blocks";
import type { Format } from "../../report/format";
import type { Axis } from "../../report/plot/axis";
import { moments } from "../../stats/describe";
import { filledRows } from "../../stats/describe";
import { gather, holdsNumbers, measureOf } from "../../table/column";
import type { Table } from "../../table/table";
import { namesSubjects } from "../shared/options/profile";
import { ecdfPlot, histogramPlot } from "../shared/plots/distribution";
import { rCode, rColumn, rVector } from "../shared/present/r-code";
import { estimatePhrase } from "../shared/present/wording";
import { type Sample, titleOf } from "../shared/select/samples";
import type { ColumnSummary, Summary } from "./compute";
import type { Options } from "./declaration";
import { boxPlot, confidencePlot, countsPlot, runOrderPlot } from "./plots";
import { tables } from "./tables";

const MOST_OPEN_PLOTS = 6;
const MOST_FOLDS = 60;
const MOST_GROUPS_DRAWN = 30;

function sampleOf(source: Table, name: string, label: string = name): Sample {
  const { values } = source.numbers(name);
  const rows = filledRows(values);
  return { name: label, values: rows ? gather(values, rows) : values, places: rows ? gather(source.places, rows) : source.places };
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
