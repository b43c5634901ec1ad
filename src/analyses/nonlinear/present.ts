import { count } from "../../base/words";
import { caution, type Drafts, equation, fold, method, plot, table, type TableBlock } from "../../report/blocks";
import { fixed, type Format } from "../../report/format";
import { noteOf } from "../../report/plot/thin";
import { withRows } from "../../stats/least-squares";
import { generate } from "../../stats/describe";
import { influenceTable, rowChecks, scrutinize } from "../shared/model/influence";
import { quantitiesTable } from "../shared/model/quantities";
import { predictionsTable } from "../shared/model/tables";
import { equationNumber, extrapolationCaution, fewRowsCaution, pointText, valueText, variableName } from "../shared/model/wording";
import { qqPlot } from "../shared/plots/distribution";
import { residualPlot } from "../shared/plots/fitted";
import { factsTable, ratioCells } from "../shared/present/tables";
import { bendCheck, parameterCautions } from "./checks";
import type { NonlinearOutcome } from "./compute";
import type { Options } from "./declaration";
import { fitPlot, xAxis } from "./plots";
import { inR } from "./r-code";
import { sentence } from "./sentence";

/** A name in a formula, bare or in backticks, but not the exponent of a number. */
const NAME = /`[^`]*`|(?<![\d.])[\p{L}_][\p{L}\d_.]*/gu;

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
    values.parameters.map(({ name, estimate, ci, se }) => [name, ...ratioCells(estimate, ci, format), format.number(se)]),
    { note: `The curve is ${model.formula}${model.since === undefined ? "" : ", with x in days from the first date"}.` },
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
            plot("qq", () =>
              qqPlot({ values: generate(rows.rowCount, scrutiny.standardized), places: rows.places }, "Standardized residual"),
            ),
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
