import { list, quote } from "../../base/words";
import { caution, type Drafts } from "../../report/blocks";
import type { Format } from "../../report/format";
import { noteOf } from "../../report/plot/thin";
import { withRows } from "../../stats/least-squares";
import { rowChecks, scrutinize } from "../shared/model/influence";
import { fewRowsCaution } from "../shared/model/wording";
import type { CurveOutcome } from "./compute";
import { amount, place } from "./sentence";

export function extrapolationCautions({ values: { models }, detail }: CurveOutcome, format: Format): Drafts {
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

export function fitCautions({ values: { n }, detail }: CurveOutcome, format: Format): Drafts {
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
