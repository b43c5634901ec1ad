// The data drawn bold, among faint copies of what chance made of it.
import { list } from "../../../base/words";
import { chart, paddedDomain, type Plot } from "../../../report/plot/chart";
import { type Datum, line, points } from "../../../report/plot/layers";
import { noteOf } from "../../../report/plot/thin";
import { extent } from "../../../stats/describe";
import { Random } from "../../../stats/random";
import type { Line } from "../../../stats/resample/pairs";
import type { Sample } from "../select/samples";
import type { XySelection } from "../select/xy";
import { ECDF_AXIS, ecdfLayer } from "./distribution";
import { scatter } from "./scatter";

export const CLOUD_CURVES = 40;
/** The most corners in one faint curve. */
export const CLOUD_STEPS = 80;
/** Apart from the streams of the samples themselves. */
const CLOUD_STREAM = 100;

interface EcdfCloud extends Pick<Plot, "title" | "note"> {
  axis: string;
  samples: readonly Sample[];
  seed: number;
  /** Each draws one faint curve of its sample. They are grey unless `coloured`. */
  curves: ((random: Random) => Datum[])[];
  coloured: boolean;
}

export function ecdfCloud({ title, note, axis, samples, seed, curves, coloured }: EcdfCloud): Plot {
  const names = samples.map(({ name }) => name);
  const random = new Random(seed, CLOUD_STREAM);
  const cloud = curves.flatMap((curve, index) =>
    [...Array(CLOUD_CURVES).keys()].flatMap((copy) =>
      curve(random).map((point) => ({ ...point, path: index * CLOUD_CURVES + copy, ...(coloured && { series: names[index] }) })),
    ),
  );
  const steps =
    samples.reduce((total, { values }) => total + values.length, 0) <= CLOUD_STEPS || cloud.length < 30 * CLOUD_CURVES * curves.length;
  return chart(
    {
      title,
      alt: `The cumulative distribution of ${list(names)}. ${note}`,
      note,
      x: { title: axis },
      y: ECDF_AXIS,
      series: { names, legend: names.length > 1 },
    },
    [line(cloud, { steps, tone: "muted", size: 1, opacity: coloured ? 0.1 : 0.07 }), ecdfLayer(samples)],
  );
}

/** The points and their least-squares line, in a fan of other lines. `note` says what those are. */
export function lineFan({ samples: [x, y], titles }: XySelection, own: Line, others: readonly Line[], title: string, note: string): Plot {
  const { dots, note: thinned } = scatter(x.values, y.values, x.places);
  const ends = extent(x.values);
  const through = (each: Line, path: number): Datum[] => ends.map((at) => ({ x: at, y: each.y + each.slope * (at - each.x), path }));
  return chart(
    {
      title,
      alt: `${titles[1]} against ${titles[0]}. ${note}`,
      note: noteOf(note, thinned),
      x: { title: titles[0], domain: paddedDomain(ends, 0.03) },
      y: { title: titles[1], domain: paddedDomain([...extent(y.values), ...through(own, 0).map((end) => end.y ?? NaN)], 0.08) },
    },
    [points(dots), line(others.flatMap(through), { tone: "muted", size: 1, opacity: 0.12 }), line(through(own, 0))],
  );
}
