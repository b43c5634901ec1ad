import { count, list } from "../../base/words";
import { type Answer, answer, type Drafts, equation, fold, method, plot, table, type TableBlock } from "../../report/blocks";
import { fixed, Format, withUnit } from "../../report/format";
import { measureOf } from "../../table/column";
import { qqPlot } from "../shared/plots/distribution";
import { differenceUnit, stillAllows } from "../shared/wording";
import { checks } from "./checks";
import type { RegressionOutcome, Values } from "./compute";
import type { Options } from "./declaration";
import { fitPlot, influencePlot, residualPlot, slopeSearchPlot, solePredictor } from "./plots";

/** What the first predictor's coefficient says, as an association. */
function sentence({ values, detail: { design, y } }: RegressionOutcome, confidence: number, format: Format): Answer {
  const { estimate, ci, p } = values.coefficients[1];
  const { predictor, level } = design.terms[0];
  const [outcome, input] = [measureOf(y), measureOf(predictor.column)];
  const write = format.around(estimate, ci);
  const gap = `${withUnit(write(Math.abs(estimate)), differenceUnit(outcome.unit))} ${estimate < 0 ? "lower" : "higher"}`;
  const step =
    predictor.column.type === "date"
      ? `day later in ${input.label}`
      : input.unit
        ? `${withUnit("1", differenceUnit(input.unit))} more ${input.label}`
        : `increase of 1 in ${input.label}`;
  const contrast = predictor.levels ? `where ${predictor.name} is ${level} than where it is ${predictor.levels[0]}` : `for each ${step}`;
  const others = design.predictors.slice(1).map(({ name }) => name);
  const evidence =
    p === undefined
      ? ""
      : ` (${estimate < 0 ? "coefficient " : ""}${format.level(confidence)} ${format.interval(ci, write)}; ${format.pClause(p)})`;
  const text =
    `On average, ${outcome.label} is ${gap} ${contrast}${others.length > 0 ? `, at the same ${list(others)}` : ""}${evidence}.` +
    `${p === undefined ? "" : stillAllows(ci, 0, "no association")} The model accounts for ${format.percent(values.r2)} of the variation in ${outcome.label}.`;
  const overall = values.p === undefined ? "" : `, F(${values.df.join(", ")}) = ${fixed(values.f, 2)}, ${format.apaP(values.p)}`;
  const apa =
    `In a linear regression of ${y.name} on ${list(design.predictors.map(({ name }) => name))}, R² = ${fixed(values.r2, 2).replace(/^0/, "")}${overall}; ` +
    `for ${design.terms[0].name}, b = ${write(estimate)}, ${format.apaInterval(confidence, ci, write)}${p === undefined ? "" : `, ${format.apaP(p)}`}.`;
  return answer(text, apa);
}

function fittedEquation({ values: { coefficients }, detail: { design, y } }: RegressionOutcome, format: Format): string {
  // One more digit than elsewhere, since people calculate with it.
  const { number } = new Format(format.digits + 1);
  const terms = design.terms.slice(0, 12).map(({ name, predictor, level }, index) => {
    const { estimate } = coefficients[index + 1];
    const variable =
      level !== undefined ? `[${predictor.name} is ${level}]` : predictor.column.type === "date" ? `${name} in days since 1970` : name;
    return ` ${estimate < 0 ? "−" : "+"} ${number(Math.abs(estimate))} × ${variable}`;
  });
  return `${y.name} = ${number(coefficients[0].estimate)}${terms.join("")}${design.terms.length > terms.length ? " + …" : ""}`;
}

function tables(values: Values, confidence: number, references: string[], format: Format): (TableBlock | false)[] {
  const { coefficients, predictions = [] } = values;
  const level = format.level(confidence);
  return [
    table(
      ["Term", "Estimate", level, "SE", "t", "p"],
      coefficients.map(({ term, estimate, ci, se, statistic, p }) => [
        term,
        ...format.estimateCells(estimate, ci),
        format.number(se),
        fixed(statistic, format.digits - 1),
        format.p(p),
      ]),
      { note: references.length > 0 ? `Reference levels: ${references.join("; ")}.` : undefined },
    ),
    table(
      ["n", "R²", "Adjusted R²", "Residual SD", "Leave-one-out RMSE", `F(${values.df.join(", ")})`, "p", "AIC"],
      [
        [
          count(values.n),
          fixed(values.r2, format.digits),
          fixed(values.adjustedR2, format.digits),
          format.number(values.sigma),
          format.number(values.looRmse),
          format.number(values.f),
          format.p(values.p),
          fixed(values.aic, 1),
        ],
      ],
      { labelColumns: 0 },
    ),
    predictions.length > 0 &&
      table(
        ["At", "Predicted", `${level} of the mean`, format.level(confidence, "for a new value")],
        predictions.map(({ at, fit, ci, pi, extrapolated }) => {
          const where = Object.entries(at)
            .map(([name, value]) => `${name} = ${value}`)
            .join(", ");
          return [
            extrapolated ? `${where} (extrapolated)` : where,
            ...format.estimateCells(fit, ci),
            format.interval(pi, format.around(fit, ci)),
          ];
        }),
      ),
  ];
}

export function present(outcome: RegressionOutcome, { confidence }: Options, format: Format): Drafts {
  const { diagnostics, design, table: rows } = outcome.detail;
  const sole = solePredictor(outcome);
  const references = design.predictors.flatMap(({ name, levels }) => (levels ? [`${name} is ${levels[0]}`] : []));
  return [
    sentence(outcome, confidence, format),
    plot("fit", () => fitPlot(outcome, confidence, format)),
    equation(fittedEquation(outcome, format)),
    ...tables(outcome.values, confidence, references, format),
    ...checks(outcome, format),
    diagnostics && plot("residuals", () => residualPlot(outcome)),
    diagnostics &&
      fold("more", "More plots", () => [
        plot("qq", () => qqPlot({ values: diagnostics.standardized, places: rows.places }, "Standardized residual")),
        plot("influence", () => influencePlot(outcome, diagnostics)),
        sole && plot("slope", () => slopeSearchPlot(outcome, sole.column)),
      ]),
    method(
      "Ordinary least squares, with t intervals that assume independent errors of one spread. A regression shows association, and not what causes what.",
    ),
  ];
}
