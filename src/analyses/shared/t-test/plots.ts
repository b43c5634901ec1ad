import type { Format } from "../../../report/format";
import type { Plot } from "../../../report/plot/chart";
import { studentT } from "../../../stats/distributions/t";
import { grid } from "../../../stats/shape";
import { estimationPlot, summaryEstimationPlot } from "../plots/estimation";
import type { Settings, TTestOutcome } from "./compute";

export function mainPlot(
  { values, detail: { selection, tested } }: TTestOutcome,
  { mu, confidence, equivalence }: Settings,
  format: Format,
): Plot {
  const { estimate, ci, se, df, samples } = values;
  const { density, upperQuantile } = studentT(df);
  const reach = Math.min(8, upperQuantile(0.0005));
  const effect = {
    statistic: "Mean",
    estimate,
    ci,
    confidence,
    baseline: samples.length === 2 ? samples[1].mean : mu,
    centres: samples.map(({ mean }) => mean),
    margin: equivalence,
    curve: grid([-reach, reach], 61).map((t) => ({ at: estimate + t * se, height: density(t) })),
  };
  return tested ? estimationPlot(selection, effect, format) : summaryEstimationPlot(samples, selection.measure, effect, format);
}
