import { list } from "../../../base/words";
import type { Format } from "../../../report/format";
import { chart, paddedDomain, type Plot } from "../../../report/plot/chart";
import { band, labels, points, rules } from "../../../report/plot/layers";
import { noteOf, thin, thinningNote } from "../../../report/plot/thin";
import { extent, type Interval } from "../../../stats/describe";
import type { Selection } from "../samples";
import { differenceUnit, type Estimate } from "../wording";
import { boxLayers, intervalLayers, swarmPoints } from "./swarms";

const MOST_PAIRS = 150;

export interface Effect extends Estimate {
  /** What is estimated: "Mean". */
  statistic: string;
  /** For two samples, the second one's centre, from which the difference is drawn. For one, the value tested. */
  baseline: number;
  /** The estimate's sampling distribution, in its own units and in order. Heights are on any scale. */
  curve?: { at: number; height: number }[];
}

/** The raw points beside the estimate and its interval. A difference gets its own axis (Gardner and Altman 1986). */
export function estimationPlot({ samples, paired, measure, by }: Selection, effect: Effect, format: Format): Plot {
  const { statistic, baseline, estimate, ci, curve = [] } = effect;
  const two = samples.length === 2;
  const origin = two ? baseline : 0;
  const raised: Interval = [origin + ci[0], origin + ci[1]];
  const spans = samples.flatMap(({ values }) => extent(values));
  // A tested value far from the data would flatten the points.
  const [low, high] = paddedDomain(spans, 1);
  const domain = paddedDomain([...spans, ...raised, ...(baseline > low && baseline < high ? [baseline] : [])]);
  const at = samples.length;
  const pairs = paired
    ? thin(
        samples.map(({ values }) => values),
        MOST_PAIRS,
      )
    : undefined;
  const dots = swarmPoints(samples, domain, paired ? { reach: 0.06, rows: pairs } : { shift: -0.1, reach: 0.26 });
  const joins = (pairs ?? []).map((_, index, { length }) => ({
    x: dots[index].x,
    y: dots[index].y,
    x2: dots[length + index].x,
    y2: dots[length + index].y,
  }));
  const tallest = Math.max(...curve.map(({ height }) => height));
  const [value, interval] = format.estimateCells(estimate, ci);
  const names = samples.map(({ name }) => name);
  const what = two ? `${statistic} difference` : statistic;
  const unit = differenceUnit(measure.unit);
  const edge = at + 0.55;
  return chart(
    {
      alt: `The values of ${list(names)}, and the ${what.toLowerCase()}, ${value}, with its ${format.level(effect.confidence)} of ${interval}.`,
      note: noteOf(
        `Boxes show the median and quartiles. The bar is the ${format.level(effect.confidence)} of the ${what.toLowerCase()}${two ? ", read on the right axis" : ""}.`,
        thinningNote(
          dots.length,
          samples.reduce((total, { values }) => total + values.length, 0),
        ),
      ),
      x: { title: by ?? "", categories: [...names, two ? "Difference" : statistic], domain: [-0.55, edge] },
      y: { title: measure.title, domain },
      right: two ? { title: `${names[0]} − ${names[1]}${unit ? ` (${unit})` : ""}`, zeroAt: baseline } : undefined,
      series: { names },
      height: 280,
    },
    [
      rules(joins, { tone: "muted", size: 1, opacity: 0.45 }),
      rules([{ x: two ? 0.65 : -0.55, x2: edge, y: baseline }], { tone: "muted", size: 1, dashed: true }),
      two && rules([{ x: -0.35, x2: edge, y: origin + estimate }], { tone: "muted", size: 1, dashed: true }),
      points(dots),
      ...boxLayers(samples, (position) => position + (paired && position === 0 ? -0.25 : paired ? 0.25 : 0.29), 0.035),
      band(
        curve.map((point) => ({ y: origin + point.at, x: at, x2: at + (0.4 * point.height) / tallest })),
        { tone: "muted", opacity: 0.3 },
      ),
      labels([{ x: at, y: origin + estimate, text: value }], { align: "right", dx: -8, dy: estimate < 0 && two ? 9 : -9 }),
      ...intervalLayers(
        [{ x: at, estimate: origin + estimate, ci: raised, tip: `${what}: ${value}\n${format.level(effect.confidence)}: ${interval}` }],
        domain,
      ),
    ],
  );
}
