import { count } from "../../base/words";
import { table, type TableBlock } from "../../report/blocks";
import { fixed, type Format } from "../../report/format";
import { noteOf } from "../../report/plot/thin";
import type { Score } from "../shared/model/held-out";
import { predictionsTable } from "../shared/model/tables";
import { MOST_TERMS_LISTED, pointText, termsNote } from "../shared/model/wording";
import { factsTable } from "../shared/present/tables";
import { symbolOf } from "./compute";
import type { Options } from "./declaration";
import type { RegressionOutcome, Values } from "./values";

export function coefficientsTable({ values, detail: { design } }: RegressionOutcome, options: Options, format: Format): TableBlock {
  const { coefficients, vifs } = values;
  const vifCell = (index: number): string[] => {
    const { effect } = design.terms[index];
    const found = effect === design.terms[index - 1]?.effect ? undefined : vifs?.[design.effects.indexOf(effect) - 1];
    return vifs ? [found ? format.number(found.vif) : ""] : [];
  };
  return table(
    ["Term", "Estimate", format.level(options.confidence), "SE", "t", "p", ...(vifs ? ["VIF"] : [])],
    coefficients
      .slice(0, MOST_TERMS_LISTED)
      .map(({ term, estimate, ci, se, statistic, p }, index) => [
        options.quantities ? `${term} (${symbolOf(design, index)})` : term,
        ...format.estimateCells(estimate, ci),
        format.number(se),
        fixed(statistic, format.digits - 1),
        format.p(p),
        ...vifCell(index),
      ]),
    { note: noteOf(termsNote(design), vifs?.some(({ df }) => df > 1) && "A category’s VIF is the generalized one, for all its levels.") },
  );
}

export function fitTable(values: Values, format: Format): TableBlock {
  return factsTable([
    ["n", count(values.n)],
    ["R²", fixed(values.r2, format.digits)],
    ["Adjusted R²", fixed(values.adjustedR2, format.digits)],
    ["Residual SD", format.number(values.sigma)],
    ["Leave-one-out RMSE", format.number(values.looRmse)],
    [`F(${values.df.join(", ")})`, format.number(values.f)],
    ["p", format.p(values.p)],
    ["AIC", fixed(values.aic, 1)],
  ]);
}

export function predictedTable({ predictions = [] }: Values, { confidence, weights, errors }: Options, format: Format): TableBlock | false {
  const note = noteOf(
    weights !== undefined && "The new value is taken to have a weight of 1.",
    errors !== "classical" && "The interval for a new value still assumes one spread.",
  );
  const rows = predictions.map(({ at, fit, ci, robustCi = ci, pi, extrapolated }) => ({
    where: pointText(at, extrapolated),
    fit,
    ci: robustCi,
    pi,
  }));
  return predictionsTable(rows, confidence, format, note);
}

export function validationTables({ values, detail: { fit } }: RegressionOutcome, format: Format): TableBlock[] {
  const { n, r2, holdout, crossValidation } = values;
  if (!holdout && !crossValidation) return [];
  const rowOf = (name: string, score?: Score): string[][] =>
    score ? [[name, count(score.n), fixed(score.r2, format.digits), format.number(score.rmse)]] : [];
  const scores = table(
    ["Scored on", "Rows", "R²", "RMSE"],
    [
      ...rowOf("The rows fitted", fit.roots ? undefined : { n, r2, rmse: fit.residualNorm / Math.sqrt(n) }),
      ...rowOf("Held-out rows", holdout),
      ...rowOf(`${crossValidation?.folds} folds, each held out`, crossValidation),
    ],
    { title: "How well it predicts" },
  );
  if (!crossValidation) return [scores];
  const rows = crossValidation.coefficients.slice(0, MOST_TERMS_LISTED).map(({ term, mean, sd, min, max }) => {
    const write = format.around(mean, [min, max]);
    return [term, write(mean), format.interval([min, max], write), format.number(sd)];
  });
  const note = "The fits share most of their rows, so this spread is less than a standard error.";
  return [scores, table(["Term", "Mean", "Range", "SD"], rows, { title: "The coefficients from fold to fold", note })];
}
