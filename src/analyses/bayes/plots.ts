import { capitalize, plural } from "../../base/words";
import type { Format } from "../../report/format";
import { chart, paddedDomain, type Plot } from "../../report/plot/chart";
import { band, type Datum, type Layer, line, rules } from "../../report/plot/layers";
import { noteOf } from "../../report/plot/thin";
import { type Belief, beliefAfter } from "../../stats/bayes/belief";
import type { Interval } from "../../stats/describe";
import { densityCurve } from "../shared/plots/density-curve";
import { rivalPriors, stagesOf } from "./accrual";
import type { BayesOutcome } from "./compute";

/** A prior lower than this share of the tallest curve would lie on the axis. */
const LEAST_SEEN = 0.05;

const bulkOf = (belief: Belief): Interval => belief.interval(0.9995);

/** The stretch that holds the posteriors and the likelihoods, and the prior too if it does not dwarf them. */
function windowOf(curves: readonly Belief[], prior: Belief): Interval {
  const ends = curves.flatMap(bulkOf);
  const [low, high] = paddedDomain(ends, 0.08);
  const [wideLow, wideHigh] = paddedDomain([...ends, ...bulkOf(prior)], 0.02);
  return wideHigh - wideLow < 3 * (high - low) ? [Math.max(0, wideLow), Math.min(1, wideHigh)] : [Math.max(0, low), Math.min(1, high)];
}

/** Fine over the curve's own bulk, which may be a sliver of the window. */
function trace(belief: Belief, window: Interval): { x: number; y: number }[] {
  const [low, high] = bulkOf(belief);
  const own: Interval = [Math.max(low, window[0]), Math.min(high, window[1])];
  const narrow = own[0] < own[1] && own[1] - own[0] < (window[1] - window[0]) / 5;
  return [...densityCurve(belief, window), ...(narrow ? densityCurve(belief, own) : [])].sort((a, b) => a.x - b.x);
}

export function beliefPlot({ values, detail }: BayesOutcome, confidence: number, format: Format): Plot {
  const { beliefs, tallies } = detail;
  const two = beliefs.length === 2;
  const prior = beliefAfter(detail.prior, 0, 0);
  // Scaled to an area of 1, a likelihood is the posterior from a flat prior.
  const likelihoods = values.posteriors.map(({ successes, trials }) => beliefAfter({ beta: [1, 1] }, successes, trials));
  const window = windowOf([...beliefs, ...likelihoods], prior);
  const [posteriorCurves, likelihoodCurves, [priorCurve]] = [beliefs, likelihoods, [prior]].map((some) =>
    some.map((each) => trace(each, window)),
  );
  const peakOf = (curve: readonly { y: number }[]): number =>
    Math.min(Math.max(...curve.map(({ y }) => y)), 2 * Math.max(...curve.slice(2, -2).map(({ y }) => y)));
  const tallest = Math.max(...[...posteriorCurves, ...likelihoodCurves].map(peakOf));
  const priorPeak = peakOf(priorCurve);
  const magnified = priorPeak > 1e-6 * tallest && priorPeak < LEAST_SEEN * tallest ? (0.1 * tallest) / priorPeak : 1;
  const top = 1.08 * Math.max(tallest, Math.min(priorPeak, 1.5 * tallest));

  const posteriorNames = values.posteriors.map(({ name }) => (two ? `Posterior, ${name}` : "Posterior"));
  const as = (series: string | undefined, curve: readonly Datum[], times: number = 1): Datum[] =>
    curve.map(({ x, y = 0 }) => ({ x, y: Math.min(3 * top, y * times), series }));
  const shaded = values.posteriors.map(({ interval }, index): Layer => {
    const inside = as(posteriorNames[index], densityCurve(beliefs[index], interval));
    return band(
      inside.map((point) => ({ ...point, y2: 0 })),
      { opacity: 0.25 },
    );
  });
  const flat = String(Object.entries(detail.prior)) === "beta,1,1";
  return chart(
    {
      alt: `The prior, the likelihood and the posterior of the ${tallies.rate}.`,
      note: noteOf(
        `The shaded ${two ? "areas hold" : "area holds"} ${format.exact(100 * confidence)}% of the posterior.`,
        two && "The dashed lines are the likelihoods, and the grey line is the prior.",
        flat && "With a flat prior, posterior and likelihood coincide.",
        magnified > 1 && `The prior is drawn ${format.exact(Number(magnified.toPrecision(2)))} times its height.`,
        priorPeak <= 1e-6 * tallest && "The prior has almost no weight at these rates.",
      ),
      x: { title: capitalize(tallies.rate), domain: window, percent: true },
      y: { title: "Density", domain: [0, top], bare: true },
      series: { names: two ? posteriorNames : [...posteriorNames, "Likelihood", "Prior"], legend: true },
      height: 210,
    },
    [
      ...shaded,
      line(as(two ? undefined : "Prior", priorCurve, magnified), { tone: "muted", size: 1.5 }),
      ...posteriorCurves.map((curve, index) => line(as(posteriorNames[index], curve), { size: 3 })),
      ...likelihoodCurves.map((curve) =>
        line(as(two ? undefined : "Likelihood", curve), { tone: "ink", size: two ? 1 : 1.5, dashed: true }),
      ),
    ],
  );
}

export function accrualPlot({ values, detail }: BayesOutcome, group: number, confidence: number, format: Format): Plot {
  const { name, successes, trials } = values.posteriors[group];
  const { stages, observed } = stagesOf(detail.tallies.groups[group]);
  const rivals = rivalPriors((successes + 1) / (trials + 2));
  const names = ["Your prior", ...rivals.map(({ centre }) => `Prior near ${centre}`)];
  const [own, ...others] = [detail.prior, ...rivals.map(({ prior }) => prior)].map((prior) =>
    stages.map((stage) => beliefAfter(prior, stage.successes, stage.trials)),
  );
  const paths = [own, ...others].map((path, index) =>
    path.map(({ mean }, at) => ({ x: stages[at].trials, y: mean, series: names[index] })),
  );
  const intervals = own.map((belief) => belief.interval(confidence));
  const [low, high] = paddedDomain(
    [...paths.slice(1).flatMap((path) => path.map(({ y }) => y)), ...intervals.slice(stages.length >> 1).flat()],
    0.15,
  );
  const last = stages[stages.length - 1].trials;
  return chart(
    {
      title: `As the data accrue${values.posteriors.length === 2 ? `: ${name}` : ""}`,
      alt: "The posterior mean against the number of trials, from three different priors. They converge.",
      note: noteOf(
        `Different priors come to agree. The band is the ${format.level(confidence, "credible interval")} from yours.`,
        observed ? "Rows are taken in the file’s order." : "Successes are taken to come at a steady rate.",
        last > trials && `The upright line marks your ${plural(trials, "trial")}.`,
      ),
      x: { title: "Trials", log: true, domain: [stages[0].trials, last] },
      y: { title: "Posterior mean", domain: [Math.max(0, low), Math.min(1, high)], percent: true },
      series: { names, legend: true },
      height: 190,
    },
    [
      band(
        intervals.map(([y, y2], at) => ({ x: stages[at].trials, y, y2 })),
        { tone: "data", opacity: 0.15 },
      ),
      last > trials && rules([{ x: trials }], { tone: "muted", size: 1 }),
      line(paths.slice(1).flat(), { size: 1.5, dashed: true }),
      line(paths[0]),
    ],
  );
}
