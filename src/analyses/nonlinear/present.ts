import { count, quote, quoteList } from "../../base/words";
import { caution, type Drafts, equation, fold, method, plot, type RCode, table, type TableBlock } from "../../report/blocks";
import { fixed, type Format } from "../../report/format";
import type { Axis } from "../../report/plot/axis";
import type { Plot } from "../../report/plot/chart";
import { noteOf } from "../../report/plot/thin";
import { withRows } from "../../stats/least-squares";
import { parseFormula } from "../../table/formula/syntax";
import { influenceTable, rowChecks, scrutinize } from "../shared/model/influence";
import { isOutside, rangeOf } from "../shared/model/predictors";
import { quantitiesTable } from "../shared/model/quantities";
import { rExpression, rPredictors } from "../shared/model/r-code";
import { factsTable, predictionsTable } from "../shared/model/tables";
import { equationNumber, extrapolationCaution, fewRowsCaution, pointText, valueText, variableName } from "../shared/model/wording";
import { qqPlot } from "../shared/plots/distribution";
import { axisOf, bandsNote, fittedCurvesPlot, residualPlot } from "../shared/plots/fitted";
import { scatter } from "../shared/plots/scatter";
import { rCode, rColumn, rName, rVector } from "../shared/r-code";
import { bendCheck } from "./bend";
import type { Detail, NonlinearOutcome } from "./compute";
import type { Options } from "./declaration";
import { sentence } from "./sentence";

/** A name in a formula, bare or in backticks, but not the exponent of a number. */
const NAME = /`[^`]*`|(?<![\d.])[\p{L}_][\p{L}\d_.]*/gu;

/** Doses are read on a log scale, unless one of them is 0. */
function xAxis({ x, model }: Detail): Axis {
  return { ...axisOf(x), log: model.midpoint === "ec50" && rangeOf(x)[0] > 0 };
}

function fitPlot({ values, detail }: NonlinearOutcome, confidence: number, format: Format): Plot {
  const { x, y, table: rows, model, predict } = detail;
  const { dots, note } = scatter(x.values, y.values, rows.places);
  return fittedCurvesPlot({
    alt: `${y.name} against ${x.name}, with the fitted ${model.title}.`,
    note: noteOf(bandsNote(confidence, format), note),
    x: xAxis(detail),
    y: axisOf(y),
    dots,
    range: rangeOf(x),
    curves: [{ at: predict }],
    predictions: values.predictions?.map(({ at, ...prediction }) => ({ x: at, ...prediction })) ?? [],
  });
}

function equationOf({ values, detail: { x, y, model } }: NonlinearOutcome, format: Format): string {
  const filled = model.formula
    .replace(/\s*\*\*\s*/g, "^")
    .replace(/\s*\*\s*/g, " × ")
    .replace(/(?<=^|[ (])-/g, "−")
    .replace(NAME, (spelled) => {
      const name = spelled.replaceAll("`", "");
      const parameter = values.parameters.find((each) => each.name === name);
      if (!parameter) return name === "x" ? variableName(x, model.since) : name;
      // Enough digits that rounding moves it by a small part of its standard error.
      const number = equationNumber({ ...parameter, gain: parameter.se > 0 ? 0.01 / parameter.se : 0 }, format);
      return parameter.estimate < 0 ? `(${number})` : number;
    });
  return `${variableName(y)} = ${filled}`;
}

function parametersTable({ values, detail: { model } }: NonlinearOutcome, confidence: number, format: Format): TableBlock {
  return table(
    ["Parameter", "Estimate", format.level(confidence), "SE"],
    values.parameters.map(({ name, estimate, ci, se }) => [name, ...format.estimateCells(estimate, ci), format.number(se)]),
    { note: `The curve is ${model.formula}${model.since === undefined ? "" : ", with x in days from the first date"}.` },
  );
}

