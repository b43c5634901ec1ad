import type { Remedy } from "../../base/problem";
import { count, list, quote, withUnit } from "../../base/words";
import { caution, check, type Draft, type Drafts } from "../../report/blocks";
import { fixed, type Format } from "../../report/format";
import { curvatureOf } from "../../stats/regression-diagnostics";
import { measureOf } from "../../table/column";
import { inflationCheck } from "../shared/model/inflation";
import { rowChecks, type Scrutiny } from "../shared/model/influence";
import { drawable } from "../shared/model/plots";
import { changesSign, extrapolationCaution, fewRowsCaution, NOTICEABLE, pointText } from "../shared/model/wording";
import { largeSampleCaution } from "../shared/present/cautions";
import type { Options } from "./declaration";
import type { RegressionOutcome } from "./values";

function compareCurves({ values, detail: { design, y } }: RegressionOutcome, { degree }: Options): Remedy[] {
  const drawn = drawable(design);
  if (!drawn || drawn.category) return [];
  const predict = values.predictions?.map(({ at }) => Object.values(at)[0]);
  const models = degree > 3 ? ["linear", "quadratic", "cubic", "quartic", "quintic"] : undefined;
  return [{ label: "Compare curves", add: { type: "curve", x: drawn.numeric.name, y: y.name, models, predict } }];
}

function curvatureCheck(outcome: RegressionOutcome, options: Options, format: Format): Draft | undefined {
  const { design, fit } = outcome.detail;
  const curvature = design.model.variables.length > 0 ? curvatureOf(fit) : undefined;
  if (!curvature) return undefined;
  const test = `RESET ${format.pClause(curvature.p)}`;
  if (curvature.p >= 0.05) return check(`No clear bend in the residuals (${test}).`);
  if (curvature.share < NOTICEABLE) return check(`Any bend in the residuals is under 1% of their variation (${test}).`);
  const curves = compareCurves(outcome, options);
  return caution(`The residuals bend (${test}), so the model misses part of the relation’s shape. The residual plot shows where.`, [
    ...(curves.length > 0 && options.degree === 1 ? [{ label: "Fit a parabola", set: { degree: 2 } }] : []),
    ...curves,
  ]);
}

function spreadCheck({ values: { breuschPaganP } }: RegressionOutcome, { errors }: Options, format: Format): Draft | undefined {
  if (breuschPaganP === undefined) return undefined;
  const test = `Breusch-Pagan ${format.pClause(breuschPaganP)}`;
  if (breuschPaganP >= 0.05) return check(`No clear unevenness in the residuals’ spread (${test}).`);
  if (errors !== "classical") return check(`The residuals’ spread is uneven (${test}), which these standard errors allow for.`);
  return caution(`The residuals’ spread changes with the predictors (${test}), so the intervals and p-values may be off.`, [
    { label: "Use robust errors", set: { errors: "hc3" } },
  ]);
}

function serialCheck({ values: { n, durbinWatson = 2 } }: RegressionOutcome): Draft {
  const test = `Durbin-Watson ${fixed(durbinWatson, 2)}`;
  // Under independence the statistic is about 2, with a standard error of about 2 / √n.
  return 2 - durbinWatson > Math.max(0.5, 4 / Math.sqrt(n))
    ? caution(`Neighbouring rows have similar residuals (${test}). The relation may be curved, or the rows not independent.`)
    : check(`Neighbouring rows’ residuals are not markedly alike (${test}).`);
}

function overfitCaution(outcome: RegressionOutcome, options: Options, format: Format): Draft | false {
  const { n, r2, looRmse = 0, df } = outcome.values;
  const { residualNorm, explainedNorm } = outcome.detail.fit;
  const predicted = 1 - n * (looRmse / Math.hypot(residualNorm, explainedNorm)) ** 2;
  const rest = predicted > 0 ? `only ${format.percent(predicted)}` : "none";
  return (
    df[0] > 1 &&
    r2 - Math.max(0, predicted) > 0.2 &&
    caution(
      `The model is overfitted: it accounts for ${format.percent(r2)} of the variation in the rows that it was fitted to, but for ${rest} when each is predicted from the others.`,
      compareCurves(outcome, options),
    )
  );
}

function predictionCaution(outcome: RegressionOutcome, options: Options, format: Format): Draft | false {
  const { y } = outcome.detail;
  const { predictions = [] } = outcome.values;
  const absurd = predictions.filter(({ extrapolated, fit }) => extrapolated && changesSign(y, fit));
  if (absurd.length === 0) return extrapolationCaution(predictions);
  const told = absurd.map(({ at, fit }) => `${withUnit(format.number(fit), measureOf(y).unit)} at ${pointText(at, false)}`);
  return caution(
    `The model predicts ${list(told)}, though ${quote(y.name)} is never ${absurd[0].fit < 0 ? "negative" : "positive"} in the data. That lies outside the range of the data, where a close fit says nothing about the shape.`,
    compareCurves(outcome, options),
  );
}

export function checks(outcome: RegressionOutcome, scrutiny: Scrutiny | undefined, options: Options, format: Format): Drafts {
  const { n, coefficients, resamples = options.resamples, r2, p = 1 } = outcome.values;
  const prediction = predictionCaution(outcome, options, format);
  if (!scrutiny) {
    const exact = "The model fits every row exactly, so there is no error from which to work out intervals or p-values.";
    return [caution(`${exact} The outcome may have been calculated from the predictors.`), prediction];
  }
  const curvature = curvatureCheck(outcome, options, format);
  return [
    prediction,
    overfitCaution(outcome, options, format),
    curvature,
    ...rowChecks(scrutiny, format),
    spreadCheck(outcome, options, format),
    // In sorted rows, a bend makes neighbours alike too.
    curvature?.kind !== "caution" && serialCheck(outcome),
    inflationCheck(outcome.values.vifs, format),
    resamples < 0.99 * options.resamples &&
      caution(
        `${count(options.resamples - resamples)} resamples missed a rare level or value and could not be fitted, so the errors may be too small.`,
        [{ label: "Use robust errors", set: { errors: "hc3" } }],
      ),
    r2 < 0.01 && p < 1 - options.confidence && largeSampleCaution("The model accounts for under 1% of the variation.", n),
    fewRowsCaution(n, coefficients.length),
  ];
}
