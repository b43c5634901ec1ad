import { ticks } from "d3-array";
import type { TopLevelSpec } from "vega-lite";
import { type Axis, describeValue, encodeAxis, plotted } from "./axis";
import type { Datum, Layer } from "./layers";
import { allowsLog, applySettings, type PlotDefaults, type PlotSettings } from "./settings";

/** A Vega-Lite spec with no theme, width or data, and the datasets that it names. */
export interface Plot {
  title?: string;
  /** What the plot shows, for someone who cannot see it. */
  alt: string;
  /** How to read it, and whether it is thinned. */
  note?: string;
  spec: TopLevelSpec;
  data: Record<string, Datum[]>;
  /** Set by the user. Without it, the plot fills its room. */
  width?: number;
  defaults: PlotDefaults;
  /** The plot under the user's settings. It does not leave the engine's thread. */
  restyled?(settings: PlotSettings): Drawn;
}

type Drawn = Pick<Plot, "spec" | "data">;

export interface Frame extends Pick<Plot, "title" | "alt" | "note"> {
  x: Axis;
  y: Axis;
  height?: number;
  /** The names that get a colour each, in order. */
  series?: { names: string[]; legend?: string | boolean };
  /** Colours by the data's `shade`, diverging from 0 to ± `reach`. */
  shade?: { title: string; reach: number };
  /** A second y axis that reads y − `zeroAt`. It needs `y.domain`. */
  right?: { title: string; zeroAt: number };
}

const POSITIONS = ["x", "y", "x2", "y2"] as const;

function toPlotted(datum: Datum, frame: Frame, tips: boolean): Datum {
  const result = { ...datum };
  if (tips && datum.tip === undefined) {
    const told = (["x", "y"] as const).flatMap((channel) => {
      const [axis, value] = [frame[channel], datum[channel]];
      return value === undefined || axis.bare
        ? []
        : [axis.title ? `${axis.title}: ${describeValue(axis, value)}` : describeValue(axis, value)];
    });
    result.tip = [...(datum.series && frame.series?.legend ? [datum.series] : []), ...told].join("\n");
  }
  if (!frame.x.dates && !frame.y.dates) return result;
  for (const channel of POSITIONS) {
    const value = datum[channel];
    if (value !== undefined) result[channel] = plotted(channel[0] === "x" ? frame.x : frame.y, value);
  }
  return result;
}

function encode({ mark }: Layer, first: Datum, frame: Frame): Record<string, unknown> {
  const { series, shade } = frame;
  const encoding: Record<string, unknown> = {};
  for (const channel of POSITIONS) {
    if (first[channel] === undefined) continue;
    encoding[channel] =
      channel === "x" || channel === "y" ? { field: channel, ...encodeAxis(frame[channel], channel) } : { field: channel };
  }
  if (series && first.series !== undefined) {
    const legend = series.legend ? { title: series.legend === true ? null : series.legend } : null;
    encoding.color = { field: "series", type: "nominal", scale: { domain: series.names }, legend };
  }
  if (shade && first.shade !== undefined) {
    const scale = { domain: [-shade.reach, shade.reach], domainMid: 0, clamp: true };
    encoding.color = { field: "shade", type: "quantitative", scale, legend: { title: shade.title } };
  }
  if (mark.type === "line") encoding.order = { value: null };
  if (first.path !== undefined) encoding.detail = { field: "path", type: "nominal" };
  if (first.text !== undefined) encoding.text = { field: "text", type: "nominal" };
  if (first.tip !== undefined) encoding.tooltip = { field: "tip", type: "nominal" };
  return encoding;
}

function heightOf({ height, y }: Frame): number {
  return height ?? (y.categories ? Math.min(900, Math.max(70, 26 * y.categories.length + 16)) : 240);
}

/** An invisible layer that carries a second axis. Its ticks are round differences, wherever the scale puts them. */
function rightAxisLayer({ title, zeroAt }: NonNullable<Frame["right"]>, { log }: Axis, [low, high]: [number, number]): object {
  const shift = log ? 0 : zeroAt;
  const encoded = encodeAxis({ title, log, domain: [low - shift, high - shift] }, "y");
  const onLog = log && {
    values: ticks(low - zeroAt, high - zeroAt, 6).map((gap) => zeroAt + gap),
    tickCount: 100,
    labelOverlap: "greedy",
    labelExpr: `abs(datum.value - ${zeroAt}) < ${1e-9 * high} ? '0' : format(datum.value - ${zeroAt}, '.4~r')`,
  };
  return {
    data: { values: [{ y: high - shift }] },
    mark: { type: "point", opacity: 0, size: 0 },
    encoding: {
      y: { field: "y", ...encoded, axis: { ...(encoded.axis as object), ...onLog, orient: "right", grid: false, domain: true } },
    },
  };
}

function draw(frame: Frame, layers: readonly Layer[]): Drawn {
  const data: Plot["data"] = {};
  const drawable = (datum: Datum): boolean => POSITIONS.every((channel) => datum[channel] === undefined || Number.isFinite(datum[channel]));
  const drawn = layers.flatMap((layer, index) => {
    const rows = layer.data.filter(drawable).map((datum) => toPlotted(datum, frame, layer.tips ?? false));
    if (rows.length === 0) return [];
    const name = `layer${index}`;
    data[name] = rows;
    // What a fixed domain cuts off must not spill over the axes.
    const clip = (frame.x.domain ?? frame.y.domain) !== undefined && layer.mark.type !== "text" && layer.mark.type !== "point";
    return [{ data: { name }, mark: { ...layer.mark, clip: clip || undefined }, encoding: encode(layer, rows[0], frame) }];
  });
  const { right, y } = frame;
  const layout =
    right && y.domain
      ? { layer: [{ layer: drawn }, rightAxisLayer(right, y, y.domain)], resolve: { scale: { y: "independent" } } }
      : { layer: drawn };
  return { data, spec: { height: heightOf(frame), ...layout } as unknown as TopLevelSpec };
}

/** Draws layers, back to front, on shared axes. Each layer's first datum says which fields it uses. */
export function chart(frame: Frame, optional: (Layer | false | undefined)[]): Plot {
  const { title, alt, note, x, y } = frame;
  const layers = optional.map((layer): Layer => layer || { mark: { type: "rule" }, data: [] });
  const logOf = (channel: "x" | "y"): boolean | undefined =>
    allowsLog(frame[channel], channel, layers) ? (frame[channel].log ?? false) : undefined;
  return {
    title,
    alt,
    note,
    ...draw(frame, layers),
    defaults: { xTitle: x.title, yTitle: y.title, xLog: logOf("x"), yLog: logOf("y"), height: heightOf(frame) },
    restyled(settings) {
      const applied = applySettings(frame, layers, settings);
      return draw(applied.frame, applied.layers);
    },
  };
}

/** From the least to the greatest finite value, with a margin. */
export function paddedDomain(values: readonly number[], margin: number = 0.05): [number, number] {
  const finite = values.filter(Number.isFinite);
  const [low, high] = [finite.reduce((a, b) => Math.min(a, b), Infinity), finite.reduce((a, b) => Math.max(a, b), -Infinity)];
  const pad = (high - low) * margin || Math.abs(high) * margin || 1;
  return finite.length === 0 ? [0, 1] : [low - pad, high + pad];
}
