import { count } from "../../base/words";
import {
  caution,
  check,
  type Draft,
  type Drafts,
  equation,
  fold,
  method,
  paragraph,
  plot,
  type RCode,
  table,
  type TableBlock,
} from "../../report/blocks";
import { fixed, type Format } from "../../report/format";
import { noteOf } from "../../report/plot/thin";
import { chiSquare } from "../../stats/distributions/gamma";
import type { LeastSquares } from "../../stats/least-squares";
import { linearized, probabilityOf } from "../../stats/logistic";
import { curvatureOf } from "../../stats/regression-diagnostics";
import { holdsNumbers } from "../../table/column";
import { inflationCheck, vifsOf } from "../shared/model/inflation";
import { influenceTable, rowChecks, scrutinize } from "../shared/model/influence";
import { rModelFormula, rNewData, rPredictors } from "../shared/model/r-code";
import { factsTable } from "../shared/model/tables";
import { extrapolationCaution, fewRowsCaution, linearText, MOST_TERMS_LISTED, pointText, termsNote } from "../shared/model/wording";
import { rCall, rCode, rName, rVector } from "../shared/r-code";
import type { LogisticOutcome } from "./compute";
import type { Options } from "./declaration";
import { calibrationPlot, fitPlot, rocPlot } from "./plots";
import { eventOf, meaning, oddsCells, sentence } from "./sentences";

function coefficientsTable({ values, detail: { design } }: LogisticOutcome, confidence: number, format: Format): TableBlock {
  return table(
    ["Term", "Odds ratio", format.level(confidence), "Log odds", "SE", "z", "p"],
    values.coefficients
      .slice(0, MOST_TERMS_LISTED)
      .map((each) => [
        each.term,
        ...oddsCells(each, format),
        format.number(each.estimate),
        format.number(each.se),
        fixed(each.statistic, format.digits - 1),
        format.p(each.p),
      ]),
    { note: noteOf("The intercept’s row holds the baseline odds, not a ratio.", termsNote(design)) },
  );
}

function predictionsTable(
  { values: { predictions = [] }, detail }: LogisticOutcome,
  confidence: number,
  format: Format,
): TableBlock | false {
  const percent = (share: number): string => format.percent(share, Math.max(1, format.digits - 2));
  return (
    predictions.length > 0 &&
    table(
      ["At", `Chance that ${eventOf(detail)}`, format.level(confidence)],
      predictions.map(({ at, fit, ci, extrapolated }) => [pointText(at, extrapolated), percent(fit), format.interval(ci, percent)]),
    )
  );
}

/** The score test of adding the square of the fitted log odds. */
function linkCheck({ values }: LogisticOutcome, linear: LeastSquares, format: Format): Draft | undefined {
  const curvature = curvatureOf(linear);
  if (!curvature) return undefined;
  const statistic = curvature.share * linear.residualNorm ** 2;
  const p = chiSquare(1).above(statistic);
  const test = `link test ${format.pClause(p)}`;
  if (p >= 0.05) return check(`No sign of a bend in the log odds (${test}).`);
  if (statistic < 0.01 * values.statistic) return check(`Any bend in the log odds is under 1% of what the model accounts for (${test}).`);
  return caution(
    `The log odds bend (${test}), so the model may lack a square, a logarithm or an interaction. The calibration plot shows where.`,
  );
}

function checks(outcome: LogisticOutcome, format: Format): Drafts {
  const { design, outcomes, fit, table: rows } = outcome.detail;
  const linear = linearized(design.model, outcomes, fit);
  if ("redundant" in linear) return [];
  const y = { name: eventOf(outcome.detail), values: outcomes };
  // An outcome of 0 or 1 has no normal errors to lie outside of.
  const scrutiny = { ...scrutinize({ fit: linear, table: rows, y }, 1, (row) => probabilityOf(fit.logOdds[row])), outlierLimit: Infinity };
  return [
    linkCheck(outcome, linear, format),
    inflationCheck(vifsOf(design, linear), format),
    ...rowChecks(scrutiny, format),
    influenceTable(scrutiny, false, format),
  ];
}

function inR({ detail: { design, y, success } }: LogisticOutcome, { confidence, predict = [] }: Options): RCode {
  const response = `I(${rName(y.name)} %in% ${rVector(holdsNumbers(y) ? success.map(Number) : success)})`;
  return rCode(
    () => [
      ...rPredictors(design.predictors),
      `m <- ${rCall("glm", rModelFormula(response, design), "binomial", "d", "epsilon = 1e-12")}`,
      "summary(m)",
      `exp(cbind(coef(m), ${rCall("confint.default", "m", confidence !== 0.95 && `level = ${confidence}`)}))`,
      "c(AUC = (mean(rank(predict(m))[m$y == 1]) - (sum(m$y) + 1) / 2) / sum(1 - m$y))",
      ...(predict.length === 0 ? [] : [rNewData(design, predict), 'predict(m, new, type = "response")']),
    ],
    "R’s confint() gives profile intervals in place of these Wald ones.",
  );
}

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
      "Logistic regression by maximum likelihood, with Wald intervals and tests that assume independent rows. An odds ratio is further from 1 than the ratio of the chances, unless the outcome is rare. A regression shows association, and not what causes what.",
    ),
  ];
}
