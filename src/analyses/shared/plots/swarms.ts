import { describeValue } from "../../../report/plot/axis";
import { type Datum, type Layer, points, rects, rules } from "../../../report/plot/layers";
import { swarm } from "../../../report/plot/swarm";
import { MOST_POINTS, thin } from "../../../report/plot/thin";
import type { Interval } from "../../../stats/describe";
import { box, type Box } from "../../../stats/shape";
import type { Sample } from "../select/samples";

/** With fewer values, quartiles say less than the points do. */
const BOX_FROM = 5;

const shown = (value: number): string => describeValue({ title: "" }, Number(value.toPrecision(6)));

/** Each sample's points, spread around x = its index + `shift`. `rows` are those drawn, if already chosen. */
export function swarmPoints(
  samples: readonly Sample[],
  domain: Interval,
  { shift = 0, reach = 0.3, rows }: { shift?: number; reach?: number; rows?: number[] } = {},
): Datum[] {
  return samples.flatMap(({ name, values, places }, position) => {
    const drawn = rows ?? thin([values], Math.max(10, Math.floor(MOST_POINTS / samples.length)));
    const offsets = swarm(
      drawn.map((row) => values[row]),
      domain,
      reach,
    );
    return drawn.map((row, index) => ({ x: position + shift + offsets[index], y: values[row], series: name, place: places[row] }));
  });
}

export function boxesNote(samples: readonly Sample[]): string | false {
  return samples.some(({ values }) => values.length >= BOX_FROM) && "Boxes show medians and quartiles.";
}

/** A slim box plot for each sample, at the x that `at` gives. */
export function boxLayers(
  samples: readonly Sample[],
  at: (position: number) => number,
  halfWidth: number,
  known?: readonly Box[],
): Layer[] {
  const boxes = samples.flatMap(({ name, values }, position) =>
    values.length < BOX_FROM ? [] : [{ ...(known?.[position] ?? box(values)), series: name, x: at(position) }],
  );
  const tip = ({ series, q1, median, q3 }: (typeof boxes)[number]): string =>
    `${series}\nMedian: ${shown(median)}\nQuartiles: ${shown(q1)} to ${shown(q3)}`;
  return [
    rules(
      boxes.map(({ x, whiskers, series }) => ({ x, y: whiskers[0], y2: whiskers[1], series })),
      { size: 1.2 },
    ),
    rects(
      boxes.map((each) => ({
        x: each.x - halfWidth,
        x2: each.x + halfWidth,
        y: each.q1,
        y2: each.q3,
        series: each.series,
        tip: tip(each),
      })),
      { opacity: 1 },
    ),
    rules(
      boxes.map(({ x, median }) => ({ x: x - halfWidth, x2: x + halfWidth, y: median })),
      { tone: "paper", size: 2 },
    ),
  ];
}

/** Estimates at x = 0, 1, 2… with their intervals. An open end runs to the edge of `domain`. */
export function intervalLayers(
  estimates: readonly { x: number; estimate: number; ci: Interval; tip: string }[],
  domain: Interval,
): Layer[] {
  const inside = (value: number): number => Math.max(domain[0], Math.min(domain[1], value));
  return [
    rules(
      estimates.map(({ x, ci, tip }) => ({ x, y: inside(ci[0]), y2: inside(ci[1]), tip })),
      { size: 2.5 },
    ),
    points(
      estimates.map(({ x, estimate, tip }) => ({ x, y: estimate, tip })),
      { tone: "ink", size: 64, opacity: 1 },
    ),
  ];
}
