import { capitalize, list, plural } from "../../base/words";
import {
  answer,
  caution,
  type Caution,
  type Drafts,
  fold,
  method,
  offer,
  paragraph,
  type Paragraph,
  plot,
  table,
  type TableBlock,
} from "../../report/blocks";
import { fixed, type Format } from "../../report/format";
import { MEMBERS } from "../../stats/distributions/families";
import { familyLabel, type FittedFamily } from "../../stats/distributions/family-names";
import { GOODNESS_SAMPLES } from "../../stats/fit/goodness";
import { sorted } from "../../stats/order";
import { estimatePhrase } from "../shared/present/wording";
import type { FitOutcome, Fitted, Values } from "./compute";
import { type Curve, curveOf, parametersOf } from "./curves";
import type { FitData } from "./data";
import type { Options } from "./declaration";
import { goodnessOf } from "./goodness";
import { backdropOf, ecdfUnder, histogramUnder, likelihoodPlot, quantilePlot } from "./plots";
import { inR } from "./r-code";
import { isCounting } from "./suitability";

/** Fits this near in AIC have about the same support (Burnham and Anderson 2002). */
const TIED = 2;
const MOST_CURVES = 4;
const FEW_VALUES = 7;
/** A fit this far behind in AIC for each value would only clutter the plots. */
const HOPELESS = 2;

const named = (families: readonly FittedFamily[]): string => list(families.map(familyLabel));

function sentence({ detail: { data, ranked } }: FitOutcome, confidence: number, format: Format): string {
  const [best, ...others] = ranked;
  const estimates = list(best.parameters.map((each) => `${each.name} ${estimatePhrase({ ...each, confidence }, undefined, format)}`));
  const [family, { label }] = [familyLabel(best.distribution), data.selection.measure];
  if (others.length === 0) return `The ${family} distribution that best fits ${label} has ${estimates}.`;
  const tied = others.filter(({ aic }) => aic - best.aic < TIED).map(({ distribution }) => distribution);
  const rivals = tied.length > 0 ? ` The data cannot tell it from the ${list(tied.map(familyLabel), "or")}.` : "";
  return `Of the ${ranked.length} distributions fitted to ${label}, the ${family} is best, with ${estimates}.${rivals}`;
}

function rankingTable(ranked: readonly Fitted[], format: Format): TableBlock {
  const rows = ranked.map(({ distribution, parameters, aic }) => [
    capitalize(familyLabel(distribution)),
    parameters.map(({ name, estimate, ci }) => `${name} ${format.estimateCells(estimate, ci)[0]}`).join(", "),
    fixed(aic - ranked[0].aic, format.digits - 2),
  ]);
  return table(["Distribution", "Parameters", "ΔAIC"], rows, {
    labelColumns: 2,
    note: `Best first. A ΔAIC under ${TIED} is a tie, and one over 10 has almost no support.`,
  });
}

function detailTables(ranked: readonly Fitted[], confidence: number, format: Format): TableBlock[] {
  const name = ({ distribution }: Fitted): string => capitalize(familyLabel(distribution));
  return [
    table(
      ["Parameter", "Estimate", format.level(confidence)],
      ranked.flatMap((each) =>
        each.parameters.map(({ name: own, estimate, ci }) => [`${name(each)} ${own}`, ...format.estimateCells(estimate, ci)]),
      ),
    ),
    table(
      ["Distribution", "Log-likelihood", "AIC"],
      ranked.map((each) => [name(each), fixed(each.logLik, format.digits - 2), fixed(each.aic, format.digits - 2)]),
    ),
  ];
}

function unsuitedNote({ unsuited }: Values): Paragraph | undefined {
  const reasons = [...new Set(unsuited.map(({ reason }) => reason))].map((reason) => {
    const families = unsuited.filter((each) => each.reason === reason).map(({ distribution }) => distribution);
    return `The ${named(families)} ${families.length > 1 ? "were" : "was"} left out, because ${reason}.`;
  });
  return reasons.length > 0 ? paragraph(reasons.join(" ")) : undefined;
}

/** The best fit, and the same with the parameter that sets its scale halved and doubled. */
function variations(best: Fitted, data: FitData, format: Format): Curve[] {
  const { name, estimate } = best.parameters[best.parameters.length - 1];
  const values = [estimate, estimate / 2, name === "prob" ? Math.min(1, 2 * estimate) : 2 * estimate];
  return [...new Set(values)].map((value, index) =>
    curveOf(
      `${name} ${format.number(value)}${index === 0 ? " (fitted)" : ""}`,
      best.distribution,
      { ...parametersOf(best, data), [name]: value },
      data,
    ),
  );
}

