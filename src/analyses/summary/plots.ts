import { count } from "../../base/words";
import type { Format } from "../../report/format";
import type { Axis } from "../../report/plot/axis";
import { chart, paddedDomain, type Plot } from "../../report/plot/chart";
import { band, line, points, rects } from "../../report/plot/layers";
import { noteOf, thinningNote } from "../../report/plot/thin";
import { extent, type Moments } from "../../stats/describe";
import { grid } from "../../stats/shape";
import { meanInterval } from "../../stats/t-test";
import { scatter } from "../shared/plots/scatter";
import { boxesNote, boxLayers, swarmPoints } from "../shared/plots/swarms";
import type { Sample } from "../shared/select/samples";
import type { ColumnSummary } from "./compute";

const MOST_BARS = 12;

export function countsPlot({ name, counts = [], distinct, n }: ColumnSummary, format: Format): Plot {
  const shown = counts.slice(0, MOST_BARS);
  const told = shown.map((level) => `${level.label}: ${count(level.count)} (${format.percent(level.count / n)})`);
  return chart(
    {
      alt: `Rows by ${name}. ${told.join("; ")}.`,
      note: noteOf(distinct > shown.length && `Showing the ${shown.length} commonest of ${count(distinct)} labels.`),
      x: { title: "Rows", zero: true, whole: true },
      y: { title: name, categories: shown.map(({ label }) => label) },
      height: Math.max(60, 20 * shown.length),
    },
    [rects(shown.map((level, y) => ({ x: 0, x2: level.count, y: y - 0.38, y2: y + 0.38, tip: told[y] })))],
  );
}

export function boxPlot(samples: readonly Sample[], axis: Axis, by: string): Plot {
  const domain = paddedDomain(samples.flatMap(({ values }) => extent(values)));
  const dots = swarmPoints(samples, domain, { shift: -0.12, reach: 0.24 });
  const names = samples.map(({ name }) => name);
  return chart(
    {
      alt: `Box plot of ${axis.title}${by ? ` by ${by}` : ""}, beside its points.`,
      note: noteOf(
        boxesNote(samples),
        thinningNote(
          dots.length,
          samples.reduce((total, { values }) => total + values.length, 0),
        ),
      ),
      x: { title: by, categories: by ? names : [""] },
      y: { ...axis, domain },
      series: { names },
    },
    [points(dots), ...boxLayers(samples, (position) => position + 0.27, Math.min(0.07, 0.02 * samples.length + 0.01))],
  );
}

export function runOrderPlot({ values, places }: Sample, axis: Axis): Plot {
  const { dots, note } = scatter(
    values.map((_, row) => row + 1),
    values,
    places,
  );
  return chart(
    {
      title: "Run order",
      alt: `${axis.title} in the order of the file.`,
      note: noteOf("A trend or a step here means that the rows are not interchangeable.", note),
      x: { title: "Order in the file", whole: true },
      y: axis,
      height: 180,
    },
    [points(dots)],
  );
}

export function confidencePlot(spread: Moments, confidence: number, axis: Axis, format: Format): Plot {
  const at = (level: number): { x: number; y: number; y2: number } => {
    const [y, y2] = meanInterval(spread, level);
    return { x: level, y, y2 };
  };
  const chosen = at(confidence);
  const tip = `${format.level(confidence)}: ${format.interval([chosen.y, chosen.y2])}`;
  return chart(
    {
      title: "More confidence takes a wider interval",
      alt: `The confidence interval of the mean of ${axis.title} at each level from 50% to 99.5%.`,
      x: { title: "Confidence level", percent: true },
      y: { title: `Mean ${axis.title}` },
      height: 180,
    },
    [
      band(grid([0.5, 0.995], 34).map(at), { tone: "data", opacity: 0.25 }),
      line(
        [0.5, 0.995].map((x) => ({ x, y: spread.mean })),
        { tone: "data" },
      ),
      points(
        [chosen.y, chosen.y2].map((y) => ({ x: confidence, y, tip })),
        { tone: "accent", opacity: 1 },
      ),
    ],
  );
}
