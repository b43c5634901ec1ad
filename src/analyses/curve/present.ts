import { list, quote } from "../../base/words";
import { type Answer, answer, caution, type Drafts, equation, fold, method, plot, type RCode } from "../../report/blocks";
import { fixed, type Format, withUnit } from "../../report/format";
import { noteOf } from "../../report/plot/thin";
import { withRows } from "../../stats/least-squares";
import { measureOf } from "../../table/column";
import { rowChecks, scrutinize } from "../shared/model/influence";
import { rPredictors } from "../shared/model/r-code";
import { fewRowsCaution, rangeText, valueText } from "../shared/model/wording";
import { rCode, rColumn, rVector } from "../shared/r-code";
import { differenceUnit } from "../shared/wording";
import type { CurveOutcome, Detail } from "./compute";
import type { Options } from "./declaration";
import { curveResidualPlot, curvesPlot, errorsPlot, straightenedPlot } from "./plots";
import { SHAPES } from "./shapes";
import { equationOf, modelsTable, predictionsTable } from "./tables";

const amount = ({ y }: Detail, value: number, format: Format): string => withUnit(format.number(value), measureOf(y).unit);
const place = ({ x }: Detail, at: number, format: Format): string =>
  `${measureOf(x).label} ${withUnit(valueText(x, at, format), measureOf(x).unit)}`;

function predictionSentence(detail: Detail, format: Format): string | false {
  const { asked, curves, choice } = detail;
  const outside = asked.find(({ extrapolated }) => extrapolated);
  if (!outside)
    return (
      asked.length > 0 &&
      choice !== undefined &&
      `It predicts ${amount(detail, choice.best.at(asked[0].at), format)} at ${place(detail, asked[0].at, format)}.`
    );
  const fits = curves.map(({ at }) => at(outside.at)).filter(Number.isFinite);
  return (
    fits.length > 1 &&
    `At ${place(detail, outside.at, format)}, outside the data, the models give anything from ${format.number(Math.min(...fits))} to ${amount(detail, Math.max(...fits), format)}, and none can be recommended.`
  );
}

function sentence({ values: { n }, detail }: CurveOutcome, format: Format): Answer {
  const { x, y, choice, curves } = detail;
  if (!choice)
    return answer("No model can be chosen, because none can be fitted without one of the rows, and so none can be tested on it.");
  const { best, lowest } = choice;
  const { label, unit } = measureOf(y);
  const [r2, error] = [fixed(best.r2, format.digits), withUnit(format.number(best.leftOut?.rmse), differenceUnit(unit))];
  const verdict = best.exact
    ? `fits ${label} exactly`
    : curves.length === 1
      ? `was fitted to ${label}`
      : best === lowest
        ? `predicts ${label} best`
        : `is the simplest that predicts ${label} about as well as any`;
  const text = `For ${rangeText(x, format)}, the ${best.model} model ${verdict}${best.exact ? "" : ` (R² ${r2}; typical error ${error} on a row left out)`}.`;
  const apa = `Of ${list(curves.map(({ model }) => model))} models of ${y.name} on ${x.name} (N = ${n}), leave-one-out cross-validation chose the ${best.model}, R² = ${r2.replace(/^0/, "")}, RMSE = ${error}.`;
  return answer(noteOf(text, predictionSentence(detail, format)) as string, curves.length > 1 ? apa : undefined);
}

function extrapolationCautions({ values: { models }, detail }: CurveOutcome, format: Format): Drafts {
  if (!detail.asked.some(({ extrapolated }) => extrapolated)) return [];
  const all = models.flatMap(({ model, predictions = [] }) => predictions.map((prediction) => ({ model, ...prediction })));
  const absurd = all.filter(({ changesSign }) => changesSign);
  const told = absurd.map(
    ({ model, at, fit = 0 }) => `the ${model} model predicts ${amount(detail, fit, format)} at ${place(detail, at, format)}`,
  );
  const turned = [...new Set(all.filter((each) => each.reversesTrend && !each.changesSign).map(({ model }) => model))];
  const text = noteOf(
    absurd.length > 0 &&
      `${quote(detail.y.name)} is never ${(absurd[0].fit ?? 0) < 0 ? "negative" : "positive"} in the data, yet ${list(told, "and", 3)}.`,
    turned.length > 0 && `The ${list(turned)} ${turned.length > 1 ? "models reverse" : "model reverses"} the trend.`,
    "A close fit says nothing about the shape outside the range of the data: only theory, or more data, can.",
  );
  return [caution(text as string)];
}

