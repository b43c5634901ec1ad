import { count } from "../../base/words";
import type { Format } from "../../report/format";
import type { Axis } from "../../report/plot/axis";
import { chart, paddedDomain, type Plot } from "../../report/plot/chart";
import { line, points, rules } from "../../report/plot/layers";
import { standardNormal } from "../../stats/distributions/normal";
import { quantiles, sorted } from "../../stats/order";
import { latticeBins } from "../../stats/resample/bins";
import { grid } from "../../stats/shape";
import { binLayer } from "../shared/plots/distribution";
import type { SamplingOutcome, Values } from "./compute";

const MOST_BARS = 80;

function sizeAxis({ sizes }: Values): Axis {
  return { title: "Sample size", categories: sizes.map(({ size }) => count(size)) };
}

export function errorBarsPlot({ values, detail }: SamplingOutcome, confidence: number, format: Format): Plot {
  const each = Math.min(20, Math.floor(MOST_BARS / values.sizes.length));
  const names = ["Holds the mean", "Misses it"];
  const bars = detail.runs.flatMap(({ means, sds, reach, covers }, position) =>
    grid([position - 0.38, position + 0.38], each).map((x, repeat) => {
      const [y, y2] = [means[repeat] - reach * sds[repeat], means[repeat] + reach * sds[repeat]];
      const [estimate, interval] = format.estimateCells(means[repeat], [y, y2]);
      return {
        x,
        y,
        y2,
        mean: means[repeat],
        series: names[Number(!covers(repeat))],
        tip: `Mean: ${estimate}\n${format.level(confidence)}: ${interval}`,
      };
    }),
  );
  // The intervals of tiny samples can be so long that they would flatten all the others.
  const limit = 4 * values.populationSd;
  const ends = bars.flatMap(({ y, y2, mean }) => [
    Math.max(y, values.populationMean - limit),
    Math.min(y2, values.populationMean + limit),
    mean,
  ]);
  return chart(
    {
      alt: `The ${format.level(confidence)}s of ${each} samples of each size, which narrow as the size grows.`,
      note: `The first ${each} samples of each size, each with its mean and ${format.level(confidence)}. The dashed line is the population’s mean.`,
      x: sizeAxis(values),
      y: { title: detail.selection.measure.title, domain: paddedDomain([...ends, values.populationMean]) },
      series: { names, legend: true },
      height: 260,
    },
    [
      rules([{ y: values.populationMean }], { size: 1, dashed: true }),
      rules(bars.map(({ mean, ...bar }) => bar)),
      points(
        bars.map(({ x, mean, series, tip }) => ({ x, y: mean, series, tip })),
        { size: 14, opacity: 1 },
      ),
    ],
  );
}

export function semPlot({ values: { sizes, populationSd, n } }: SamplingOutcome, replace: boolean): Plot {
  const names = ["SD of the means", replace ? "SEM, σ / √n" : "Corrected SEM"];
  const [least, most] = [Math.min(...sizes.map(({ size }) => size)), Math.max(...sizes.map(({ size }) => size))];
  const domain: [number, number] = [least / 1.3, most * 1.3];
  const curve = grid([Math.log(domain[0]), Math.log(replace ? domain[1] : Math.min(n, domain[1]))], 60)
    .map(Math.exp)
    .map((size) => ({ x: size, y: populationSd * Math.sqrt((replace ? 1 : Math.max(0, n - size) / (n - 1)) / size), series: names[1] }));
  return chart(
    {
      title: "The standard error predicts how much means vary",
      alt: "The SD of the sample means at each size, on the curve of the standard error.",
      note: "The points are simulated, and the line is the formula.",
      x: { title: "Sample size", log: true, domain },
      y: { title: "Spread of the means", zero: true },
      series: { names, legend: true },
      height: 200,
    },
    [
      line(curve),
      points(
        sizes.map(({ size, sdOfMeans }) => ({ x: size, y: sdOfMeans, series: names[0] })),
        { size: 64, opacity: 1 },
      ),
    ],
  );
}

export function sdPlot({ values, detail }: SamplingOutcome, format: Format): Plot {
  const spans = detail.runs.map(({ sds }, x) => {
    const [y, y2] = quantiles(sds, [0.025, 0.975]);
    const { meanSd } = values.sizes[x];
    return { x, y, y2, tip: `Average SD: ${format.number(meanSd)}\nMiddle 95%: ${format.interval([y, y2])}` };
  });
  return chart(
    {
      title: "A sample’s SD does not shrink",
      alt: `The SDs of the samples of each size, which close in on the population’s ${format.number(values.populationSd)}.`,
      note: "The dot is the average SD of a sample, and the bar holds the middle 95% of them. The dashed line is the population’s SD.",
      x: sizeAxis(values),
      y: {
        title: `SD of ${detail.selection.measure.title}`,
        domain: [0, 1.08 * Math.max(values.populationSd, ...spans.map(({ y2 }) => y2))],
      },
      height: 200,
    },
    [
      rules([{ y: values.populationSd }], { size: 1, dashed: true }),
      rules(spans, { tone: "data", size: 2.5 }),
      points(
        spans.map(({ x, tip }) => ({ x, y: values.sizes[x].meanSd, tip })),
        { size: 64, opacity: 1 },
      ),
    ],
  );
}

export function meansPlot({ values, detail }: SamplingOutcome, position: number): Plot {
  const { size, sem, correctedSem = sem } = values.sizes[position];
  const bins = latticeBins(sorted(detail.runs[position].means));
  const perSem = (values.repeats * (bins[0].high - bins[0].low)) / correctedSem;
  const x = { title: `Mean ${detail.selection.measure.title}` };
  return chart(
    {
      title: `The means of samples of ${count(size)}`,
      alt: `Histogram of ${count(values.repeats)} sample means, under a normal curve.`,
      note: position === 0 ? "The curve is the normal distribution that the central limit theorem gives." : undefined,
      x,
      y: { title: "Samples", zero: true },
      height: 150,
    },
    [
      binLayer(bins, x, 1, { opacity: 0.7 }),
      line(grid([-3.5, 3.5], 80).map((z) => ({ x: values.populationMean + z * correctedSem, y: perSem * standardNormal.density(z) }))),
    ],
  );
}