function fewValuesCaution({ distribution }: Fitted, ascending: Float64Array): Caution | undefined {
  if (isCounting(distribution) || ascending.length < 3 * FEW_VALUES) return undefined;
  let distinct = 1;
  for (let i = 1; i < ascending.length && distinct <= FEW_VALUES; i++) if (ascending[i] !== ascending[i - 1]) distinct++;
  if (distinct > FEW_VALUES) return undefined;
  return caution(
    `The data take only ${plural(distinct, "different value")}, and the ${familyLabel(distribution)} distribution is continuous. It describes them only if they are rounded measurements.`,
  );
}

function calculatorOffer(best: Fitted, data: FitData, median: number): Paragraph {
  const own = Object.entries(parametersOf(best, data)).filter(([name]) => name !== "size" || best.distribution === "binomial");
  const parameters = Object.fromEntries(own.map(([name, value]) => [name, name === "size" ? value : Number(value.toPrecision(6))]));
  return offer(`Work out probabilities and quantiles from the fitted ${familyLabel(best.distribution)} distribution.`, [
    { label: "Open in the calculator", add: { type: "distribution", distribution: best.distribution, parameters, at: median } },
  ]);
}

export function present(outcome: FitOutcome, options: Options, format: Format): Drafts {
  const { data, ranked, flattered } = outcome.detail;
  const { confidence, seed } = options;
  const [best] = ranked;
  const ascending = sorted(data.values);
  const backdrop = backdropOf(ascending, data.selection.measure.title);
  const goodness = goodnessOf(best, data, ascending, 1 - confidence, seed, format);
  const drawn = ranked.slice(0, MOST_CURVES).filter(({ aic }) => aic - best.aic < HOPELESS * data.spread.n);
  const curves = (): Curve[] =>
    drawn.map((each) => curveOf(capitalize(familyLabel(each.distribution)), each.distribution, parametersOf(each, data), data));
  const oneMember = best.distribution !== "binomial" || typeof data.trials === "number";
  const profiles = best.fit.parameters.map((parameter, index) =>
    plot(`likelihood-${parameter.name}`, () =>
      likelihoodPlot(parameter, best.parameters[index].ci, best.parameters.length === 1, confidence, format),
    ),
  );
  return [
    answer(`${sentence(outcome, confidence, format)} ${goodness.sentence}`),
    plot("histogram", () => histogramUnder(curves(), backdrop)),
    ranked.length > 1 && rankingTable(ranked, format),
    unsuitedNote(outcome.values),
    ...profiles,

    goodness.warning,
    !goodness.warning && fewValuesCaution(best, ascending),
    flattered.length > 0 &&
      caution(
        `These counts are so coarse that the density of the ${named(flattered)} overstates the fit. That alone puts it ahead of a distribution of counts.`,
        [{ label: "Compare fairly", set: { distributions: null } }],
      ),
    oneMember && !goodness.warning && calculatorOffer(best, data, ascending[ascending.length >>> 1]),
    fold("estimates", "Every estimate and likelihood", () => detailTables(ranked, confidence, format)),
    fold("checks", "Cumulative and Q-Q plots", () => [
      plot("ecdf", () => ecdfUnder(curves(), backdrop)),
      oneMember &&
        plot("qq", () =>
          quantilePlot(familyLabel(best.distribution), MEMBERS[best.distribution](parametersOf(best, data)), backdrop, data),
        ),
    ]),
    fold("varied", `With ${best.parameters[best.parameters.length - 1].name} halved and doubled`, () => [
      plot("varied-ecdf", () => ecdfUnder(variations(best, data, format), backdrop)),
      plot("varied-histogram", () => histogramUnder(variations(best, data, format), backdrop)),
    ]),
    inR(outcome, options),
    method(
      `Maximum likelihood on ${plural(data.spread.n, "value")}, with profile-likelihood intervals, ranked by AIC.` +
        (ranked.length > drawn.length ? ` The plots show the best${drawn.length > 1 ? ` ${drawn.length}` : ""}.` : "") +
        (oneMember
          ? ` The gap is the Kolmogorov-Smirnov distance, allowing for rounding, and its p-value comes from ${GOODNESS_SAMPLES} samples drawn from the fit and fitted again.`
          : " The trials differ between rows, so the curve is a mixture of binomials, and the fit is judged by Pearson’s χ²."),
    ),
  ];
}
