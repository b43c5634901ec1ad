import { count } from "../../base/words";
import { type Drafts, equation, fold, method, paragraph, plot } from "../../report/blocks";
import { fixed, type Format } from "../../report/format";
import { extrapolationCaution, fewRowsCaution, linearText, MOST_TERMS_LISTED } from "../shared/model/wording";
import { factsTable } from "../shared/present/tables";
import { checks } from "./checks";
import type { LogisticOutcome } from "./compute";
import type { Options } from "./declaration";
import { calibrationPlot, fitPlot, rocPlot } from "./plots";
import { inR } from "./r-code";
import { eventOf, meaning, sentence } from "./sentence";
import { coefficientsTable, predictionsTable } from "./tables";

export function present(outcome: LogisticOutcome, options: Options, format: Format): Drafts {
  const { values, detail } = outcome;
  const { n, successes, coefficients } = values;
  const { design } = detail;
  const { confidence } = options;
  return [
    sentence(outcome, confidence, format),
    plot("fit", () => fitPlot(outcome, confidence, format)),
    equation(`log odds that ${eventOf(detail)} = ${linearText(design, coefficients, 1, format)}`),
    predictionsTable(outcome, confidence, format),
    coefficientsTable(outcome, confidence, format),
    factsTable([
      ["n", count(n)],
      ["Successes", count(successes)],
      ["AUC", fixed(values.auc, format.digits)],
      ["Deviance", fixed(values.deviance, 1)],
      ["Null deviance", fixed(values.nullDeviance, 1)],
      [`χ²(${values.df})`, format.number(values.statistic)],
      ["p", format.p(values.p)],
      ["AIC", fixed(values.aic, 1)],
    ]),
    extrapolationCaution(values.predictions),
    fewRowsCaution(Math.min(successes, n - successes), coefficients.length, " with the rarer outcome"),
    ...checks(outcome, format),
    fold("meanings", "What each coefficient means", () =>
      design.terms.slice(0, MOST_TERMS_LISTED).map((_, index) => paragraph(meaning(outcome, index, confidence, format))),
    ),
    fold("more", "More plots", () => [
      plot("roc", () => rocPlot(outcome, format)),
      plot("calibration", () => calibrationPlot(outcome, confidence, format)),
    ]),
    inR(outcome, options),
    method(
      "Logistic regression by maximum likelihood, with Wald intervals and tests that assume independent rows. An odds ratio is further from 1 than the ratio of the chances, unless the outcome is rare. A regression shows association, not cause.",
    ),
  ];
}
