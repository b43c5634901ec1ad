import type { TopLevelSpec } from "vega-lite";
import { type Axis, describeValue, encodeAxis, plotted } from "./axis";
import type { Datum, Layer } from "./layers";

/** A Vega-Lite spec with no theme, width or data, and the datasets that it names. */
export interface Plot {
  title?: string;
  /** What the plot shows, for someone who cannot see it. */
  alt: string;
  /** How to read it, and whether it is thinned. */
  note?: string;
  spec: TopLevelSpec;
  data: Record<string, Datum[]>;
}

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

/** Draws layers, back to front, on shared axes. Each layer's first datum says which fields it uses. */
export function chart(frame: Frame, layers: (Layer | false | undefined)[]): Plot {
  const data: Plot["data"] = {};
  const drawable = (datum: Datum): boolean => POSITIONS.every((channel) => datum[channel] === undefined || Number.isFinite(datum[channel]));
  const drawn = layers.flatMap((layer, index) => {
    const rows = layer ? layer.data.filter(drawable).map((datum) => toPlotted(datum, frame, layer.tips ?? false)) : [];
    if (!layer || rows.length === 0) return [];
    const name = `layer${index}`;
    data[name] = rows;
    // What a fixed domain cuts off must not spill over the axes.
    const clip = (frame.x.domain ?? frame.y.domain) !== undefined && layer.mark.type !== "text" && layer.mark.type !== "point";
    return [{ data: { name }, mark: { ...layer.mark, clip: clip || undefined }, encoding: encode(layer, rows[0], frame) }];
  });
  const { title, alt, note, right, y } = frame;
  const height = frame.height ?? (y.categories ? Math.min(900, Math.max(70, 26 * y.categories.length + 16)) : 240);
  if (!right || !y.domain) return { title, alt, note, data, spec: { height, layer: drawn } as unknown as TopLevelSpec };

  const shifted = encodeAxis({ title: right.title, domain: [y.domain[0] - right.zeroAt, y.domain[1] - right.zeroAt] }, "y");
  const rightAxis = {
    data: { values: [{ y: 0 }] },
    mark: { type: "point", opacity: 0, size: 0 },
    encoding: { y: { field: "y", ...shifted, axis: { ...(shifted.axis as object), orient: "right", grid: false, domain: true } } },
  };
  const spec = { height, layer: [{ layer: drawn }, rightAxis], resolve: { scale: { y: "independent" } } };
  return { title, alt, note, data, spec: spec as unknown as TopLevelSpec };
}

/** From the least to the greatest finite value, with a margin. */
export function paddedDomain(values: readonly number[], margin: number = 0.05): [number, number] {
  const finite = values.filter(Number.isFinite);
  const [low, high] = [finite.reduce((a, b) => Math.min(a, b), Infinity), finite.reduce((a, b) => Math.max(a, b), -Infinity)];
  const pad = (high - low) * margin || Math.abs(high) * margin || 1;
  return finite.length === 0 ? [0, 1] : [low - pad, high + pad];
}
