import { count, list } from "../../../base/words";
import { type Axis, describeValue } from "../../../report/plot/axis";
import { chart, type Plot } from "../../../report/plot/chart";
import { band, type Layer, line, points, rects } from "../../../report/plot/layers";
import { noteOf } from "../../../report/plot/thin";
import { extent, type Moments } from "../../../stats/describe";
import { standardNormal } from "../../../stats/distributions/normal";
import { sorted } from "../../../stats/order";
import { type Bin, ecdf, grid, histogram, normalQq, rowsInBins } from "../../../stats/shape";
import type { Sample } from "../select/samples";

/** Histogram bars. `scale` turns a count into a height. */
export function binLayer(bins: readonly Bin[], axis: Axis, scale: number = 1, style?: Parameters<typeof rects>[1]): Layer {
  const end = (value: number): string => describeValue(axis, value);
  const filled = bins.filter((bin) => bin.count > 0);
  return rects(
    filled.map((bin) => ({
      x: bin.low,
      x2: bin.high,
      y: bin.count * scale,
      y2: 0,
      tip: `${end(bin.low)} to ${end(bin.high)}: ${count(bin.count)}`,
    })),
    style,
  );
}

/** Values in bins too low to see get a point each, so that a lone typo shows and links to its line. */
export function histogramPlot({ values, places }: Sample, x: Axis, height: number = 170, normal?: Moments): Plot {
  const bins = histogram(values);
  const tallest = bins.reduce((best, bin) => (bin.count > best.count ? bin : best));
  const isLone = (bin: Bin, index: number): boolean =>
    bin.count > 0 && bin.count <= Math.min(5, tallest.count / 4) && !bins[index - 1]?.count && !bins[index + 1]?.count;
  const sparse = bins.map((bin, index) => isLone(bin, index) || (bin.count > 0 && bin.count <= 5 && bin.count < tallest.count / 60));
  const width = bins[0].high - bins[0].low;
  const rare = sparse.includes(true) ? rowsInBins(values, bins, sparse) : [];
  const lone = rare.map((row) => ({ x: values[row], y: 0, place: places[row], tip: describeValue(x, values[row]) }));
  const curve =
    normal &&
    grid([-3.5, 3.5], 71).map((z) => ({
      x: normal.mean + z * normal.sd,
      y: values.length * standardNormal.density(z) * (width / normal.sd),
    }));
  return chart(
    {
      alt: `Histogram of ${x.title}. The commonest values lie from ${describeValue(x, tallest.low)} to ${describeValue(x, tallest.high)}.`,
      note: noteOf(curve && "The curve is the normal with the same mean and SD.", lone.length > 0 && "Dots mark rare values."),
      x,
      y: { title: "Rows", zero: true, whole: true },
      height,
    },
    [binLayer(bins, x), curve && line(curve), points(lone, { tone: "accent", size: 36, opacity: 1 })],
  );
}

/** Every curve runs the whole width, so that the gap between two can be read anywhere. */
export function ecdfLayer(samples: readonly Pick<Sample, "name" | "values">[]): Layer {
  const curves = samples.map(({ values }) => ecdf(sorted(values)));
  const xs = curves.flat().map(({ x }) => x);
  const [low, high] = extent(Float64Array.from(xs));
  return line(
    curves.flatMap((curve, index) =>
      [{ x: low, y: 0 }, ...curve, { x: high, y: 1 }].map((point) => ({ ...point, series: samples[index].name })),
    ),
    { steps: true },
  );
}

export const ECDF_AXIS: Axis = { title: "Share at or below", domain: [0, 1.02], percent: true };

export function ecdfPlot(samples: readonly Pick<Sample, "name" | "values">[], x: Axis): Plot {
  const names = samples.map(({ name }) => name);
  return chart(
    {
      title: "Cumulative distribution",
      alt: `The share of ${list(names)} at or below each value.`,
      x,
      y: ECDF_AXIS,
      series: { names, legend: names.length > 1 },
      height: 200,
    },
    [ecdfLayer(samples)],
  );
}

/** The place of each of some values. Equal values get different rows. */
export function placesOf(wanted: readonly number[], { values, places }: Omit<Sample, "name">): (number | undefined)[] {
  const found = new Map<number, number[]>(wanted.map((value) => [value, []]));
  for (let row = 0; row < values.length; row++) {
    const rows = found.get(values[row]);
    if (rows && rows.length < wanted.length) rows.push(places[row]);
  }
  return wanted.map((value) => found.get(value)?.pop());
}

/** With `confidence`, it has a pointwise band. */
export function qqPlot(sample: Omit<Sample, "name">, title: string, confidence?: number): Plot {
  const qq = normalQq(sorted(sample.values));
  const places = placesOf(
    qq.points.map(({ y }) => y),
    sample,
  );
  const ends = [qq.points[0].x, qq.points[qq.points.length - 1].x];
  const limits = confidence === undefined ? [] : grid([ends[0], ends[1]], 41).map((x) => ({ x, ...qq.band(x, confidence) }));
  return chart(
    {
      title: "Normal Q-Q",
      alt: `${title} against the quantiles of a normal distribution.`,
      note: `Normal data would follow the line${limits.length > 0 ? ", and stay mostly inside the band" : ""}.${qq.points.length < sample.values.length ? " Evenly spaced quantiles are shown, with both tails in full." : ""}`,
      x: { title: "Normal quantile" },
      y: { title },
      height: 200,
    },
    [
      band(
        limits.map(({ x, low, high }) => ({ x, y: low, y2: high })),
        { opacity: 0.14 },
      ),
      line(
        ends.map((x) => ({ x, y: qq.line(x) })),
        { size: 1.5 },
      ),
      points(qq.points.map(({ x, y }, index) => ({ x, y, place: places[index] }))),
    ],
  );
}
