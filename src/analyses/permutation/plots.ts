import type { Plot } from "../../report/plot/chart";
import { concatenated, generate, moments } from "../../stats/describe";
import { sorted } from "../../stats/order";
import type { Random } from "../../stats/random";
import { flippedEcdf, shuffledEcdf } from "../../stats/resample/ecdfs";
import type { Line } from "../../stats/resample/pairs";
import { CLOUD_CURVES, CLOUD_STEPS, ecdfCloud, lineFan } from "../shared/plots/ecdf-clouds";
import type { XySelection } from "../shared/select/xy";
import type { PermutationOutcome } from "./compute";

const FAN_LINES = 100;

/** A shuffle keeps both means and both SDs, so its correlation settles its line. */
function shuffledLinesPlot({ values, detail: { nulls } }: PermutationOutcome, xy: XySelection): Plot {
  const [x, y] = xy.samples.map((sample) => moments(sample.values));
  const lineOf = (r: number): Line => ({ x: x.mean, y: y.mean, slope: (r * y.sd) / x.sd });
  const drawn = Math.min(FAN_LINES, nulls.values.length);
  const others = Array.from({ length: drawn }, (_, index) => lineOf(nulls.values[Math.floor((index * nulls.values.length) / drawn)]));
  const note = `The bold line fits the data, and the faint ones fit ${drawn} shuffles of it.`;
  return lineFan(xy, lineOf(values.estimate), others, "The line among its shuffles", note);
}

export function hazePlot(outcome: PermutationOutcome, seed: number): Plot {
  const { xy, tested, selection } = outcome.detail;
  if (xy) return shuffledLinesPlot(outcome, xy);
  const [a, b] = tested.map(({ values }) => values);
  const ascending = sorted(b ? concatenated([a, b]) : generate(a.length, (row) => Math.abs(a[row])));
  return ecdfCloud({
    title: "The data among its shuffles",
    note: b
      ? `The bold lines are the two samples, and the grey ones are the same after ${CLOUD_CURVES} shuffles. Samples from one distribution mostly stay within that haze.`
      : `The bold line is the differences, and the grey ones are the same with ${CLOUD_CURVES} sets of random signs.`,
    axis: b ? selection.measure.title : tested[0].name,
    samples: tested,
    seed,
    curves: tested.map(
      ({ values }) =>
        (random: Random) =>
          b ? shuffledEcdf(ascending, values.length, CLOUD_STEPS, random) : flippedEcdf(ascending, CLOUD_STEPS, random),
    ),
    coloured: false,
  });
}
