import type { Cores } from "../../base/cores";
import type { LeftOut } from "../../base/left-out";
import { Problem } from "../../base/problem";
import { quote } from "../../base/words";
import { extent, moments } from "../../stats/describe";
import { leastSquares, type LeastSquares } from "../../stats/least-squares";
import { bootstrapCovariance, type Covariance, hc3 } from "../../stats/linear/covariance";
import { type Folds, validate, type Validation } from "../../stats/validation";
import { rowsWhere } from "../../table/column";
import { leftOutRows } from "../../table/prepare";
import type { Table } from "../../table/table";
import { collinearityProblem } from "../shared/model/collinearity";
import { type Design, designColumns, designOf } from "../shared/model/design";
import { divisionsOf } from "../shared/model/held-out";
import { requireRows, requireVarying } from "../shared/model/requirements";
import { completeRows } from "../shared/select/complete-rows";
import type { Options } from "./declaration";
import type { Detail, Values } from "./values";

export type Model = Pick<Detail, "table" | "y" | "design" | "fit">;

function selectRows(all: Table, options: Options): { table: Table; leftOut: LeftOut[] } {
  const y = all.numbers(options.y);
  const weighted = options.weights === undefined ? [] : [all.numbers(options.weights)];
  const { table, leftOut } = completeRows(all, [y, ...designColumns(all, y, options), ...weighted]);
  if (weighted.length === 0) return { table, leftOut };
  const { name, values } = table.numbers(weighted[0].name);
  const weightless = rowsWhere(values.length, (row) => values[row] <= 0);
  const negative = weightless.find((row) => values[row] < 0);
  if (negative !== undefined) {
    throw new Problem(
      "negative-weight",
      `A weight cannot be negative, but ${quote(name)} is ${values[negative]} on ${table.describe(negative)}. Correct it, or choose another column.`,
      { place: table.places[negative] },
    );
  }
  if (weightless.length === 0) return { table, leftOut };
  return {
    table: table.take(rowsWhere(values.length, (row) => values[row] > 0)),
    leftOut: [...leftOut, leftOutRows(table, weightless, `where the weight ${quote(name)} is 0`, "choice")],
  };
}

export function fitModel(all: Table, options: Options): Model & { leftOut: LeftOut[] } {
  const { table, leftOut } = selectRows(all, options);
  const advice = "Add rows or remove predictors.";
  if (table.rowCount < 2) requireRows(table.rowCount, options.x.length + Number(options.intercept), advice);
  const y = table.numbers(options.y);
  const design = designOf(table, options);
  requireRows(table.rowCount, design.terms.length, advice);
  requireVarying(y);
  const fit = leastSquares(
    design.model,
    y.values,
    options.weights === undefined ? undefined : table.numbers(options.weights).values.map(Math.sqrt),
  );
  if ("redundant" in fit) throw collinearityProblem(design, fit);
  return { table, y, design, fit, leftOut };
}

/** The coefficients' covariance, where the errors are not classical. */
export async function robustCovariance(
  { table, fit }: Model,
  sigma: number,
  { errors, resamples, seed }: Options,
  cores: Cores,
): Promise<{ covariance?: Covariance; fitted?: number }> {
  if (errors === "classical" || fit.exact) return {};
  const remedies = [{ label: "Use classical errors", set: { errors: null } }];
  const covariance = hc3(fit, sigma);
  if ("alone" in covariance) {
    throw new Problem(
      "full-leverage",
      `The row on ${table.describe(covariance.alone)} decides a coefficient by itself, as the only row of a level would, so its error cannot be estimated from the residuals. Leave it out, or use classical errors.`,
      { place: table.places[covariance.alone], remedies },
    );
  }
  if (errors === "hc3") return { covariance };
  const resampled = await bootstrapCovariance(fit, sigma, { resamples, seed, stream: 0 }, cores);
  if (resampled.fitted >= resamples / 2) return resampled;
  throw new Problem(
    "too-few-rows",
    "Most resamples cannot be fitted, because they miss a rare level or value. Merge the rare levels, or use robust (HC3) errors.",
    { remedies: [{ label: "Use robust errors", set: { errors: "hc3" } }] },
  );
}

async function validated(design: Design, fit: LeastSquares, folds: Folds, cores: Cores): Promise<Validation> {
  const result = await validate(fit, folds, fit.outcome.values, cores);
  if (!("redundant" in result)) return result;
  throw new Problem(
    "too-few-rows",
    `Once some rows are held out, too few are left to estimate ${quote(design.terms[result.redundant].name)}. Hold out fewer, with a smaller share or more folds, or simplify the model.`,
  );
}

export async function scores({ design, fit }: Model, options: Options, cores: Cores): Promise<Pick<Values, "holdout" | "crossValidation">> {
  const divisions = divisionsOf(fit.basis.rows, options);
  const holdout = divisions.holdout && (await validated(design, fit, divisions.holdout, cores));
  const crossed = divisions.crossValidation && (await validated(design, fit, divisions.crossValidation, cores));
  return {
    holdout: holdout && { n: holdout.n, r2: holdout.r2, rmse: holdout.rmse },
    crossValidation: crossed && {
      ...crossed,
      folds: crossed.coefficients.length,
      coefficients: design.terms.map(({ name }, index) => {
        const each = Float64Array.from(crossed.coefficients, (fold) => fold[index]);
        const [{ mean, sd }, [min, max]] = [moments(each), extent(each)];
        return { term: name, mean, sd, min, max };
      }),
    },
  };
}
