import type { Cores } from "../../base/cores";
import { Problem } from "../../base/problem";
import { count, quote, quoteList } from "../../base/words";
import { type Interval, sum } from "../../stats/describe";
import { pValue } from "../../stats/distributions/distribution";
import { chiSquare } from "../../stats/distributions/gamma";
import { standardNormal } from "../../stats/distributions/normal";
import { norm } from "../../stats/linear/double-double";
import type { Linear } from "../../stats/linear/estimates";
import { logistic, type Logistic, probabilityOf } from "../../stats/logistic";
import { areaUnderCurve, type Scores, scoresOf } from "../../stats/roc";
import { type Column, holdsNumbers } from "../../table/column";
import type { Table } from "../../table/table";
import type { Outcome } from "../analysis";
import { collinearityProblem } from "../shared/model/collinearity";
import { type Design, designColumns, designOf } from "../shared/model/design";
import { pointAt, typedPoint } from "../shared/model/points";
import type { Estimated } from "../shared/model/quantities";
import { requireRows } from "../shared/model/requirements";
import type { Label } from "../shared/options/common";
import { completeRows } from "../shared/select/complete-rows";
import { outcomesIn, successLabels } from "../shared/select/outcomes";
import type { Options } from "./declaration";
import { separationProblem } from "./separation";

export interface Coefficient extends Estimated {
  term: string;
  statistic: number;
  p: number;
  /** Left out where it is too large or small to hold, as for an intercept far from the data. */
  oddsRatio?: number;
  oddsRatioCi: Interval;
}

/** A probability of success. */
export interface Prediction {
  fit: number;
  ci: Interval;
}

export interface Values {
  n: number;
  successes: number;
  coefficients: Coefficient[];
  deviance: number;
  nullDeviance: number;
  /** The likelihood-ratio test against the intercept alone. */
  statistic: number;
  df: number;
  p: number;
  aic: number;
  auc: number;
  predictions?: (Prediction & { at: Record<string, Label>; extrapolated: boolean })[];
}

export interface Detail {
  table: Table;
  y: Column;
  /** The labels that count as a success, and 1 for each row that has one. */
  success: string[];
  outcomes: Float64Array;
  design: Design;
  fit: Logistic;
  /** Sorted again for each plot, which saves holding them. */
  scores(): Scores;
  /** Takes a value for each predictor. */
  predict(values: readonly number[]): Prediction;
}

export type LogisticOutcome = Outcome<Values, Detail>;

function successOf(table: Table, y: Column, success: Label | undefined): string[] {
  const { labels } = table.labels(y.name);
  if (success !== undefined || !holdsNumbers(y) || labels.length <= 2) return successLabels(table, y.name, success);
  throw new Problem(
    "missing-option",
    `${quote(y.name)} holds ${count(labels.length)} different numbers, and a logistic regression needs two outcomes. Choose the one to count (success), or derive a yes-or-no column.`,
    { remedies: [{ label: "Use a linear regression", set: { type: "regression" } }] },
  );
}

export async function compute(all: Table, options: Options, cores: Cores): Promise<LogisticOutcome> {
  const y = all.column(options.y);
  const { table, leftOut } = completeRows(all, [y, ...designColumns(all, y, options)]);
  const [n, advice] = [table.rowCount, "Add rows or remove predictors."];
  if (n < 2) requireRows(n, options.x.length + 1, advice);
  const success = successOf(table, y, options.success);
  const outcomes = outcomesIn(table, y.name, success);
  const [successes, event] = [sum(outcomes), `${quote(y.name)} is ${quoteList(success, "or")}`];
  if (successes === 0 || successes === n)
    throw new Problem(
      "constant",
      `${event} in ${successes === 0 ? "no" : "every"} row used, and the model needs rows with each outcome. Loosen the filters, or choose another column.`,
    );
  const design = designOf(table, options);
  const size = design.terms.length;
  requireRows(n, size, advice);
  const fit = await logistic(design.model, outcomes, cores);
  if ("redundant" in fit) throw collinearityProblem(design, fit);
  if ("separating" in fit) throw separationProblem(design, fit, outcomes, event);

  const reach = standardNormal.upperQuantile((1 - options.confidence) / 2);
  const estimated = ({ estimate, direction }: Linear): Estimated => {
    const se = norm(direction);
    return { estimate, se, ci: [estimate - reach * se, estimate + reach * se] };
  };
  const coefficients = fit.coefficients.map(estimated).map(({ estimate, se, ci }, index): Coefficient => {
    const [statistic, oddsRatio] = [estimate / se, Math.exp(estimate)];
    const odds = { oddsRatio: oddsRatio > 0 && oddsRatio < Infinity ? oddsRatio : undefined, oddsRatioCi: ci.map(Math.exp) as Interval };
    return { term: design.terms[index].name, estimate, se, ci, statistic, p: pValue(standardNormal, statistic, "two-sided"), ...odds };
  });
  const predict = (point: readonly number[]): Prediction => {
    const { estimate, ci } = estimated(fit.at(pointAt(design, point)));
    return { fit: probabilityOf(estimate), ci: ci.map(probabilityOf) as Interval };
  };
  const { deviance, nullDeviance } = fit;
  const scores = (): Scores => scoresOf(fit.logOdds, outcomes);
  const statistic = Math.max(0, nullDeviance - deviance);
  const values: Values = {
    n,
    successes,
    coefficients,
    deviance,
    nullDeviance,
    statistic,
    df: size - 1,
    p: chiSquare(size - 1).above(statistic),
    aic: deviance + 2 * size,
    auc: areaUnderCurve(scores()),
    predictions: options.predict?.map((at) => {
      const point = typedPoint(design, at);
      return { at, ...predict(point.values), extrapolated: point.extrapolated };
    }),
  };
  const { term, oddsRatio, oddsRatioCi, p } = coefficients[1];
  const headline = { label: `Odds ratio of ${term} for ${y.name}`, n, estimate: oddsRatio, ci: oddsRatioCi, reference: 1, p };
  return { values, detail: { table, y, success, outcomes, design, fit, scores, predict }, leftOut, headline };
}
