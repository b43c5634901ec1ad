import type { Format } from "../../../report/format";
import type { Axis } from "../../../report/plot/axis";
import { chart, type Frame, type Plot } from "../../../report/plot/chart";
import { band, type Datum, type Layer, line, points, rects, rules } from "../../../report/plot/layers";
import { noteOf } from "../../../report/plot/thin";
import type { Interval } from "../../../stats/describe";
import { grid } from "../../../stats/shape";
import { smooth } from "../../../stats/smooth";
import type { NumberColumn } from "../../../table/column";
import { titleOf } from "../select/samples";
import { scatter } from "./scatter";

export interface Fitted {
  fit?: number;
  ci?: Interval;
  /** For one new observation. */
  pi?: Interval;
}

export interface FittedCurves extends Frame {
  dots: Datum[];
  /** That of the data's x. */
  range: Interval;
  /** A `faint` curve is drawn thin. */
  curves: { series?: string; faint?: boolean; at(x: number): Fitted }[];
  predictions: (Fitted & { x: number; series?: string })[];
}

export function axisOf(column: NumberColumn): Axis {
  return { title: titleOf(column), dates: column.type === "date" };
}

export function bandsNote(confidence: number, format: Format): string {
  return `The darker band is the ${format.level(confidence, "interval")} for the mean, and the lighter one for a new observation.`;
}

/** Data under fitted curves, which are dashed where they leave it for a prediction. */
export function fittedCurvesPlot({ dots, range, curves, predictions, ...frame }: FittedCurves): Plot {
  const asked = predictions.map(({ x }) => x).filter((x) => !frame.x.log || x > 0);
  const sides: Interval[] = [
    [Math.min(range[0], ...asked), range[0]],
    [range[1], Math.max(range[1], ...asked)],
  ];
  const beyond = sides.filter(([low, high]) => low < high);
  const steps = (span: Interval): number[] => (frame.x.log ? grid(span.map(Math.log) as Interval, 60).map(Math.exp) : grid(span, 60));
  const along = (span: Interval): (Fitted & Datum)[] =>
    curves.flatMap(({ series, at }, curve) => steps(span).map((x) => ({ x, series, path: `${curve} ${span[0]}`, ...at(x) })));
  const [inside, outside] = [along(range), beyond.flatMap(along)];
  const lineOf = (rows: (Fitted & Datum)[]): Datum[] => rows.map(({ x, series, path, fit = NaN }) => ({ x, y: fit, series, path }));
  const isFaint = ({ series }: Datum): boolean => curves.some((curve) => curve.faint && curve.series === series);
  const bandOf = (kind: "ci" | "pi", opacity: number): Layer =>
    band(
      [...inside, ...outside].flatMap(({ x, series, [kind]: ends }) => (ends ? [{ x, series, y: ends[0], y2: ends[1] }] : [])),
      { opacity },
    );
  const data = points(dots, { tone: frame.series && dots[0]?.series === undefined ? "muted" : "data" });
  // Lines would hide a few points, and many points would hide the lines.
  const onTop = dots.length <= 80;
  const [low, high] = frame.y.domain ?? [-Infinity, Infinity];
  const marked = predictions.filter(({ x, fit = NaN }) => asked.includes(x) && fit >= low && fit <= high);
  const note = noteOf(
    frame.note,
    marked.length > 0 && "Diamonds are predictions.",
    beyond.length > 0 && "Where it is shaded there is no data.",
  );
  return chart({ height: 280, ...frame, note }, [
    rects(
      beyond.map(([x, x2]) => ({ x, x2 })),
      { tone: "muted", opacity: 0.1 },
    ),
    beyond.length > 0 &&
      [...inside, ...outside].some(({ fit = 0 }) => fit < 0) &&
      !dots.some(({ y = 0 }) => y < 0) &&
      rules([{ y: 0 }], { size: 1 }),
    bandOf("pi", 0.1),
    bandOf("ci", curves.length > 1 ? 0.15 : 0.25),
    !onTop && data,
    line(lineOf(outside), { dashed: true, size: 1.5 }),
    line(lineOf(inside.filter(isFaint)), { size: 1.25 }),
    line(lineOf(inside.filter((row) => !isFaint(row))), { size: curves.some(({ faint }) => faint) ? 3 : 2 }),
    onTop && data,
    rules(marked.flatMap(({ x, ci, pi = ci }) => (pi ? [{ x, y: pi[0], y2: pi[1] }] : []))),
    points(
      marked.map(({ x, fit, series }) => ({ x, y: fit, series })),
      { tone: "ink", shape: "diamond", size: 130, opacity: 1 },
    ),
  ]);
}

/** Residuals against a predictor or the fitted values, with a smooth line that brings out any bend. */
export function residualPlot(x: Axis, along: Float64Array, residuals: Float64Array, places: Int32Array, title: string = "Residual"): Plot {
  const { dots, note } = scatter(along, residuals, places);
  const spaced = dots.map(({ x: value = 0, y = 0 }) => ({ x: x.log ? Math.log(value) : value, y }));
  const trend = new Set(spaced.map((dot) => dot.x)).size < 8 ? [] : smooth(spaced, spaced.length < 16 ? 2 / 3 : 1 / 2);
  return chart(
    {
      title: "Residuals",
      alt: `The residuals against ${x.title}.`,
      note: noteOf(
        "A sound model leaves an even band around zero, with no bend or funnel.",
        trend.length > 0 && "The line is their local average.",
        note,
      ),
      x,
      y: { title },
      height: 170,
    },
    [
      rules([{ y: 0 }], { tone: "muted", size: 1, dashed: true }),
      points(dots),
      line(
        trend.map((point) => ({ ...point, x: x.log ? Math.exp(point.x) : point.x })),
        { size: 1.5 },
      ),
    ],
  );
}
