import { count, list, withUnit } from "../../base/words";
import { answer, type Answer, caution, type Caution, type Drafts, fold, method, plot, table, type TableBlock } from "../../report/blocks";
import type { Format } from "../../report/format";
import { roughly } from "../shared/present/simulation";
import { differenceUnit, unitSentence } from "../shared/present/wording";
import type { SamplingOutcome, SizeValues } from "./compute";
import type { Options } from "./declaration";
import { errorBarsPlot, meansPlot, sdPlot, semPlot } from "./plots";
import { inR } from "./r-code";

function sentence({ values, detail }: SamplingOutcome, format: Format): Answer {
  const { label, unit } = detail.selection.measure;
  const ascending = values.sizes.toSorted((a, b) => a.size - b.size);
  const [least, most] = [ascending[0], ascending[ascending.length - 1]];
  const spread = ({ sdOfMeans, size }: SizeValues): string =>
    `${withUnit(format.number(sdOfMeans), differenceUnit(unit))} in samples of ${count(size)}`;
  const mean = withUnit(format.like(most.sem, values.populationMean)(values.populationMean), unit);
  return answer(
    `The sample mean of ${label} varies around the population’s mean of ${mean}, with an SD of ${spread(least)}${most.size > least.size ? `, and of ${spread(most)}` : ""}.`,
  );
}

function sizesTable({ values }: SamplingOutcome, { confidence, replace }: Options, format: Format): TableBlock {
  return table(
    ["Size", "SEM", ...(replace ? [] : ["Corrected SEM"]), "SD of means", "Average SD", `${format.level(confidence)} coverage`],
    values.sizes.map(({ size, sem, correctedSem, sdOfMeans, meanSd, coverage }) => [
      count(size),
      ...[sem, ...(replace ? [] : [correctedSem]), sdOfMeans, meanSd].map(format.number),
      format.percent(coverage),
    ]),
    {
      note:
        `The SEM is σ / √n, where the population’s SD σ is ${format.number(values.populationSd)}.` +
        `${replace ? "" : " Its correction allows for using up part of the population."} Coverage is the share of t intervals that hold the population’s mean.`,
    },
  );
}

function coverageCaution({ values }: SamplingOutcome, confidence: number, format: Format): Caution | undefined {
  // Half as many misses again as promised, beyond what the simulation's own error could explain.
  const short = values.sizes.filter(({ coverage, monteCarloError }) => 1 - coverage - 2 * monteCarloError > 1.5 * (1 - confidence));
  if (short.length === 0) return undefined;
  const worst = format.percent(Math.min(...short.map(({ coverage }) => coverage)));
  return caution(
    `In samples of ${list(short.map(({ size }) => count(size)))}, the ${format.level(confidence)} holds the mean ${short.length > 1 ? "as little as" : "only"} ${worst} of the time. ` +
      "This population is too far from normal for a t interval on so few values.",
  );
}

export function present(outcome: SamplingOutcome, options: Options, format: Format): Drafts {
  const { values, detail } = outcome;
  const { confidence, replace, repeats, seed } = options;
  const error = Math.max(...values.sizes.map(({ monteCarloError }) => monteCarloError));
  return [
    sentence(outcome, format),
    plot("bars", () => errorBarsPlot(outcome, confidence, format)),
    sizesTable(outcome, options, format),
    coverageCaution(outcome, confidence, format),
    fold("spread", "The SEM and the SD", () => [plot("sem", () => semPlot(outcome, replace)), plot("sd", () => sdPlot(outcome, format))]),
    fold("means", "The sample means under the normal curve", () =>
      values.sizes.map(({ correctedSem }, position) => correctedSem !== 0 && plot(`means:${position}`, () => meansPlot(outcome, position))),
    ),
    inR(outcome, options),
    method(
      `The ${count(values.n)} values are taken as the whole population.${unitSentence(detail.selection)} ` +
        `${count(repeats)} samples of each size are drawn ${replace ? "with" : "without"} replacement, with seed ${seed}. ` +
        `The Monte Carlo error of a coverage is at most ${roughly(100 * error)} percentage points.`,
    ),
  ];
}
