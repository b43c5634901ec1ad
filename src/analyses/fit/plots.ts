import { list, plural } from "../../base/words";
import type { Format } from "../../report/format";
import type { Axis } from "../../report/plot/axis";
import { chart, paddedDomain, type Plot } from "../../report/plot/chart";
import { band, type Datum, labels, type Layer, line, points, rules } from "../../report/plot/layers";
import { noteOf } from "../../report/plot/thin";
import type { Interval } from "../../stats/describe";
import type { Member } from "../../stats/distributions/families";
import { cutoffFor, type FittedParameter, profileInterval } from "../../stats/fit/likelihood";
import { quantileOfSorted } from "../../stats/order";
import { ecdf, grid, histogram, spreadRanks } from "../../stats/shape";
import { densityCurve } from "../shared/plots/density-curve";
import { binLayer, ECDF_AXIS, placesOf } from "../shared/plots/distribution";
import type { Curve } from "./curves";
import type { FitData } from "./data";

/** The data in order, and its axis. */
export interface Backdrop {
  ascending: Float64Array;
  /** All the values but any far enough out to squash the rest. */
  shown: Float64Array;
  title: string;
}

export function backdropOf(ascending: Float64Array, title: string): Backdrop {
  const [low, high] = [0.01, 0.99].map((share) => quantileOfSorted(ascending, share));
  const reach = high > low ? (high - low) / 2 : Infinity;
  let [first, last] = [0, ascending.length - 1];
  while (ascending[first] < low - reach) first++;
  while (ascending[last] > high + reach) last--;
  return { ascending, shown: ascending.subarray(first, last + 1), title };
}

function beyondNote({ ascending, shown }: Backdrop): string | false {
  const beyond = ascending.length - shown.length;
  return beyond > 0 && `The fit includes ${plural(beyond, "far value")} beyond the plot.`;
}

/** The first curve is the boldest, and on top. */
function curveLayers(curves: readonly Curve[], trace: (curve: Curve) => Datum[], steps: boolean): Layer[] {
  return curves
    .map((curve, index) =>
      line(
        trace(curve).map((point) => ({ ...point, series: curve.name })),
        { size: index === 0 ? 2.5 : 1.25, dashed: index > 0, steps: steps && curve.whole },
      ),
    )
    .reverse();
}

export function histogramUnder(curves: readonly Curve[], backdrop: Backdrop): Plot {
  const bins = histogram(backdrop.shown, 40);
  const domain: Interval = [bins[0].low, bins[bins.length - 1].high];
  const rowsPerUnit = backdrop.ascending.length * (bins[0].high - bins[0].low);
  const trace = (curve: Curve): Datum[] => densityCurve(curve, domain).map(({ x, y }) => ({ x, y: y * rowsPerUnit }));
  const tallest = Math.max(...bins.map((bin) => bin.count));
  const top = 1.08 * Math.min(1.6 * tallest, Math.max(tallest, ...trace(curves[0]).map(({ y = 0 }) => y || 0)));
  const [names, x]: [string[], Axis] = [curves.map(({ name }) => name), { title: backdrop.title, domain }];
  return chart(
    {
      alt: `A histogram of ${x.title} under the curves of ${list(names)}.`,
      note: noteOf(beyondNote(backdrop)),
      x,
      y: { title: "Rows", domain: [0, top], whole: true },
      series: { names, legend: true },
      height: 200,
    },
    [
      binLayer(bins, x, 1, { tone: "muted", opacity: 0.35 }),
      ...curveLayers(curves, (curve) => trace(curve).map((point) => ({ ...point, y: Math.min(3 * top, point.y ?? 0) })), false),
    ],
  );
}

export function ecdfUnder(curves: readonly Curve[], backdrop: Backdrop): Plot {
  const { ascending, shown, title } = backdrop;
  const domain = paddedDomain([shown[0], shown[shown.length - 1]], 0.03);
  const trace = (curve: Curve): Datum[] => {
    const xs = curve.whole ? [...new Set(grid([Math.floor(domain[0]), Math.ceil(domain[1])], 150).map(Math.round))] : grid(domain, 120);
    return xs.map((x) => ({ x: x + 0, y: curve.below(x) }));
  };
  const steps = ecdf(ascending).map(({ x, y }) => ({ x: Math.max(domain[0], Math.min(domain[1], x)), y }));
  const names = curves.map(({ name }) => name);
  return chart(
    {
      alt: `The share of ${title} at or below each value, with the same for ${list(names)}.`,
      note: "The grey steps are the data. A good fit follows them all the way.",
      x: { title, domain },
      y: ECDF_AXIS,
      series: { names, legend: true },
      height: 200,
    },
    [line(steps, { tone: "muted", size: 5, opacity: 0.5, steps: true }), ...curveLayers(curves, trace, true)],
  );
}

export function quantilePlot(name: string, { quantile }: Member, { ascending, title }: Backdrop, data: FitData): Plot {
  const ranks = spreadRanks(ascending.length, 300);
  const places = placesOf(
    ranks.map((rank) => ascending[rank]),
    data,
  );
  const pairs = ranks.map((rank, index) => ({ x: quantile((rank + 0.5) / ascending.length), y: ascending[rank], place: places[index] }));
  return chart(
    {
      title: "Q-Q",
      alt: `${title} against the quantiles of the fitted ${name} distribution.`,
      note: noteOf(
        `Data from this distribution would follow the line.`,
        ranks.length < ascending.length && "Evenly spaced quantiles are shown, with both tails in full.",
      ),
      x: { title: `Quantile of the ${name} fit` },
      y: { title },
      height: 200,
    },
    [
      line(
        [pairs[0].x, pairs[pairs.length - 1].x].map((x) => ({ x, y: x })),
        { size: 1.5 },
      ),
      points(pairs),
    ],
  );
}

export function likelihoodPlot(parameter: FittedParameter, ci: Interval, alone: boolean, confidence: number, format: Format): Plot {
  const { name, estimate, drop } = parameter;
  const cutoff = cutoffFor(confidence);
  const floor = -Math.max(2 * cutoff, 1);
  const span = profileInterval(parameter, -floor);
  const trace = (stretch: Interval): Datum[] => grid(stretch, 60).map((x) => ({ x, y: 0 - drop(x) }));
  const write = format.around(estimate, ci);
  return chart(
    {
      title: `Log-likelihood of ${name}`,
      alt: `The log-likelihood peaks at ${name} = ${write(estimate)}, and is within ${format.number(cutoff)} of its peak from ${format.interval(ci, write)}.`,
      note: `The ${format.level(confidence)} is where the curve lies within ${format.number(cutoff)} of its peak.${alone ? "" : " The other parameter is fitted afresh at each point."}`,
      x: { title: name, domain: paddedDomain(span, 0.04) },
      y: { title: "Fall from the peak", domain: [floor, -0.15 * floor] },
      height: 150,
    },
    [
      band(trace(ci).map((point) => ({ ...point, y2: floor }))),
      rules([{ y: -cutoff }], { tone: "muted", size: 1, dashed: true }),
      line(trace(span), { tone: "data" }),
      points([{ x: estimate, y: 0 }], { tone: "accent", opacity: 1 }),
      labels([{ x: estimate, y: 0, text: write(estimate) }], { dy: -11 }),
      labels([{ x: ci[0], y: floor, text: write(ci[0]) }], { align: "left", dx: 4, dy: -9 }),
      labels([{ x: ci[1], y: floor, text: write(ci[1]) }], { align: "right", dx: -4, dy: -9 }),
    ],
  );
}
