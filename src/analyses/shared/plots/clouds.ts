import { count, list } from "../../../base/words";
import { chart, paddedDomain, type Plot } from "../../../report/plot/chart";
import { band, type Datum, type Layer, points } from "../../../report/plot/layers";
import { MOST_POINTS, noteOf, thin, thinningNote } from "../../../report/plot/thin";
import { extent, type Interval } from "../../../stats/describe";
import { box, type Box, densityHeights, grid } from "../../../stats/shape";
import { largestGroups } from "../present/tables";
import type { Sample, Selection } from "../select/samples";
import { boxesNote, boxLayers, swarmPoints } from "./swarms";

const MOST_GROUPS_DRAWN = 24;
/** From this many values, a sample is drawn inside the outline of its density. */
const CLOUD_FROM = 120;
const CLOUD_STEPS = 160;

/** A large sample's density, from all its values, with some of them scattered inside it (Sidiropoulos et al. 2018). */
function cloud(
  { name, values, places }: Sample,
  { q1, q3 }: Box,
  domain: Interval,
  centre: number,
  reach: number,
  most: number,
): { outline: Datum[]; dots: Datum[] } {
  const [low, high] = extent(values);
  const step = (domain[1] - domain[0]) / (CLOUD_STEPS - 1);
  // Silverman's (1986) rule.
  const heights = densityHeights(values, domain, ((0.9 * (q3 - q1)) / 1.34) * values.length ** -0.2, CLOUD_STEPS);
  const tallest = Math.max(...heights);
  const widthAt = (y: number): number => (reach * heights[Math.round((y - domain[0]) / step)]) / tallest || 0;
  const outline = grid(domain, CLOUD_STEPS)
    .filter((y) => y > low - 2 * step && y < high + 2 * step)
    .map((y) => ({ y, x: centre - widthAt(y), x2: centre + widthAt(y), series: name }));
  const rows = thin([values], most).sort((a, b) => values[a] - values[b]);
  // Golden-ratio steps keep points of similar value apart.
  const dots = rows.map((row, turn) => ({
    x: centre + 0.94 * widthAt(values[row]) * (2 * ((0.5 + turn * 0.618034) % 1) - 1),
    y: values[row],
    series: name,
    place: places[row],
  }));
  return { outline, dots };
}

/** Each sample's points with its box beside them, at x = 0, 1, 2…, and the note that explains them. */
export function cloudLayers(samples: readonly Sample[], domain: Interval): { layers: Layer[]; note: string | undefined } {
  const boxes = samples.map(({ values }) => box(values));
  const [shift, reach, most] = [boxesNote(samples) ? -0.1 : 0, 0.3, Math.floor(MOST_POINTS / Math.max(2, samples.length))];
  const clouds = samples.map((sample, position) =>
    sample.values.length >= CLOUD_FROM
      ? cloud(sample, boxes[position], domain, position + shift, reach, most)
      : { outline: [], dots: swarmPoints([sample], domain, { shift: position + shift, reach: 0.85 * reach }) },
  );
  const dots = clouds.flatMap((each) => each.dots);
  const outlines = clouds.flatMap(({ outline }) => outline);
  const total = samples.reduce((sum, { values }) => sum + values.length, 0);
  return {
    layers: [
      band(outlines, { opacity: 0.18 }),
      points(dots, dots.length > 600 ? { size: 10, opacity: 0.6 } : dots.length > 200 ? { size: 18 } : {}),
      ...boxLayers(samples, (position) => position + 0.31, Math.min(0.07, 0.012 * samples.length + 0.012), boxes),
    ],
    note: noteOf(boxesNote(samples), outlines.length > 0 && "Width shows density.", thinningNote(dots.length, total)),
  };
}

export function firstGroupsNote(total: number, drawn: number = MOST_GROUPS_DRAWN): string | false {
  return total > drawn && `Showing the first ${drawn} of ${count(total)} groups.`;
}

/** The raw values of any number of samples. */
export function samplesPlot({ samples: all, measure, by }: Selection, title?: string): Plot {
  const [drawn, cut] = largestGroups(
    all.map(({ values }) => values.length),
    MOST_GROUPS_DRAWN,
  );
  const samples = drawn.map((index) => all[index]);
  const names = samples.map(({ name }) => name);
  const domain = paddedDomain(samples.flatMap(({ values }) => extent(values)));
  const { layers, note } = cloudLayers(samples, domain);
  return chart(
    {
      title,
      alt: `${measure.title} for each of ${list(names)}, as points and box plots.`,
      note: noteOf(note, cut),
      x: { title: by ?? "", categories: names },
      y: { title: measure.title, domain },
      series: { names },
      height: 260,
    },
    layers,
  );
}
