import { count } from "../../base/words";
import type { Format } from "../../report/format";
import type { Axis } from "../../report/plot/axis";
import { chart, type Plot } from "../../report/plot/chart";
import { band, type Datum, type Layer, line, rects, rules } from "../../report/plot/layers";
import { noteOf } from "../../report/plot/thin";
import { roundUp } from "../../report/track";
import type { Interval } from "../../stats/describe";
import { grid, histogram } from "../../stats/shape";
import { densityCurve } from "../shared/plots/density-curve";
import { binLayer } from "../shared/plots/distribution";
import type { DistributionOutcome } from "./compute";

/** More counts than this are drawn as a curve. */
const MOST_BARS = 150;

function xAxis({ values: { axis }, detail: { member } }: DistributionOutcome): Axis & { domain: Interval } {
  const margin = member.whole ? 0.6 : 0;
  return { title: "x", domain: [axis.low - margin, axis.high + margin], whole: member.whole };
}

/** A round top that holds still during a drag, and cuts off a density that rises without limit. */
function ceilingOf(curve: readonly Datum[]): number {
  const heights = curve.map(({ y = 0 }) => y);
  const [tallest, inner] = [Math.max(...heights), Math.max(...heights.slice(2, -2))];
  const top = 1.02 * (curve.length > MOST_BARS + 1 && inner > 0 ? Math.min(tallest, 1.5 * inner) : tallest) || 1;
  return 0.6 * roundUp(top) >= top ? 0.6 * roundUp(top) : roundUp(top);
}

function bars(curve: readonly Datum[], [low, high]: Interval, format: Format): Layer[] {
  const all = curve.map(({ x = 0, y }) => ({ x: x - 0.42, x2: x + 0.42, y, y2: 0, tip: `P(X = ${x}) = ${format.number(y)}` }));
  const shaded = all.filter((_, index) => low <= (curve[index].x ?? 0) && (curve[index].x ?? 0) <= high);
  return [rects(all, { opacity: 0.3 }), rects(shaded, { tone: "accent", opacity: 0.9 })];
}

/** `shaded` includes both of its ends. */
export function densityPlot(outcome: DistributionOutcome, shaded: Interval | undefined, alt: string, format: Format): Plot {
  const { member } = outcome.detail;
  const { low, high } = outcome.values.axis;
  const curve = densityCurve(member, [low, high]);
  const [from, to] = shaded ?? [Infinity, -Infinity];
  const bounds = (shaded ?? []).filter(Number.isFinite);
  const visible = bounds.filter((x) => x >= low - 1 && x <= high + 1);
  const inside: Interval = [Math.max(low, from), Math.min(high, to)];
  const area = inside[0] < inside[1] ? densityCurve(member, inside).map((point) => ({ ...point, y2: 0 })) : [];
  const layers =
    member.whole && high - low <= MOST_BARS
      ? bars(curve, [from, to], format)
      : [
          band(area, { opacity: 0.5 }),
          line(curve, { tone: "data" }),
          rules(
            visible.map((x) => ({ x })),
            { tone: "accent", size: 1 },
          ),
        ];
  return chart(
    {
      alt,
      note: noteOf(visible.length < bounds.length && "A bound lies beyond the plot, where the curve is too low to see."),
      x: xAxis(outcome),
      y: { title: member.whole ? "Probability" : "Density", domain: [0, ceilingOf(curve)] },
      height: 220,
    },
    layers,
  );
}

export function cumulativePlot(outcome: DistributionOutcome): Plot {
  const { member } = outcome.detail;
  const { low, high } = outcome.values.axis;
  const steps = member.whole && high - low <= MOST_BARS;
  const xs = steps ? grid([low - 1, high + 1], high - low + 3).map(Math.round) : grid([low, high], 100);
  return chart(
    {
      title: "Cumulative distribution",
      alt: "The probability of each value or less.",
      x: xAxis(outcome),
      y: { title: "P(X ≤ x)", domain: [0, 1.02] },
      height: 170,
    },
    [
      line(
        xs.map((x) => ({ x, y: member.below(x) })),
        { tone: "data", steps },
      ),
    ],
  );
}

/** The draws that fall on the axis, under the curve that they came from. */
export function drawsPlot(outcome: DistributionOutcome, draws: Float64Array): Plot {
  const { member } = outcome.detail;
  const x = xAxis(outcome);
  const shown = draws.filter((value) => value >= x.domain[0] && value <= x.domain[1]);
  const bins = histogram(shown);
  const width = bins.length > 0 ? Math.max(member.whole ? 1 : 0, bins[0].high - bins[0].low) : 1;
  const expected = densityCurve(member, x.domain).map((point) => ({ ...point, y: point.y * draws.length * width }));
  const top = 1.15 * Math.max(1, ...bins.map((bin) => bin.count));
  return chart(
    {
      alt: `A histogram of ${count(draws.length)} random draws, under the counts to expect.`,
      note: noteOf("The line is what to expect.", shown.length < draws.length && `Beyond the plot: ${count(draws.length - shown.length)}.`),
      x,
      y: { title: "Draws", domain: [0, top], whole: true },
      height: 170,
    },
    [binLayer(bins, x, 1, { opacity: 0.6 }), line(expected)],
  );
}