function parameterCautions({ values: { parameters, r2 }, detail: { x, y, model } }: NonlinearOutcome): Drafts {
  const midpoint = parameters.find(({ name }) => name === model.midpoint);
  // A level may well be near zero, so only a standard curve's other parameters are judged against their own size.
  const shaping = parameters.filter(({ name }) => model.needs && [model.leading, "hill"].includes(name));
  const vague = shaping.filter(({ estimate, se }) => se > Math.abs(estimate) / 2).map(({ name }) => name);
  return [
    r2 < 0 && caution(`The curve fits worse than the mean of ${quote(y.name)} does, so this model does not suit the data.`),
    midpoint &&
      isOutside(x, midpoint.estimate) &&
      caution(
        `The ${midpoint.name} lies outside the range of ${quote(x.name)}, so it rests on the curve’s assumed shape and not on the data.`,
      ),
    vague.length > 0 &&
      caution(`The data say little about ${quoteList(vague)}, so the intervals are only rough. ${quote(y.name)} should ${model.needs}.`),
  ];
}

function inR({ values, detail: { x, y, model } }: NonlinearOutcome, { quantities = {} }: Options): RCode {
  const { parameters, predictions } = values;
  const start = parameters.map(({ name, estimate }) => `${rName(name)} = ${Number(estimate.toPrecision(6))}`);
  const spell = (name: string): string => rName(name === "x" && !model.names.includes(name) ? x.name : name);
  const curve = (): string => rExpression(parseFormula(model.formula).root, spell);
  return rCode(
    () => [
      ...rPredictors([x, y].map((column) => ({ name: column.name, column }))),
      model.since !== undefined && `${rColumn(x.name)} <- ${rColumn(x.name)} - ${model.since}`,
      `m <- nls(${rName(y.name)} ~ ${curve()}, d,\n  start = list(${start.join(", ")}))`,
      "summary(m)",
      predictions && `predict(m, list(${rName(x.name)} = ${rVector(predictions.map(({ at }) => at - (model.since ?? 0)))}))`,
      ...Object.values(quantities).map(
        (text) => `car::deltaMethod(coef(m), ${JSON.stringify(rExpression(parseFormula(text).root))}, vcov. = vcov(m))`,
      ),
    ],
    "R starts from Gosset’s estimates. Its confint() profiles the sum of squares, so those intervals will differ a little.",
  );
}

export function present(outcome: NonlinearOutcome, options: Options, format: Format): Drafts {
  const { values, detail } = outcome;
  const { x, y, table: rows, model, fit } = detail;
  const { confidence } = options;
  const scrutiny = fit.exact ? undefined : scrutinize({ fit: withRows(fit.tangent), table: rows, y }, values.sigma);
  const predictions = values.predictions?.map(({ at, extrapolated, ...rest }) => ({
    where: pointText({ [x.name]: valueText(x, at, format) }, extrapolated),
    ...rest,
  }));
  return [
    sentence(outcome, options, format),
    plot("fit", () => fitPlot(outcome, confidence, format)),
    equation(equationOf(outcome, format)),
    predictionsTable(predictions, confidence, format),
    parametersTable(outcome, confidence, format),
    quantitiesTable(values.quantities, confidence, format),
    factsTable([
      ["n", count(values.n)],
      ["R²", fixed(values.r2, format.digits)],
      ["Residual SD", format.number(values.sigma)],
      ["Residual sum of squares", format.number(values.rss)],
    ]),
    extrapolationCaution(values.predictions),
    ...parameterCautions(outcome),
    ...(scrutiny
      ? [
          bendCheck(detail, scrutiny.fit, format),
          ...rowChecks(scrutiny, format),
          fewRowsCaution(values.n, model.names.length),
          influenceTable(scrutiny, false, format),
          plot("residuals", () => residualPlot(xAxis(detail), x.values, scrutiny.fit.residuals, rows.places)),
          fold("more", "More plots", () => [
            plot("qq", () => qqPlot({ values: scrutiny.standardized, places: rows.places }, "Standardized residual")),
          ]),
        ]
      : [caution("The curve fits every row exactly, so there is no error from which to work out intervals.")]),
    inR(outcome, options),
    method(
      noteOf(
        "Nonlinear least squares by Levenberg-Marquardt, assuming independent errors of one spread. Intervals and bands use t, and treat the curve as linear in its parameters near the fit.",
        model.midpoint !== undefined && `The interval for ${model.midpoint} is made on the log scale.`,
      ) as string,
    ),
  ];
}
