import { list } from "../../base/words";
import { type Drafts, equation, fold, method, plot } from "../../report/blocks";
import type { Format } from "../../report/format";
import { noteOf } from "../../report/plot/thin";
import { extrapolationCautions, fitCautions } from "./checks";
import type { CurveOutcome } from "./compute";
import type { Options } from "./declaration";
import { curveResidualPlot, curvesPlot, errorsPlot, straightenedPlot } from "./plots";
import { inR } from "./r-code";
import { sentence } from "./sentence";
import { SHAPES } from "./shapes";
import { equationOf, modelsTable, predictionsTable } from "./tables";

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
