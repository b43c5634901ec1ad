import * as z from "zod/mini";
import { declare } from "../analysis";
import {
  cardOptions,
  choice,
  confidence,
  defaulted,
  optional,
  range,
  resamplingOptions,
  rowOptions,
  sampleOptions,
  share,
} from "../shared/options/common";
import { samplesOrXyLayouts, xOption } from "../shared/options/xy-options";

const OF_SAMPLES = ["mean", "median", "variance", "sd", "quantile", "trimmed-mean", "geometric-mean"] as const;
export const OF_PAIRS = ["slope", "correlation"] as const;

const options = z.strictObject({
  ...sampleOptions,
  x: xOption,
  statistic: choice([...OF_SAMPLES, ...OF_PAIRS], {
    description: "What to estimate. A slope or a correlation needs one column against another.",
    main: true,
    labels: { sd: "Standard deviation" },
  }),
  quantile: defaulted(share(), 0.95, {
    description: "The share of values below the quantile: 0.95 is the 95th percentile.",
    main: true,
    when: { statistic: ["quantile"] },
  }),
  trim: defaulted(z.number().check(z.gte(0), z.lt(0.5)), 0.2, {
    description: "The share of values left out at each end.",
    main: true,
    when: { statistic: ["trimmed-mean"] },
  }),
  contrast: choice(["difference", "ratio"], {
    title: "Compare by",
    description: "For two samples: the first less the second, or the first over the second.",
    when: { statistic: OF_SAMPLES },
  }),
  method: choice(["bca", "percentile", "basic"], {
    title: "Interval",
    description: "How the interval is cut from the resamples. BCa corrects for bias and skew.",
    labels: { bca: "BCa" },
  }),
  margin: optional(range(), {
    description: "The values that count as no real change, such as 0.98 to 1.02 for a ratio. The verdict says where the interval lies.",
  }),
  confidence,
  ...resamplingOptions,
  ...rowOptions,
  ...cardOptions,
});

export type Options = z.output<typeof options>;
export type SampleStatistic = (typeof OF_SAMPLES)[number];

export const declaration = declare({
  title: "Bootstrap CI",
  question: "How precise is this estimate, without assuming a normal shape?",
  family: "Resample",
  options,
  layouts: samplesOrXyLayouts(1, "slope"),
  mostGroups: 2,
  nanosecondsPerRow: ({ statistic, resamples }) => (statistic === "median" || statistic === "quantile" ? 0 : 0.6 * resamples),
});
