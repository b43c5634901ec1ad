import { capitalize, plural } from "../../../base/words";
import type { Format } from "../../../report/format";
import type { Plot } from "../../../report/plot/chart";
import { noteOf } from "../../../report/plot/thin";
import { binomial } from "../../../stats/distributions/binomial";
import { asExtreme } from "../../../stats/distributions/discrete";
import { standardNormal } from "../../../stats/distributions/normal";
import { forestPlot } from "../plots/forest";
import { nullDensityPlot } from "../plots/null-density";
import { nullHistogram } from "../plots/null-histogram";
import { inPercent } from "../present/percents";
import type { Tallies } from "../select/tallies";
import { type RateSettings, ratesOf, type RateValues } from "./compute";

const MOST_COUNTS_DRAWN = 2000;

export function ratesPlot(tallies: Tallies, { p0 = 0.5, confidence }: RateSettings, format: Format): Plot {
  const groups = ratesOf(tallies, confidence);
  const one = groups.length === 1;
  return forestPlot(
    {
      axis: `${capitalize(tallies.rate)} (%)`,
      rowAxis: tallies.by,
      note: one
        ? `The bar is the ${format.level(confidence)}, and the dashed line the rate tested against.`
        : noteOf(`Bars are each rate’s own ${format.level(confidence)}.`, "They can overlap even when the difference is clear."),
      rows: groups.map(({ name, rate, ci }) => ({ name, estimate: 100 * rate, ci: inPercent(ci) })),
      reference: one ? 100 * p0 : undefined,
    },
    format,
  );
}

export function nullPlot({ groups, statistic, p }: RateValues, { p0 = 0.5, alternative }: RateSettings, format: Format): Plot {
  if (statistic !== undefined) return nullDensityPlot({ symbol: "z", distribution: standardNormal, statistic, p, alternative }, format);
  const [{ successes, trials }] = groups;
  const distribution = binomial(trials, p0);
  const reach = Math.ceil(5 * Math.sqrt(trials * p0 * (1 - p0)) + 5);
  const [low, high] = [Math.max(0, distribution.mode - reach), Math.min(trials, distribution.mode + reach)];
  const step = Math.ceil((high - low + 1) / MOST_COUNTS_DRAWN);
  const values = Float64Array.from({ length: Math.floor((high - low) / step) + 1 }, (_, index) => low + index * step);
  const [upTo, from] = asExtreme(distribution, successes, alternative);
  return {
    ...nullHistogram(
      { observed: successes, values, chances: values.map((value) => step * distribution.density(value)), exact: true },
      { p, monteCarloError: 0, extremes: 1, isExtreme: (value) => value <= upTo || value >= from },
      { axis: `Successes in ${plural(trials, "trial")}`, each: "studies" },
      format,
    ),
    title: "Where the p-value comes from",
    note: `If the rate were ${format.exact(100 * p0)}%, a count at least as extreme as the data${p < 0.001 ? "" : " (coloured)"} would come up this often: ${format.pClause(p)}.`,
  };
}
