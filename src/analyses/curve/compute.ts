import type { Cores } from "../../base/cores";
import { Problem } from "../../base/problem";
import { plural, quote } from "../../base/words";
import { chooseCurve, type CurveFit, curveFitter } from "../../stats/curves";
import { type Folds, validate } from "../../stats/validation";
import type { Table } from "../../table/table";
import type { Outcome } from "../analysis";
import { divisionsOf, type Score } from "../shared/model/held-out";
import { isOutside, typedNumber } from "../shared/model/predictors";
import { firstNotPositive, type Pairs, selectPairs } from "../shared/model/requirements";
import type { Options } from "./declaration";
import { type Prediction, predictor } from "./predict";
import { type ModelName, MODELS, SHAPES } from "./shapes";

/** e to a power beyond this is too near the limits of a double. */
const GREATEST_EXPONENT = 700;

export interface ModelValues {
  model: ModelName;
  parameters: { name: string; estimate: number }[];
  r2: number;
  rmse: number;
  /** Left out when the curve cannot be fitted without some row. */
  looRmse?: number;
  holdout?: Score;
  crossValidation?: Score;
  predictions?: Prediction[];
}

export interface Values {
  n: number;
  models: ModelValues[];
  /** Left out when no model has a leave-one-out error. */
  best?: ModelName;
}

export type Fitted = CurveFit & { model: ModelName };

export interface Detail extends Omit<Pairs, "leftOut"> {
  curves: Fitted[];
  choice?: { best: Fitted; lowest: Fitted };
  /** The values of x to predict at. */
  asked: { at: number; extrapolated: boolean }[];
  /** The usual models that do not suit the data. */
  skipped: ModelName[];
}

export type CurveOutcome = Outcome<Values, Detail>;

type Obstacle = { code: string; reason: string; place?: number };

function obstacleTo(model: ModelName, { table, x, y }: Pairs): Obstacle | undefined {
  const { degree, logX, logY } = SHAPES[model];
  if (table.rowCount <= degree + 1)
    return {
      code: "too-few-rows",
      reason: `has ${degree + 1} parameters and needs more rows than that, but there are only ${plural(table.rowCount, "complete row")}`,
    };
  for (const column of [...(logX ? [x] : []), ...(logY ? [y] : [])]) {
    const takes = `takes the logarithm of ${quote(column.name)}`;
    if (column.type === "date") return { code: "not-numeric", reason: `${takes}, which holds dates` };
    const row = firstNotPositive(column);
    if (row !== undefined)
      return {
        code: "not-positive",
        reason: `${takes}, which must be above zero but is ${column.values[row]} on ${table.describe(row)}`,
        place: table.places[row],
      };
  }
  return undefined;
}

async function fitCurves(pairs: Pairs, { models }: Options, cores: Cores): Promise<Pick<Detail, "curves" | "skipped">> {
  const wanted = models ? [...new Set(models)] : MODELS.filter((model) => SHAPES[model].degree <= 3);
  const fitShape = curveFitter(pairs.x.values, pairs.y.values);
  const bunched: Obstacle = { code: "collinear", reason: `needs more different values of ${quote(pairs.x.name)} than there are` };
  const [curves, skipped]: [Fitted[], ModelName[]] = [[], []];
  for (const model of wanted) {
    await cores.breathe();
    const result = obstacleTo(model, pairs) ?? fitShape(SHAPES[model]);
    if ("fit" in result) curves.push({ ...result, model });
    else if (!models && model !== "linear") skipped.push(model);
    else {
      const { code, reason, place } = "reason" in result ? result : bunched;
      const others = models?.filter((other) => other !== model) ?? [];
      throw new Problem(code, `The ${model} model ${reason}. Choose other models, or other rows.`, {
        place,
        remedies: models && [{ label: `Leave out the ${model} model`, set: { models: others.length > 0 ? others : null } }],
      });
    }
  }
  return { curves, skipped };
}

function parametersOf({ model, fit }: Fitted): ModelValues["parameters"] {
  const parameters = fit.coefficients.map(({ estimate }, index) => ({ name: "abcdef"[index], estimate }));
  if (!SHAPES[model].logY) return parameters;
  const [{ estimate: log }, slope] = parameters;
  return [Math.abs(log) < GREATEST_EXPONENT ? { name: "a", estimate: Math.exp(log) } : { name: "log a", estimate: log }, slope];
}

async function scoreOf({ model, fit }: Fitted, folds: Folds | undefined, y: Float64Array, cores: Cores): Promise<Score | undefined> {
  const result = folds && (await validate(fit, folds, y, cores, SHAPES[model].logY ? Math.exp : undefined));
  return result && "rmse" in result && Number.isFinite(result.rmse) ? { n: result.n, r2: result.r2, rmse: result.rmse } : undefined;
}

export async function compute(all: Table, options: Options, cores: Cores): Promise<CurveOutcome> {
  const pairs = selectPairs(all, options);
  const { leftOut, table, x, y } = pairs;
  const n = table.rowCount;
  const divisions = divisionsOf(n, options);
  const asked = (options.predict ?? []).map((given) => typedNumber(x, given)).map((at) => ({ at, extrapolated: isOutside(x, at) }));
  const { curves, skipped } = await fitCurves(pairs, options, cores);
  const predict = options.predict && predictor(x, y);
  const models: ModelValues[] = [];
  for (const curve of curves) {
    models.push({
      model: curve.model,
      parameters: parametersOf(curve),
      r2: curve.r2,
      rmse: curve.rmse,
      looRmse: curve.leftOut?.rmse,
      holdout: await scoreOf(curve, divisions.holdout, y.values, cores),
      crossValidation: await scoreOf(curve, divisions.crossValidation, y.values, cores),
      predictions: predict && asked.map(({ at }) => predict(curve, at)),
    });
  }
  const choice = chooseCurve(curves);
  return {
    values: { n, models, best: choice?.best.model },
    detail: { table, x, y, curves, choice, asked, skipped },
    leftOut,
    headline: { label: `R² of the best curve for ${y.name}`, n, estimate: choice?.best.r2, finding: choice?.best.model },
  };
}
