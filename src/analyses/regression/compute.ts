import { Problem } from "../../base/problem";
import { plural, quote } from "../../base/words";
import { type Interval, isConstant, moments } from "../../stats/describe";
import { symmetricInterval } from "../../stats/distributions/distribution";
import { fisherF } from "../../stats/distributions/f";
import { studentT } from "../../stats/distributions/t";
import { type LeastSquares, leastSquares } from "../../stats/least-squares";
import { diagnose, type Diagnostics } from "../../stats/regression-diagnostics";
import { tTest } from "../../stats/t-test";
import type { NumberColumn } from "../../table/column";
import type { Table } from "../../table/table";
import type { Outcome } from "../analysis";
import { completeRows } from "../shared/complete-rows";
import { collinearityProblem, type Design, designOf, designRow, predictorColumn } from "../shared/design";
import type { Label } from "../shared/options";
import type { Options } from "./declaration";

export interface Coefficient {
  term: string;
  estimate: number;
  se: number;
  statistic?: number;
  p?: number;
  ci: Interval;
}

export interface Prediction {
  fit: number;
  /** For the mean outcome there. */
  ci: Interval;
  /** For one new observation there. */
  pi: Interval;
}

/** An exact fit has no residuals to test against, and leaves out what depends on them. */
export interface Values extends Partial<Pick<Diagnostics, "looRmse" | "maxCooksD" | "durbinWatson" | "breuschPaganP">> {
  n: number;
  coefficients: Coefficient[];
  r2: number;
  adjustedR2: number;
  sigma: number;
  f?: number;
  df: [number, number];
  p?: number;
  aic?: number;
  predictions?: (Prediction & { at: Record<string, Label>; extrapolated: boolean })[];
}

export interface Detail {
  table: Table;
  y: NumberColumn;
  design: Design;
  fit: LeastSquares;
  diagnostics?: Diagnostics;
  /** Takes a value for each term. */
  predict(row: readonly number[]): Prediction;
}

export type RegressionOutcome = Outcome<Values, Detail>;

function fitModel(table: Table, y: NumberColumn, design: Design): LeastSquares {
  const parameters = design.terms.length + 1;
  if (table.rowCount <= parameters) {
    throw new Problem(
      "too-few-rows",
      `This model has ${plural(parameters, "parameter")} and only ${plural(table.rowCount, "complete row")}, and it needs more rows than parameters. Add rows or remove predictors.`,
    );
  }
  if (isConstant(moments(y.values)))
    throw new Problem(
      "constant",
      `${quote(y.name)} is the same in every row used, so there is nothing to explain. Choose an outcome that varies.`,
    );
  const fit = leastSquares(
    design.terms.map(({ values }) => values),
    y.values,
  );
  if ("redundant" in fit) throw collinearityProblem(design, fit);
  return fit;
}

export function compute(all: Table, options: Options): RegressionOutcome {
  const { confidence } = options;
  const columns = [all.numbers(options.y), ...options.x.map((name) => predictorColumn(all, name))];
  if (columns.lastIndexOf(columns[0]) > 0)
    throw new Problem("bad-option", `${quote(columns[0].name)} is both the outcome and a predictor. Remove it from the predictors.`);
  const { table, leftOut } = completeRows(all, columns);
  if (table.rowCount < 3)
    throw new Problem(
      "too-few-rows",
      `A regression needs at least 3 complete rows, and there ${table.rowCount === 1 ? "is" : "are"} ${table.rowCount}. Add rows, or loosen the filters.`,
    );
  const y = table.numbers(options.y);
  const design = designOf(table, options.x);
  const fit = fitModel(table, y, design);

  const n = table.rowCount;
  const df: [number, number] = [design.terms.length, n - design.terms.length - 1];
  const unexplained = (fit.residualNorm / Math.hypot(fit.residualNorm, fit.explainedNorm)) ** 2;
  const exact = unexplained < 1e-28;
  const sigma = exact ? 0 : fit.residualNorm / Math.sqrt(df[1]);
  const coefficients = ["Intercept", ...design.terms.map(({ name }) => name)].map((term, index): Coefficient => {
    const estimate = fit.coefficients[index];
    const se = sigma * fit.unitError(fit.coefficients.map((_, other) => Number(other === index)));
    if (exact) return { term, estimate, se, ci: [estimate, estimate] };
    const { statistic, p, ci } = tTest({ estimate, se, df: df[1] }, 0, confidence);
    return { term, estimate, se, statistic, p, ci };
  });
  const [, reach] = symmetricInterval(studentT(df[1]), 0, sigma, confidence);
  const predict = (row: readonly number[]): Prediction => {
    const value = row.reduce((total, term, index) => total + term * fit.coefficients[index + 1], fit.coefficients[0]);
    const error = fit.unitError([1, ...row]);
    const around = (spread: number): Interval => [value - reach * spread, value + reach * spread];
    return { fit: value, ci: around(error), pi: around(Math.hypot(1, error)) };
  };

  const diagnostics = exact ? undefined : diagnose(fit, sigma);
  const f = (fit.explainedNorm / sigma) ** 2 / df[0];
  const values: Values = {
    n,
    coefficients,
    r2: (fit.explainedNorm / Math.hypot(fit.residualNorm, fit.explainedNorm)) ** 2,
    adjustedR2: 1 - (unexplained * (n - 1)) / df[1],
    sigma,
    df,
    ...(diagnostics && {
      f,
      p: fisherF(...df).above(f),
      aic: n * (Math.log((2 * Math.PI) / n) + 2 * Math.log(fit.residualNorm) + 1) + 2 * (df[0] + 2),
      looRmse: diagnostics.looRmse,
      maxCooksD: diagnostics.maxCooksD,
      durbinWatson: diagnostics.durbinWatson,
      breuschPaganP: diagnostics.breuschPaganP,
    }),
    predictions: options.predict?.map((at) => {
      const { row, extrapolated } = designRow(design, at);
      return { at, ...predict(row), extrapolated };
    }),
  };
  const { term, estimate, ci, p } = coefficients[1];
  const headline = { label: `Coefficient of ${term} for ${y.name}`, n, estimate, ci, reference: 0, p };
  return { values, detail: { table, y, design, fit, diagnostics, predict }, leftOut, headline };
}
