import { count } from "../../base/words";
import type { Format } from "../../report/format";
import { chart, paddedDomain, type Plot } from "../../report/plot/chart";
import { labels, points, rects, rules } from "../../report/plot/layers";
import { noteOf } from "../../report/plot/thin";
import { sorted } from "../../stats/order";
import type { Random } from "../../stats/random";
import { latticeBins } from "../../stats/resample/bins";
import { resampledEcdf } from "../../stats/resample/ecdfs";
import { CLOUD_CURVES, CLOUD_STEPS, ecdfCloud, lineFan } from "../shared/plots/ecdf-clouds";
import { binLayer } from "../shared/plots/distribution";
import type { BootstrapOutcome } from "./compute";
import type { Options } from "./declaration";

export function replicatesPlot({ values, detail }: BootstrapOutcome, { confidence, margin }: Options, format: Format): Plot {
  const { estimate, ci } = values;
  const width = ci[1] - ci[0];
  // A few wild resamples, as of a ratio, would squeeze the rest into one bar.
  const shown = detail.replicates.filter((value) => value >= ci[0] - 1.5 * width && value <= ci[1] + 1.5 * width);
  const bins = latticeBins(shown);
  const top = 1.08 * Math.max(1, ...bins.map((bin) => bin.count));
  const write = format.around(estimate, ci);
  const near = (margin ?? []).filter((end) => end > ci[0] - 4 * width && end < ci[1] + 4 * width);
  const domain = paddedDomain(
    [...bins.flatMap((bin) => [bin.low, bin.high]), ci[0] - width / 6, ci[1] + width / 6, estimate, ...near],
    0.03,
  );
  const x = { title: detail.label, domain };
  const shaded = margin && margin[0] < domain[1] && margin[1] > domain[0];
  const hidden = detail.replicates.length - shown.length;
  const tip = `${write(estimate)}\n${format.level(confidence)}: ${format.interval(ci, write)}`;
  return chart(
    {
      alt: `Histogram of ${count(values.resamples)} resampled estimates, with the ${format.level(confidence)} of ${format.interval(ci, write)}.`,
      note: noteOf(
        `Each resample gives one estimate. The bar is the ${format.level(confidence)}, and the dot is the estimate from the data.`,
        margin && (shaded ? "The shaded band is the margin." : "The margin is off the scale."),
        hidden > 0 && `${count(hidden)} of the resamples ${hidden === 1 ? "is" : "are"} off the scale.`,
      ),
      x,
      y: { title: "Resamples", domain: [0, 1.15 * top] },
      height: 210,
    },
    [
      shaded && rects([{ x: Math.max(margin[0], domain[0]), x2: Math.min(margin[1], domain[1]) }], { tone: "muted", opacity: 0.18 }),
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

export function cloudPlot({ values, detail: { tested, selection, fan } }: BootstrapOutcome): Plot {
  if (fan) {
    const note = `The bold line fits the data, and the faint ones fit ${fan.others.length} resamples of its rows.`;
    return lineFan(fan.selection, fan.own, fan.others, "The line among its resamples", note);
  }
  const several = tested.length > 1;
  return ecdfCloud({
    title: "The data among its resamples",
    note: `The bold ${several ? "lines are" : "line is"} the data, and the faint ones are ${CLOUD_CURVES} resamples of ${several ? "each sample" : "it"}.`,
    axis: selection.paired && !several ? tested[0].name : selection.measure.title,
    samples: tested,
    seed: values.seed,
    curves: tested
      .map((sample) => sorted(sample.values))
      .map((ascending) => (random: Random) => resampledEcdf(ascending, CLOUD_STEPS, random)),
    coloured: true,
  });
}
