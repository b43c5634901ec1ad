import { Format } from "../format";

export interface Axis {
  title: string;
  /** Names the positions 0, 1, 2… On a y axis they run downward. */
  categories?: string[];
  domain?: [number, number];
  zero?: boolean;
  log?: boolean;
  /** The values are days since 1970. */
  dates?: boolean;
  /** The values are shares, shown as percentages. */
  percent?: boolean;
  whole?: boolean;
  /** No ticks, where the numbers would mean nothing to a reader, as with a density. */
  bare?: boolean;
}

const MS_PER_DAY = 86_400_000;
const tipFormat = new Format(5);

/** A value as Vega must be given it. */
export function plotted(axis: Axis, value: number): number {
  return axis.dates ? value * MS_PER_DAY : value;
}

export function describeValue(axis: Axis, value: number): string {
  if (axis.categories) return axis.categories[Math.round(value)] ?? "";
  if (axis.dates)
    return (
      new Date(plotted(axis, value))
        .toJSON()
        ?.replace(/(T00:00)?:\d\d\.\d+Z$/, "")
        .replace("T", " ") ?? ""
    );
  return axis.percent ? tipFormat.percent(value) : tipFormat.exact(Number(value.toPrecision(8)));
}

function categoryTicks(categories: string[], channel: "x" | "y"): Record<string, unknown> {
  const names = JSON.stringify(categories).replace(/[\u2028\u2029]/g, " ");
  const slanted = channel === "x" && categories.length * Math.max(...categories.map((name) => Math.min(name.length, 16) + 1)) > 56;
  return {
    values: categories.map((_, index) => index),
    tickCount: categories.length + 1,
    labelExpr: `${names}[datum.value]`,
    labelAngle: slanted ? -35 : 0,
    labelLimit: 130,
    labelFlush: false,
    labelOverlap: categories.length > 30,
    grid: false,
    ticks: false,
    labelPadding: 6,
  };
}

/** The type, scale and axis of one position channel. */
export function encodeAxis(axis: Axis, channel: "x" | "y"): Record<string, unknown> {
  const { categories, log, dates } = axis;
  const domain = axis.domain?.map((end) => plotted(axis, end)) ?? (categories && [-0.6, categories.length - 0.4]);
  const scale = {
    type: dates ? "utc" : log ? "log" : "linear",
    domain,
    nice: false,
    zero: dates || log ? undefined : (axis.zero ?? false),
    padding: domain || axis.zero ? undefined : 10,
    reverse: categories && channel === "y" ? true : undefined,
  };
  const ticks = categories
    ? categoryTicks(categories, channel)
    : axis.bare
      ? { labels: false, ticks: false, grid: false }
      : {
          format: axis.percent ? "~%" : undefined,
          tickMinStep: axis.whole ? 1 : undefined,
          labelExpr: dates || axis.percent ? undefined : NUMBER_LABEL,
        };
  return { type: dates ? "temporal" : "quantitative", scale, axis: { title: axis.title || null, ...ticks } };
}

/** Keeps very large and very small ticks short, and years free of a thousands mark. */
const NUMBER_LABEL =
  "datum.label === '' ? '' : datum.value !== 0 && (abs(datum.value) >= 1e9 || abs(datum.value) < 1e-4) ? format(datum.value, '.9~e') : abs(datum.value) < 1e4 ? replace(datum.label, ',', '') : datum.label";
