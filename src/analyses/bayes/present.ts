import { capitalize, count, quote } from "../../base/words";
import {
  answer,
  type Answer,
  caution,
  type Caution,
  type Drafts,
  fold,
  method,
  paragraph,
  type Paragraph,
  plot,
  table,
  type TableBlock,
} from "../../report/blocks";
import type { Format } from "../../report/format";
import { beliefAfter, type Prior } from "../../stats/bayes/belief";
import { chanceAhead } from "../../stats/bayes/compare";
import type { Interval } from "../../stats/describe";
import { otherGroupsNote } from "../shared/present/cautions";
import { chanceText, inPercent } from "../shared/present/percents";
import { sampleName } from "../shared/present/wording";
import { rivalPriors } from "./accrual";
import type { BayesOutcome, Posterior } from "./compute";
import type { Options } from "./declaration";
import { accrualPlot, beliefPlot } from "./plots";
import { inR } from "./r-code";

/** Writes rates in points, with the decimals that their interval calls for. */
function pointsWriter(mean: number, interval: Interval, format: Format): (rate: number) => string {
  const write = format.around(100 * mean, inPercent(interval));
  return (rate) => write(100 * rate);
}

function percentWriter({ mean, interval }: Posterior, format: Format): (rate: number) => string {
  return (rate) => `${pointsWriter(mean, interval, format)(rate)}%`;
}

function priorName(prior: Prior, format: Format): string {
  if ("normal" in prior)
    return `a normal prior (mean ${format.exact(prior.normal[0])}, SD ${format.exact(prior.normal[1])}, cut off at 0 and 1)`;
  return prior.beta.every((shape) => shape === 1) ? "a flat prior" : `a Beta(${prior.beta.map(format.exact).join(", ")}) prior`;
}

function sentence({ values, detail: { tallies, prior } }: BayesOutcome, confidence: number, format: Format): Answer {
  const { posteriors, difference, probabilityGreater = 0 } = values;
  const [level, given] = [`${format.exact(100 * confidence)}%`, priorName(prior, format)];
  if (!difference) {
    const [only] = posteriors;
    const write = percentWriter(only, format);
    const [low, high] = only.interval.map(write);
    return answer(
      `Given ${count(only.successes)} out of ${count(only.trials)} and ${given}, the ${tallies.rate} is estimated at ${write(only.mean)}, and lies between ${low} and ${high} with ${level} probability.`,
      `With ${given}, the posterior mean of the ${tallies.rate} was ${write(only.mean)}, ${level} CrI [${low}, ${high}].`,
    );
  }
  const [first, second] = posteriors.map(({ name }) => sampleName(tallies, name));
  const { mean, interval } = difference;
  const write = pointsWriter(mean, interval, format);
  const side = (gap: number): string => (gap < 0 ? "lower" : "higher");
  const [near, far] = interval[1] <= 0 ? interval.toReversed() : interval;
  const span = `${write(Math.abs(near))}${side(near) === side(far) ? "" : ` ${side(near)}`} and ${write(Math.abs(far))} ${side(far)}`;
  const gap =
    Math.abs(mean) < 1e-12
      ? `the same for ${first} as for ${second}`
      : `${write(Math.abs(mean))} percentage points ${side(mean)} for ${first} than for ${second}`;
  const chance = chanceText(probabilityGreater, format);
  return answer(
    `The ${tallies.rate} is estimated to be ${gap} (with ${level} probability, between ${span}). Given ${given}, the probability that ${first} has the higher rate is ${chance}.`,
    `With ${given}, the ${tallies.rate} differed between ${first} and ${second} by ${write(mean)} percentage points, ${level} CrI [${interval.map(write).join(", ")}]. The posterior probability that it was higher for ${first} was ${chance}.`,
  );
}

function posteriorTable({ values, detail }: BayesOutcome, confidence: number, format: Format): TableBlock {
  const rows = values.posteriors.map((each) => {
    const write = percentWriter(each, format);
    return [
      each.name,
      `${count(each.successes)} / ${count(each.trials)}`,
      write(each.mean),
      format.interval(each.interval, write),
      write(each.mode),
    ];
  });
  const header = [detail.tallies.by ?? "", "Successes", "Mean", format.level(confidence, "credible interval"), "Mode"];
  return rows.length === 2 ? table(header, rows) : table(header.slice(1), [rows[0].slice(1)], { labelColumns: 0 });
}

