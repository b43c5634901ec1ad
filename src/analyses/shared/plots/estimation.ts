import { count, list } from "../../../base/words";
import type { Format } from "../../../report/format";
import { chart, paddedDomain, type Plot } from "../../../report/plot/chart";
import { type Layer, points, rules } from "../../../report/plot/layers";
import { noteOf, thin, thinningNote } from "../../../report/plot/thin";
import { extent, type Interval, type Moments } from "../../../stats/describe";
import { differenceUnit } from "../present/wording";
import type { Sample, Selection } from "../select/samples";
import { cloudLayers } from "./clouds";
import { drawnInterval, type Effect, effectPanel, magnifiedRange } from "./effect-panel";
import { boxesNote, boxLayers, swarmPoints } from "./swarms";

export type { Effect };

const MOST_PAIRS = 150;

/** The left of the plot: the samples, at x = 0 and 1. */
interface Scene extends Pick<Selection, "measure"> {
  names: string[];
  /** The second sample stands on the left, so that lines run from before to after. */
  reversed?: boolean;
  /** Values that must be in view. */
  span: number[];
  draw(domain: Interval): { layers: Layer[]; note: string | undefined };
}

/** A difference gets its own axis, with 0 at the second sample's centre (Gardner and Altman 1986). */
function withEffect({ names, reversed, measure, span, draw }: Scene, effect: Effect, format: Format): Plot {
  const { statistic, baseline, estimate, ci, centres, margin = [] } = effect;
  const two = names.length === 2;
  const [origin, reference] = two ? [baseline, 0] : [0, baseline];
  // A tested value or a bound far from the data would flatten the points.
  const [low, high] = paddedDomain(span, 1);
  const near = [reference, ...margin].map((value) => origin + value).filter((y) => y > low && y < high);
  const domain = paddedDomain([...span, ...drawnInterval(effect).map((end) => origin + end), ...near], 0.07);
  const zoom = magnifiedRange(effect, reference, domain);
  const at = names.length + (zoom ? 0.2 : 0.05);
  const stage = { domain, origin, at, dataEnd: names.length - 0.5, left: at - 0.45, right: at + 0.5 };

  const what = effect.name ?? (two ? `${statistic} difference` : statistic);
  const [value, interval] = format.estimateCells(estimate, ci);
  const level = format.level(effect.confidence);
  const unit = two ? differenceUnit(measure.unit) : measure.unit;
  const title = `${two ? `${names[0]} − ${names[1]}` : what}${unit ? ` (${unit})` : ""}`;
  const guideEnd = zoom ? stage.dataEnd : stage.left;
  const guides = [
    { x: !two ? -0.55 : reversed ? -0.38 : 0.62, y: baseline },
    { x: !centres ? stage.dataEnd - 0.1 : reversed ? 0.8 : -0.38, y: origin + estimate },
  ].filter(({ y }) => y > domain[0] && y < domain[1]);
  const { layers, note } = draw(domain);
  const beyond = zoom && (reference < zoom[0] || reference > zoom[1]) ? `, with ${format.exact(reference)} off the scale` : "";
  const magnified = zoom ? `, magnified ${count(Number(((domain[1] - domain[0]) / (zoom[1] - zoom[0])).toPrecision(2)))}×${beyond}` : "";
  return chart(
    {
      alt: `The values of ${list(names)}, and the ${what.toLowerCase()}, ${value}, with its ${level} of ${interval}.`,
      note: noteOf(
        `Right: the ${what.toLowerCase()} and its ${level}${magnified}.`,
        two && centres && `Dashes mark the ${statistic.toLowerCase()}s.`,
        effect.margin && "The tinted band lies within the equivalence bounds.",
        note,
      ),
      x: {
        title: "",
        categories: [...(reversed ? names.toReversed() : names), two ? (effect.name ?? "Difference") : what],
        domain: [-0.55, stage.right],
      },
      y: { title: measure.title, domain },
      series: { names },
      height: 300,
    },
    [
      ...layers,
      ...effectPanel(effect, { reference, title, zoom, tip: `${what}: ${value}\n${level}: ${interval}` }, stage, format),
      rules(
        guides.map((guide) => ({ ...guide, x2: guideEnd })),
        { size: 1, opacity: 0.7, dashed: true },
      ),
    ],
  );
}

function pairedLayers(samples: readonly Sample[], domain: Interval): ReturnType<Scene["draw"]> {
  const rows = thin(
    samples.map(({ values }) => values),
    MOST_PAIRS,
  );
  const dots = swarmPoints(samples, domain, { reach: 0.07, rows });
  const joins = rows.map((_, index) => ({
    x: dots[index].x,
    y: dots[index].y,
    x2: dots[rows.length + index].x,
    y2: dots[rows.length + index].y,
  }));
  return {
    layers: [
      rules(joins, { tone: "muted", size: 1, opacity: rows.length > 40 ? 0.25 : 0.5 }),
      points(dots),
      ...boxLayers(samples, (position) => (position === 0 ? -0.25 : 1.25), 0.035),
    ],
    note: noteOf("Lines join pairs.", boxesNote(samples), thinningNote(dots.length, 2 * samples[0].values.length)),
  };
}

/** The raw points beside the estimate and its interval. */
export function estimationPlot({ samples, paired, measure }: Selection, effect: Effect, format: Format): Plot {
  const draw = (domain: Interval): ReturnType<Scene["draw"]> =>
    paired ? pairedLayers(samples.toReversed(), domain) : cloudLayers(samples, domain);
  return withEffect(
    { names: samples.map(({ name }) => name), reversed: paired, measure, span: samples.flatMap(({ values }) => extent(values)), draw },
    effect,
    format,
  );
}

/** The same where only each sample's mean and SD are known. */
export function summaryEstimationPlot(
  samples: readonly ({ name: string } & Moments)[],
  measure: Selection["measure"],
  effect: Effect,
  format: Format,
): Plot {
  const bars = samples.map(({ name, mean, sd }, x) => ({ x, y: mean - sd, y2: mean + sd, series: name }));
  const layers = [
    rules(bars, { size: 10, opacity: 0.35 }),
    points(
      samples.map(({ name, mean }, x) => ({ x, y: mean, series: name })),
      { size: 110, opacity: 1 },
    ),
  ];
  const draw = (): ReturnType<Scene["draw"]> => ({ layers, note: "Each sample is drawn as its mean ± one SD." });
  return withEffect({ names: samples.map(({ name }) => name), measure, span: bars.flatMap(({ y, y2 }) => [y, y2]), draw }, effect, format);
}
