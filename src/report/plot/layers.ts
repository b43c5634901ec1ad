import type { Place } from "../../base/place";

/** Fields have these fixed names, because Vega-Lite reads dots and brackets in a field's name as a path. */
export interface Datum {
  x?: number;
  y?: number;
  x2?: number;
  y2?: number;
  /** One of the chart's `series`, which gives the colour. */
  series?: string;
  /** Tells apart the lines of one layer. */
  path?: number | string;
  /** Makes the mark a link to its row. */
  place?: Place;
  /** The tooltip. Points and bars get one from their axes by default. */
  tip?: string;
  text?: string;
  /** For a chart with `shade`. */
  shade?: number;
}

/** A role, to which each theme gives a colour. `paper` is the background's. */
export type Tone = "data" | "accent" | "ink" | "muted" | "paper";

export interface Style {
  tone?: Tone;
  opacity?: number;
  /** Pixels across a line, or square pixels of a point. */
  size?: number;
  dashed?: boolean;
}

export interface Layer {
  mark: { type: "point" | "line" | "area" | "rect" | "rule" | "text" } & Record<string, unknown>;
  data: Datum[];
  /** Whether its marks get tooltips from the axes. */
  tips?: boolean;
}

function stroke({ tone = "ink", opacity, size = 1.5, dashed }: Style): Record<string, unknown> {
  return { style: tone, opacity, strokeWidth: size, strokeDash: dashed ? [4, 3] : undefined };
}

/** By default, more points are smaller and fainter. */
export function points(data: Datum[], { tone = "data", opacity, size, shape }: Style & { shape?: string } = {}): Layer {
  const crowding = data.length > 600 ? 2 : data.length > 80 ? 1 : 0;
  const mark = {
    type: "point",
    filled: true,
    style: tone,
    shape,
    size: size ?? [52, 30, 16][crowding],
    opacity: opacity ?? [0.85, 0.7, 0.5][crowding],
  } as const;
  return { mark, data, tips: true };
}

/** Joins the data in the order given. */
export function line(data: Datum[], style: Style & { steps?: boolean } = {}): Layer {
  return {
    mark: { type: "line", ...stroke({ tone: "accent", size: 2, ...style }), interpolate: style.steps ? "step-after" : undefined },
    data,
  };
}

/** Fills from `y` to `y2` along x, or from `x` to `x2` along y. */
export function band(data: Datum[], { tone = "accent", opacity = 0.2, steps }: Style & { steps?: boolean } = {}): Layer {
  const orient = data[0]?.x2 === undefined ? "vertical" : "horizontal";
  return { mark: { type: "area", style: tone, opacity, orient, interpolate: steps ? "step-after" : undefined }, data };
}

/** Rectangles from (x, y) to (x2, y2). Without one pair, they span the chart. */
export function rects(data: Datum[], { tone = "data", opacity = 0.8 }: Style = {}): Layer {
  return { mark: { type: "rect", style: ["tile", tone], opacity }, data };
}

/** Segments from (x, y) to (x2, y2). With only `x` or only `y`, a line across the chart. */
export function rules(data: Datum[], style: Style = {}): Layer {
  return { mark: { type: "rule", ...stroke(style) }, data };
}

/** Text at (x, y), moved by some pixels. Without `y` it stands at the top. */
export function labels(
  data: Datum[],
  { tone = "ink", ...placement }: { tone?: Tone; align?: "left" | "center" | "right"; dx?: number; dy?: number } = {},
): Layer {
  return { mark: { type: "text", style: tone, ...placement, ...(data[0]?.y === undefined && { y: 6 }) }, data };
}
