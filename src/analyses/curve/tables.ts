import { table, type TableBlock } from "../../report/blocks";
import { fixed, type Format } from "../../report/format";
import { noteOf } from "../../report/plot/thin";
import { powerName } from "../shared/model/design";
import { equationNumber, greatestSize, sumText, valueText, variableName, widthOf } from "../shared/model/wording";
import type { CurveOutcome, Detail, ModelValues } from "./compute";
import type { Options } from "./declaration";
import { SHAPES } from "./shapes";

export function equationOf({ model, parameters }: ModelValues, { x, y }: Detail, format: Format): string {
  const { logX, logY } = SHAPES[model];
  const name = variableName(x);
  const [size, spread] = [logX ? 1 : greatestSize(x), logY ? 1 : widthOf(y)];
  const terms = parameters.map(({ estimate }, power) => ({
    estimate,
    name: power === 0 ? "" : logX ? `ln(${name})` : powerName(name, power),
    gain: size ** power / spread,
  }));
  const [a, b] = [parameters[0], terms[1]].map((each) => equationNumber(each, format));
  const right = !logY
    ? sumText(terms, format)
    : parameters[0].name !== "a"
      ? `exp(${sumText(terms, format)})`
      : `${a} × ${logX ? `${name}^${b}` : `exp(${b} × ${name})`}`;
  return `${variableName(y)} = ${right}`;
}

export function modelsTable({ values: { models, best } }: CurveOutcome, { holdout, folds }: Options, format: Format): TableBlock {
  const errors: [string, (model: ModelValues) => number | undefined][] = [
    ["RMSE", ({ rmse }) => rmse],
    ["Leave-one-out RMSE", ({ looRmse }) => looRmse],
  ];
  if (holdout !== undefined) errors.push(["Held-out RMSE", (model) => model.holdout?.rmse]);
  if (folds !== undefined) errors.push([`${folds}-fold RMSE`, (model) => model.crossValidation?.rmse]);
  const unscored = models.some((model) => errors.some(([, errorOf]) => errorOf(model) === undefined));
  return table(
    ["Model", "R²", ...errors.map(([name]) => name)],
    models.map((each) => [
      each.model === best && models.length > 1 ? `${each.model} (best in range)` : each.model,
      fixed(each.r2, format.digits),
      ...errors.map(([, errorOf]) => format.number(errorOf(each))),
    ]),
    {
      note: noteOf(
        "The leave-one-out RMSE is the typical error when each row is predicted from the others. Unlike R², it worsens with overfitting.",
        unscored && "A dash means that too few rows were left to fit the model.",
      ),
    },
  );
}

export function predictionsTable({ values: { models }, detail: { x, y, asked } }: CurveOutcome, format: Format): TableBlock | false {
  return (
    asked.length > 0 &&
    table(
      ["Model", ...asked.map(({ at, extrapolated }) => `At ${valueText(x, at, format)}${extrapolated ? " (extrapolated)" : ""}`)],
      models.map(({ model, predictions = [] }) => [
        model,
        ...predictions.map(
          ({ fit, changesSign, reversesTrend }) =>
            (changesSign ? "(changes sign) " : reversesTrend ? "(reverses the trend) " : "") + format.number(fit),
        ),
      ]),
      { title: `Predicted ${y.name}` },
    )
  );
}
