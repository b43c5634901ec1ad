import type { Remedy } from "../../base/problem";
import { count, list, plural, quote, quoteList } from "../../base/words";
import { caution, check, type Draft, type Drafts, table, type TableBlock } from "../../report/blocks";
import { fixed, type Format, NO_VALUE, withUnit } from "../../report/format";
import { ALONE, curvatureOf, type Influence } from "../../stats/regression-diagnostics";
import { measureOf, rowsWhere } from "../../table/column";
import { drawable } from "../shared/model/plots";
import { changesSign, extrapolationCaution, fewRowsCaution, pointText } from "../shared/model/wording";
import type { Options } from "./declaration";
import type { RegressionOutcome } from "./values";

/** Removing a row with this Cook's distance moves the coefficients to about the edge of their 50% region. */
const INFLUENTIAL = 1;
const WORTH_LISTING = 0.5;
const MOST_LISTED = 10;
const INFLATED = 10;
/** With many rows any departure is significant, so it must also take up this share of the residual variation. */
const NOTICEABLE = 0.01;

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
  if (curvature.p >= 0.05) return check(`No sign of a bend in the residuals (${test}).`);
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
  if (breuschPaganP >= 0.05) return check(`No sign of uneven spread in the residuals (${test}).`);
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

function rowChecks({ values: { n, maxCooksD }, detail }: RegressionOutcome, influence: Influence, format: Format): Drafts {
  const { standardized, cooksDistances, outlierLimit } = influence;
  const { fit, table: rows } = detail;
  const placesWhere = (test: (row: number) => boolean): number[] => Array.from(rowsWhere(n, test), (row) => rows.places[row]);
  const subject = (places: number[], one: string, many: string): string =>
    places.length === 1 ? `The row on ${rows.describePlace(places[0])} ${one}` : `${count(places.length)} rows ${many}`;
  const alone = placesWhere((row) => 1 - fit.leverages[row] < ALONE);
  const influential = placesWhere((row) => cooksDistances[row] > INFLUENTIAL);
  const outlying = placesWhere((row) => Math.abs(standardized[row]) > outlierLimit);
  const largest = `Cook’s distance ${influential.length > 1 ? "up to " : ""}${format.number(maxCooksD)}`;
  return [
    alone.length > 0 &&
      caution(
        `${subject(alone, "decides a coefficient by itself", "each decide a coefficient by themselves")} (leverage 1): the fit passes through such a row whatever its value, and no other row can check it.`,
        undefined,
        alone.slice(0, 100),
      ),
    outlying.length > 0 &&
      caution(
        `${subject(outlying, "is an outlier", "are outliers")}, further from the fit than normal errors would put any of ${plural(n, "row")}.`,
        undefined,
        outlying.slice(0, 100),
      ),
    influential.length > 0
      ? caution(`${subject(influential, "has", "have")} a large influence on the fit (${largest}).`, undefined, influential)
      : alone.length === 0 && check(`No single row dominates the fit (largest ${largest}).`),
  ];
}

function inflationCheck({ values: { vifs } }: RegressionOutcome, format: Format): Draft | undefined {
  if (!vifs) return undefined;
  const each = vifs.map(({ term, df, vif }) => ({ term, vif: vif ** (1 / df) }));
  const largest = format.number(Math.max(...each.map(({ vif }) => vif)));
  const inflated = each.filter(({ vif }) => vif > INFLATED).map(({ term }) => term);
  return inflated.length > 0
    ? caution(
        `${quoteList(inflated)} can nearly be worked out from other predictors (VIF up to ${largest}), so the data say little about ${inflated.length > 1 ? "their separate effects" : "its own effect"}.`,
      )
    : check(`The predictors can be told apart (largest VIF ${largest}).`);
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

export function checks(outcome: RegressionOutcome, influence: Influence | undefined, options: Options, format: Format): Drafts {
  const { n, coefficients, resamples = options.resamples, r2, p = 1 } = outcome.values;
  const prediction = predictionCaution(outcome, options, format);
  if (!influence) {
    const exact = "The model fits every row exactly, so there is no error from which to work out intervals or p-values.";
    return [caution(`${exact} The outcome may have been calculated from the predictors.`), prediction];
  }
  return [
    prediction,
    overfitCaution(outcome, options, format),
    curvatureCheck(outcome, options, format),
    ...rowChecks(outcome, influence, format),
    spreadCheck(outcome, options, format),
    serialCheck(outcome),
    inflationCheck(outcome, format),
    resamples < 0.99 * options.resamples &&
      caution(
        `${count(options.resamples - resamples)} resamples missed a rare level or value and could not be fitted, so the errors may be too small.`,
        [{ label: "Use HC3 errors", set: { errors: "hc3" } }],
      ),
    r2 < 0.01 &&
      p < 1 - options.confidence &&
      caution(
        `The model accounts for under 1% of the variation. It is statistically significant because n is ${count(n)}: judge whether it matters by its size.`,
      ),
    fewRowsCaution(n, coefficients.length),
  ];
}

/** The rows that stand out, the most influential first. With `always`, the top few even if none does. */
export function influenceTable({ detail }: RegressionOutcome, influence: Influence, always: boolean, format: Format): TableBlock | false {
  const { standardized, cooksDistances, outlierLimit } = influence;
  const { fit, y, table: rows } = detail;
  const isAlone = (row: number): boolean => 1 - fit.leverages[row] < ALONE;
  const weight = (row: number): number => (isAlone(row) ? Number.MAX_VALUE : cooksDistances[row]);
  const top: number[] = [];
  let standing = 0;
  for (let row = 0; row < rows.rowCount; row++) {
    if (!always && weight(row) <= WORTH_LISTING && Math.abs(standardized[row]) <= outlierLimit) continue;
    standing++;
    if (top.length === MOST_LISTED && weight(row) <= weight(top[MOST_LISTED - 1])) continue;
    top.splice(top.findLastIndex((other) => weight(other) >= weight(row)) + 1, 0, row);
    top.splice(MOST_LISTED);
  }
  const cellsOf = (row: number): string[] => [
    rows.describe(row),
    format.exact(y.values[row]),
    format.number(y.values[row] - fit.residuals[row] / (fit.roots?.[row] ?? 1)),
    isAlone(row) ? NO_VALUE : fixed(standardized[row], 2),
    format.number(fit.leverages[row]),
    isAlone(row) ? NO_VALUE : format.number(cooksDistances[row]),
  ];
  return (
    top.length > 0 &&
    table(
      ["Row", y.name, "Fitted", "Std. residual", "Leverage", "Cook’s D"],
      top.map((row) => ({ cells: cellsOf(row), place: rows.places[row] })),
      {
        title: always ? "The most influential rows" : "Influential and outlying rows",
        note: !always && standing > top.length ? `Showing the ${top.length} most influential of ${count(standing)}.` : undefined,
      },
    )
  );
}