function fitCautions({ values: { n }, detail }: CurveOutcome, format: Format): Drafts {
  const { choice, curves, table, x, y } = detail;
  if (!choice || choice.best.exact) return [];
  const { model, r2, rmse, leftOut, at } = choice.best;
  const fit = withRows(choice.best.fit);
  const error = leftOut?.rmse ?? 0;
  const overfitted = curves.filter(
    (each) => each.fit.basis.size > fit.basis.size && each.r2 > r2 + 0.001 && (each.leftOut?.rmse ?? 0) > error,
  );
  const sigma = fit.residualNorm / Math.sqrt(n - fit.basis.size);
  // The leave-one-out error of the plain mean of y.
  const baseline = ((rmse / Math.sqrt(1 - r2)) * n) / (n - 1);
  return [
    error >= baseline && caution(`The ${model} model predicts a row left out no better than the mean of ${quote(y.name)} does.`),
    overfitted.length > 0 &&
      caution(
        `The ${list(overfitted.map((each) => each.model))} ${overfitted.length > 1 ? "models have" : "model has"} a higher R² than the ${model}, but a larger error on rows left out. That is overfitting.`,
      ),
    ...rowChecks(
      scrutinize({ fit, table, y }, sigma, (row) => at(x.values[row])),
      format,
    ),
    fewRowsCaution(n, fit.basis.size),
  ];
}

function inR({ detail: { x, y, curves, asked } }: CurveOutcome, { holdout, folds }: Options): RCode {
  const calls = curves.map(({ model }) => {
    const { degree, logX, logY } = SHAPES[model];
    const right = logX ? "log(x)" : degree > 1 ? `poly(x, ${degree}, raw = TRUE)` : "x";
    return `${model} = score(lm(${logY ? "log(y)" : "y"} ~ ${right})${logY ? ", exp" : ""})`;
  });
  const predicted = asked.length > 0 ? `,\n    at = back(predict(m, data.frame(x = ${rVector(asked.map(({ at }) => at))})))` : "";
  return rCode(
    () => [
      ...rPredictors([x, y].map((column) => ({ name: column.name, column }))),
      `x <- ${rColumn(x.name)}; y <- ${rColumn(y.name)}`,
      "score <- function(m, back = identity) {",
      '  left <- back(fitted(m) + resid(m) - rstandard(m, type = "predictive"))',
      "  c(back(coef(m)[1]), coef(m)[-1], looRmse = sqrt(mean((y - left)^2)),",
      `    r2 = 1 - sum((y - back(fitted(m)))^2) / sum((y - mean(y))^2)${predicted})`,
      "}",
      `list(\n  ${calls.join(",\n  ")}\n)`,
    ],
    (holdout ?? folds) === undefined
      ? undefined
      : "The held-out scores rest on Gosset’s own random division of the rows, and are not repeated.",
  );
}

function methodText({ detail: { curves, skipped } }: CurveOutcome, { holdout, folds, seed }: Options): string {
  const logged = curves.map(({ model }) => model).filter((model) => SHAPES[model].logY);
  return noteOf(
    "Least squares. Of the models whose mean squared leave-one-out error is within one standard error of the lowest, the best is the one with the fewest parameters.",
    logged.length > 0 &&
      `The ${list(logged)} ${logged.length > 1 ? "models are" : "model is"} fitted to the logarithm of the outcome, and scored on its own scale.`,
    skipped.length > 0 && `Not fitted, for want of positive or of enough different values: ${list(skipped)}.`,
    (holdout ?? folds) !== undefined && `Rows are held out at random (seed ${seed}) only to score the models.`,
  ) as string;
}

export function present(outcome: CurveOutcome, options: Options, format: Format): Drafts {
  const { values, detail } = outcome;
  const { choice, curves } = detail;
  const best = values.models.find(({ model }) => model === values.best);
  const logged = curves.filter(({ model }) => SHAPES[model].logX ?? SHAPES[model].logY);
  return [
    sentence(outcome, format),
    plot("curves", () => curvesPlot(outcome)),
    best && equation(equationOf(best, detail, format)),
    modelsTable(outcome, options, format),
    predictionsTable(outcome, format),
    ...extrapolationCautions(outcome, format),
    ...fitCautions(outcome, format),
    (!best || curves.length > 1) &&
      fold("equations", "Every equation", () =>
        values.models.map((each) => equation(`${each.model}: ${equationOf(each, detail, format)}`)),
      ),
    fold("more", "More plots", () => [
      plot("errors", () => errorsPlot(outcome)),
      choice && !choice.best.exact && plot("residuals", () => curveResidualPlot(detail, choice.best)),
      ...logged.map((curve) => plot(curve.model, () => straightenedPlot(detail, curve))),
    ]),
    inR(outcome, options),
    method(methodText(outcome, options)),
  ];
}
