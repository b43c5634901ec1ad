import { list, withUnit } from "../../base/words";
import { answer, type Answer } from "../../report/blocks";
import { fixed, type Format } from "../../report/format";
import { noteOf } from "../../report/plot/thin";
import { measureOf } from "../../table/column";
import { rangeText, valueText } from "../shared/model/wording";
import { withoutZero } from "../shared/present/percents";
import { differenceUnit } from "../shared/present/wording";
import type { CurveOutcome, Detail } from "./compute";

export const amount = ({ y }: Detail, value: number, format: Format): string => withUnit(format.number(value), measureOf(y).unit);
export const place = ({ x }: Detail, at: number, format: Format): string =>
  `${measureOf(x).label} = ${withUnit(valueText(x, at, format), measureOf(x).unit)}`;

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

export function sentence({ values: { n }, detail }: CurveOutcome, format: Format): Answer {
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
  const apa = `Of ${list(curves.map(({ model }) => model))} models of ${y.name} on ${x.name} (N = ${n}), leave-one-out cross-validation chose the ${best.model}, R² = ${withoutZero(r2)}, RMSE = ${error}.`;
  return answer(noteOf(text, predictionSentence(detail, format)) as string, curves.length > 1 ? apa : undefined);
}