function choiceTable({ values: { posteriors, probabilityGreater } }: BayesOutcome, format: Format): TableBlock | undefined {
  if (probabilityGreater === undefined) return undefined;
  const rows = posteriors.map(({ name, expectedLoss = 0, sd }, index) => [
    name,
    chanceText(index === 0 ? probabilityGreater : 1 - probabilityGreater, format),
    expectedLoss < 1e-6 * sd ? "almost none" : `${format.number(100 * expectedLoss)} points`,
  ]);
  return table(["If you choose", "Probability it is higher", "Expected loss"], rows, {
    note: "The expected loss is the rate that a choice gives up on average, if higher is better.",
  });
}

/** What two priors that disagree with the data would have concluded. */
function sensitivity({ values: { posteriors, n }, detail: { tallies } }: BayesOutcome, format: Format): Paragraph {
  const rivals = rivalPriors((posteriors.reduce((total, { successes }) => total + successes, 0) + 1) / (n + 2));
  const conclusions = rivals.map(({ prior }) => {
    const [first, second] = posteriors.map(({ successes, trials }) => beliefAfter(prior, successes, trials));
    return posteriors.length === 1
      ? percentWriter(posteriors[0], format)(first.mean)
      : chanceText(chanceAhead(first, second, 0, 1e-5), format);
  });
  const centres = rivals.map(({ centre }) => centre);
  const subject =
    posteriors.length === 1 ? "the rate" : `the probability that ${sampleName(tallies, posteriors[0].name)} has the higher rate`;
  if (conclusions[0] === conclusions[1])
    return paragraph(
      `The prior hardly matters here: people who expected rates near ${centres.join(" and ")} would both put ${subject} at ${conclusions[0]}.`,
    );
  return paragraph(
    `Someone who expected a rate near ${centres[0]} would now put ${subject} at ${conclusions[0]}, and someone who expected ${centres[1]} at ${conclusions[1]}.`,
  );
}

function conflictCaution({ values, detail }: BayesOutcome, format: Format): Caution | undefined {
  const [low, high] = beliefAfter(detail.prior, 0, 0).interval(0.99);
  const surprising = values.posteriors.find(({ successes, trials, mean }) => {
    const [from, to] = beliefAfter({ beta: [1, 1] }, successes, trials).interval(0.95);
    // It matters only where the prior has pulled the answer away from the data.
    return (from > high || to < low) && Math.abs(mean - (successes + 1) / (trials + 2)) > (to - from) / 8;
  });
  if (!surprising) return undefined;
  const whose = values.posteriors.length === 2 ? ` for ${quote(surprising.name)}` : "";
  return caution(
    `The data${whose} (${format.percent(surprising.successes / surprising.trials)}) lie where the prior has almost no weight, so the posterior is a compromise that neither supports.`,
    [{ label: "Use a flat prior", set: { prior: null } }],
  );
}

export function present(outcome: BayesOutcome, { confidence }: Options, format: Format): Drafts {
  const { tallies, prior } = outcome.detail;
  const accruals = tallies.groups.map((_, group) => plot(`accrual-${group + 1}`, () => accrualPlot(outcome, group, confidence, format)));
  const two = accruals.length === 2;
  return [
    sentence(outcome, confidence, format),
    otherGroupsNote({ ...tallies, samples: tallies.groups }),
    plot("beliefs", () => beliefPlot(outcome, confidence, format)),
    posteriorTable(outcome, confidence, format),
    choiceTable(outcome, format),
    !two && accruals[0],
    sensitivity(outcome, format),
    conflictCaution(outcome, format),
    two && fold("accrual", "As the data accrue", () => accruals),
    inR(outcome, confidence),
    method(
      `${capitalize(priorName(prior, format))}${two ? " for each group, independently," : ""} and a binomial likelihood, which takes the trials to be independent. ` +
        "A credible interval has equal tails. Unlike a confidence interval, it holds the rate with the stated probability, given the prior. Nothing is simulated.",
    ),
  ];
}
