import { count, list } from "../../base/words";
import type { Format } from "../../report/format";
import { chart, type Plot } from "../../report/plot/chart";
import { labels, line, points, rules } from "../../report/plot/layers";
import { spreadRanks, histogram } from "../../stats/shape";
import { binomialVariate } from "../../stats/binomial-variate";
import { sorted } from "../../stats/order";
import { Random } from "../../stats/random";
import { binLayer, ECDF_AXIS, ecdfLayer } from "../shared/plots/distribution";
import type { BootstrapOutcome } from "./compute";

const CLOUD_CURVES = 40;
const CLOUD_STEPS = 60;
/** Apart from the streams of the samples themselves. */
const CLOUD_STREAM = 100;

export function replicatesPlot({ values, detail, headline }: BootstrapOutcome, confidence: number, format: Format): Plot {
  const { estimate, ci } = values;
  const x = { title: headline?.label ?? "" };
  const bins = histogram(detail.replicates, 50);
  const top = 1.08 * Math.max(...bins.map((bin) => bin.count));
  const write = format.around(estimate, ci);
  const tip = `${write(estimate)}\n${format.level(confidence)}: ${format.interval(ci, write)}`;
  return chart(
    {
      alt: `Histogram of ${count(values.resamples)} resampled estimates, with the ${format.level(confidence)} of ${format.interval(ci, write)}.`,
      note: `Each resample gives one estimate. The bar is the ${format.level(confidence)}, and the dot is the estimate from the data.`,
      x,
      y: { title: "Resamples", domain: [0, 1.15 * top] },
      height: 210,
    },
    [
      binLayer(bins, x, 1, { opacity: 0.7 }),
      rules(
        ci.map((end) => ({ x: end, y: 0, y2: top })),
        { tone: "muted", size: 1, dashed: true },
      ),
      rules([{ x: ci[0], x2: ci[1], y: top, tip }], { size: 2.5 }),
      points([{ x: estimate, y: top, tip }], { tone: "ink", size: 64, opacity: 1 }),
      labels([{ x: ci[0], y: top, text: write(ci[0]) }], { align: "right", dx: 4, dy: -10 }),
      labels([{ x: ci[1], y: top, text: write(ci[1]) }], { align: "left", dx: -4, dy: -10 }),
    ],
  );
}

/** A resample's ECDF at a few of the data's values needs only how many of its draws fall between them. */
function resampledEcdf(ascending: Float64Array, random: Random): { x: number; y: number }[] {
  const n = ascending.length;
  let [drawn, passed] = [0, 0];
  return spreadRanks(n, CLOUD_STEPS).map((rank) => {
    drawn += binomialVariate(random, n - drawn, (rank + 1 - passed) / (n - passed));
    passed = rank + 1;
    return { x: ascending[rank], y: drawn / n };
  });
}

export function ecdfCloudPlot({ values, detail: { tested, selection } }: BootstrapOutcome): Plot {
  const names = tested.map(({ name }) => name);
  const cloud = tested.flatMap((sample, index) => {
    const [ascending, random] = [sorted(sample.values), new Random(values.seed, CLOUD_STREAM, index)];
    return [...Array(CLOUD_CURVES).keys()].flatMap((path) =>
      resampledEcdf(ascending, random).map((point) => ({ ...point, path, series: sample.name })),
    );
  });
  return chart(
    {
      title: "The data among its resamples",
      alt: `The cumulative distribution of ${list(names)}, among those of ${CLOUD_CURVES} resamples.`,
      note: `The bold line is the data, and the faint ones are ${CLOUD_CURVES} resamples of it.`,
      x: { title: selection.paired ? names[0] : selection.measure.title },
      y: ECDF_AXIS,
      series: { names, legend: names.length > 1 },
    },
    [line(cloud, { steps: tested.every((sample) => sample.values.length <= CLOUD_STEPS), size: 1, opacity: 0.12 }), ecdfLayer(tested)],
  );
}
