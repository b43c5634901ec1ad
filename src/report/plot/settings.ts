import type { Axis } from "./axis";
import type { Frame } from "./chart";
import type { Datum, Layer } from "./layers";

/** What the user has set for one plot. */
export interface PlotSettings {
  title?: string;
  xTitle?: string;
  yTitle?: string;
  xLog?: boolean;
  yLog?: boolean;
  /** In pixels. Without a width, a plot fills its card. */
  width?: number;
  height?: number;
}

/** What a plot is like without settings, and which of its axes can be switched to or from a log scale. */
export interface PlotDefaults {
  xTitle: string;
  yTitle: string;
  xLog?: boolean;
  yLog?: boolean;
  height: number;
}

type Channel = "x" | "y";

function valuesOn(channel: Channel, layers: readonly Layer[]): number[] {
  return layers
    .flatMap(({ data }) => data.flatMap((datum) => [datum[channel], datum[`${channel}2`]]))
    .filter((value): value is number => Number.isFinite(value));
}

/** A log scale must be able to show every point, or every line where there are no points. Bands may be cut off. */
export function allowsLog(axis: Axis, channel: Channel, layers: readonly Layer[]): boolean {
  const ofType = (type: string): number[] =>
    valuesOn(
      channel,
      layers.filter(({ mark }) => mark.type === type),
    );
  const essential = ofType("point").length > 0 ? ofType("point") : ofType("line");
  const bars = valuesOn(
    channel,
    layers.filter(({ mark }) => mark.type === "rect"),
  );
  return !axis.categories && !axis.dates && essential.length > 0 && [...essential, ...bars].every((value) => value > 0);
}

function onLogScale(axis: Axis, channel: Channel, layers: Layer[]): { axis: Axis; layers: Layer[] } {
  const least = (values: number[]): number => values.reduce((a, b) => Math.min(a, b), Infinity);
  const all = valuesOn(channel, layers);
  const drawn = valuesOn(
    channel,
    layers.filter(({ mark }) => mark.type === "point"),
  );
  // A band that dives toward zero would stretch the axis without end.
  const low = Math.max(least(all.filter((value) => value > 0)), drawn.length > 0 ? least(drawn) / 3 : 0);
  const high = Math.min(-least(all.map((value) => -value)), axis.domain?.[1] ?? Infinity);
  const margin = (high / low) ** 0.04 * 1.001;
  const raise = (datum: Datum): Datum => {
    const ends = ([channel, `${channel}2`] as const).flatMap((key) =>
      datum[key] === undefined ? [] : [[key, Math.max(datum[key], low / margin ** 2)]],
    );
    return { ...datum, ...Object.fromEntries(ends) };
  };
  return {
    axis: { ...axis, log: true, zero: false, domain: [low / margin, high * margin] },
    layers: layers.map((layer) => ({ ...layer, data: layer.data.map(raise) })),
  };
}

export function applySettings(frame: Frame, given: Layer[], settings: PlotSettings): { frame: Frame; layers: Layer[] } {
  let layers = given;
  const [x, y] = (["x", "y"] as const).map((channel) => {
    const axis = { ...frame[channel], title: settings[`${channel}Title`] ?? frame[channel].title };
    const log = settings[`${channel}Log`];
    if (log === false) return { ...axis, log };
    if (!log || axis.log || !allowsLog(axis, channel, given)) return axis;
    const logged = onLogScale(axis, channel, layers);
    layers = logged.layers;
    return logged.axis;
  });
  return { frame: { ...frame, x, y, height: settings.height ?? frame.height }, layers };
}
