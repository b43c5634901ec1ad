import { count } from "../../base/words";
import { type Drafts, equation, fold, method, paragraph, plot } from "../../report/blocks";
import type { Format } from "../../report/format";
import { noteOf } from "../../report/plot/thin";
import { generate } from "../../stats/describe";
import { influenceTable, scrutinize } from "../shared/model/influence";
import { quantitiesTable } from "../shared/model/quantities";
import { linearText, MOST_TERMS_LISTED, variableName, widthOf } from "../shared/model/wording";
import { qqPlot } from "../shared/plots/distribution";
import { checks } from "./checks";
import type { Options } from "./declaration";
import { fitPlot, influencePlot, residualsPlot, slopeSearchPlot } from "./plots";
import { inR } from "./r-code";
import { meaning, sentence } from "./sentence";
import { coefficientsTable, fitTable, predictedTable, validationTables } from "./tables";
import type { RegressionOutcome } from "./values";

function methodText({ values }: RegressionOutcome, { errors, weights, intercept, seed, interactions }: Options): string {
  const ERRORS = {
    classical: `that assume independent errors ${weights === undefined ? "of one spread" : "with variances in proportion to 1 / weight"}`,
    hc3: "and a Wald F from HC3 standard errors, which assume independent rows but not one spread",
    bootstrap: `and a Wald F from the spread of the coefficients over ${count(values.resamples ?? 0)} resamples of the rows (seed ${seed})`,
  };
  return noteOf(
    `${weights === undefined ? "Ordinary least squares" : `Least squares weighted by ${weights}`}, with t intervals ${ERRORS[errors]}.`,
    !intercept && "With no intercept, R² is measured from zero, and cannot be compared with that of a model that has one.",
    values.vifs && interactions && "VIFs are those of the centred predictors.",
    values.quantities && "Quantities have delta-method intervals.",
    (values.holdout ?? values.crossValidation) &&
      `Rows are held out at random (seed ${seed}) only to score the model: the coefficients use them all.`,
    "A regression shows association, not cause.",
  ) as string;
}

export function present(outcome: RegressionOutcome, options: Options, format: Format): Drafts {
  const { values, detail } = outcome;
  const { fit, design, y, table } = detail;
  const { confidence } = options;
  const influence = fit.exact ? undefined : scrutinize(detail, values.sigma);
  const standing = influence && influenceTable(influence, false, format);
  return [
    sentence(outcome, options, format),
    plot("fit", () => fitPlot(outcome, confidence, format)),
    equation(`${variableName(y)} = ${linearText(design, values.coefficients, widthOf(y), format)}`),
    predictedTable(values, options, format),
    coefficientsTable(outcome, options, format),
    quantitiesTable(values.quantities, confidence, format),
    fitTable(values, format),
    ...validationTables(outcome, format),
    ...checks(outcome, influence, options, format),
    standing,
    influence && plot("residuals", () => residualsPlot(outcome)),
    options.degree === 1 &&
      fold("meanings", "What each coefficient means", () =>
        design.terms.slice(0, MOST_TERMS_LISTED).map((_, index) => paragraph(meaning(outcome, index, confidence, format))),
      ),
    influence &&
      fold("more", "More plots", () => [
        plot("qq", () =>
          qqPlot({ values: generate(table.rowCount, influence.standardized), places: table.places }, "Standardized residual"),
        ),
        plot("influence", () => influencePlot(outcome, influence)),
        !standing && influenceTable(influence, true, format),
        plot("slope", () => slopeSearchPlot(outcome)),
      ]),
    inR(outcome, options),
    method(methodText(outcome, options)),
  ];
}
