import { ticks, tickStep } from "d3-array";
import { fixed, type Format } from "../../../report/format";
import { paddedDomain } from "../../../report/plot/chart";
import { band, labels, type Layer, line, points, rects, rules } from "../../../report/plot/layers";
import type { Interval } from "../../../stats/describe";
import type { Estimate } from "../present/wording";
import { intervalLayers } from "./swarms";

/** An interval shorter than this share of the plot's height is magnified. */
const LEAST_READABLE = 0.1;
const PIXELS_PER_DIGIT = 6.5;

export interface Effect extends Estimate {
  /** What is estimated: "Mean". */
  statistic: string;
  /** In place of "Mean difference". */
  name?: string;
  /** For two samples, the second one's centre, from which the difference is drawn. For one, the value tested. */
  baseline: number;
  /** Each sample's own statistic, where the estimate is the difference of these. */
  centres?: number[];
  /** The estimate's sampling distribution, in its own units and in order. Heights are on any scale. */
  curve?: { at: number; height: number }[];
  /** A range of the estimate that counts as no effect. */
  margin?: Interval;
}

/** Where the panel stands in its chart. */
export interface Stage {
  /** The chart's y domain, and the y at which the estimate's own axis reads 0. */
  domain: Interval;
  origin: number;
  /** Along x: where the data end, and where the panel starts and ends. */
  dataEnd: number;
  left: number;
  right: number;
  /** The x of the interval. */
  at: number;
}

/** The interval, with an open end closed as far out as the other. */
export function drawnInterval({ estimate, ci: [low, high] }: Estimate): Interval {
  return [Number.isFinite(low) ? low : 2 * estimate - high, Number.isFinite(high) ? high : 2 * estimate - low];
}

/** The range of the estimate's axis where it must be magnified. It takes in no effect and the margin while the interval stays readable. */
export function magnifiedRange(effect: Effect, reference: number, domain: Interval): Interval | undefined {
  const [low, high] = drawnInterval(effect);
  const width = Math.abs(high - low);
  if (!(width > 1e-11 * Math.abs(effect.estimate) && width < LEAST_READABLE * (domain[1] - domain[0]))) return undefined;
  const near = [reference, ...(effect.margin ?? [])].filter((value) => Math.abs(value - effect.estimate) < 10 * width);
  const range = paddedDomain([low - width / 2, high + width / 2, ...near], 0.1);
  return range[1] - range[0] < (domain[1] - domain[0]) / 1.5 ? range : undefined;
}

/** Vega-Lite cannot give a second axis its own part of the width, so it is drawn from marks. */
function axisLayers(range: Interval, toY: (value: number) => number, { left, right, domain }: Stage, title: string): Layer[] {
  const decimals = -Math.floor(Math.log10(tickStep(...range, 5)) + 1e-9);
  const marks = ticks(...range, 5).map((value) => ({ x: right, y: toY(value), text: fixed(value, decimals) }));
  const room = 20 + PIXELS_PER_DIGIT * Math.max(...marks.map(({ text }) => text.length), 1);
  return [
    rules(
      marks.map(({ y }) => ({ x: left, x2: right, y })),
      { tone: "muted", size: 1, opacity: 0.15 },
    ),
    labels(marks, { tone: "muted", align: "left", dx: 6 }),
    {
      mark: { type: "text", style: "ink", angle: 270, dy: room, fontSize: 12, limit: 290 },
      data: [{ x: right, y: domain[0] / 2 + domain[1] / 2, text: title }],
    },
  ];
}

/** The estimate, its interval and its sampling distribution on an axis of their own: the data's, shifted, or else `zoom`. */
export function effectPanel(
  effect: Effect,
  { reference, title, tip, zoom }: { reference: number; title: string; tip: string; zoom?: Interval },
  stage: Stage,
  format: Format,
): Layer[] {
  const { estimate, ci, curve = [], margin } = effect;
  const { domain, origin, dataEnd, left, right, at } = stage;
  const range: Interval = zoom ?? [domain[0] - origin, domain[1] - origin];
  const toY = (value: number): number => domain[0] + ((value - range[0]) / (range[1] - range[0])) * (domain[1] - domain[0]);
  const inside = (value: number): number => toY(Math.max(range[0], Math.min(range[1], value)));
  const whole = { y: domain[0], y2: domain[1] };
  const tallest = Math.max(...curve.map(({ height }) => height));
  const outline = curve.map((point) => ({ y: toY(point.at), x: at + (0.8 * (right - at) * point.height) / tallest }));
  const level = (value: number): Layer =>
    rules(value > range[0] && value < range[1] ? [{ x: left, x2: right, y: toY(value) }] : [], {
      size: 1,
      opacity: 0.7,
      dashed: value !== reference,
    });
  return [
    // The data's grid would be misread against this axis.
    rects([{ x: dataEnd, x2: right, ...whole }].slice(zoom ? 0 : 1), { tone: "paper", opacity: 1 }),
    rects([{ x: left, x2: right, ...whole }], { tone: "paper", opacity: 1 }),
    rects([{ x: left, x2: right, ...whole }], { tone: "muted", opacity: 0.08 }),
    band(
      zoom
        ? [
            { x: dataEnd, y: origin + zoom[0], y2: origin + zoom[1] },
            { x: left, ...whole },
          ]
        : [],
      { tone: "muted", opacity: 0.14 },
    ),
    ...axisLayers(range, toY, stage, title),
    rects(margin ? [{ x: left, x2: right, y: inside(margin[0]), y2: inside(margin[1]), tip: "Equivalence bounds" }] : [], {
      opacity: 0.16,
    }),
    band(
      outline.map(({ x, y }) => ({ y, x: at, x2: x })),
      { tone: "muted", opacity: 0.3 },
    ),
    line(outline, { tone: "muted", size: 1, opacity: 0.6 }),
    level(reference),
    ...(zoom ? [] : [level(estimate)]),
    ...intervalLayers([{ x: at, estimate: toY(estimate), ci: [inside(ci[0]), inside(ci[1])], tip }], domain),
    // An open end is an arrow.
    ...ci.map((end) =>
      points(Number.isFinite(end) ? [] : [{ x: at, y: inside(end), tip }], {
        tone: "ink",
        size: 70,
        opacity: 1,
        shape: end > 0 ? "triangle-up" : "triangle-down",
      }),
    ),
    labels([{ x: at, y: toY(estimate), text: format.estimateCells(estimate, ci)[0] }], {
      align: "right",
      dx: -7,
      dy: zoom ? 0 : estimate < reference ? 9 : -8,
    }),
  ];
}
