import type { Cores } from "../../base/cores";
import { Problem } from "../../base/problem";
import { quote, quoteList } from "../../base/words";
import { Format } from "../../report/format";
import { type Interval, moments } from "../../stats/describe";
import { studentT } from "../../stats/distributions/t";
import { norm } from "../../stats/linear/double-double";
import type { Linear } from "../../stats/linear/estimates";
import { fitNonlinear, type NonlinearFit, type Unconverged } from "../../stats/nonlinear/fit";
import type { Table } from "../../table/table";
import type { Outcome } from "../analysis";
import { isOutside, typedNumber } from "../shared/model/predictors";
import { type Estimated, quantitiesOf, type Quantity } from "../shared/model/quantities";
import { type Pairs, requireRows, selectPairs } from "../shared/model/requirements";
import type { Options } from "./declaration";
import { type Model, modelOf } from "./models";

/** Empty where the curve has no value. */
export interface Prediction {
  fit?: number;
  ci?: Interval;
  pi?: Interval;
}

export interface Values {
  n: number;
  parameters: (Estimated & { name: string })[];
  rss: number;
  sigma: number;
  df: number;
  r2: number;
  quantities?: Quantity[];
  predictions?: (Prediction & { at: number; extrapolated: boolean })[];
}

export interface Detail extends Omit<Pairs, "leftOut"> {
  model: Model;
  fit: NonlinearFit;
  predict(x: number): Prediction;
}

export type NonlinearOutcome = Outcome<Values, Detail>;

function unconvergedProblem({ title, names, needs }: Model, { reached, tangled }: Unconverged, { x, y }: Pairs): Problem {
  const ended = names.map((name, index) => `${name} = ${new Format().number(reached[index])}`).join(", ");
  const own = !tangled
    ? `The search ended at ${ended}. Try starting values nearer the answer, or a simpler formula.`
    : tangled.of.length > 0
      ? `The data cannot tell ${quote(names[tangled.redundant])} apart from ${quoteList(tangled.of.map((index) => names[index]))}. Remove a parameter, or try other starting values.`
      : `At ${ended}, ${quote(names[tangled.redundant])} makes no difference to the curve. Try other starting values.`;
  const cause = needs ? `For the ${title}, ${quote(y.name)} must ${needs}. Try another model, or a wider range of ${quote(x.name)}.` : own;
  return new Problem("not-converged", `The fit did not converge. ${cause}`, {
    remedies: [{ label: "Compare curves", add: { type: "curve", x: x.name, y: y.name } }],
  });
}

export async function compute(all: Table, options: Options, cores: Cores): Promise<NonlinearOutcome> {
  const pairs = selectPairs(all, options);
  const { leftOut, table, x, y } = pairs;
  const model = modelOf(options, pairs);
  const [n, df] = [table.rowCount, table.rowCount - model.names.length];
  requireRows(n, model.names.length, "Add rows, or choose a simpler model.");
  const points = { x: x.values, y: y.values };
  const { curve, start, reported } = model.begin(points);
  const fit = await fitNonlinear(curve, points, start, cores);
  if ("reached" in fit) {
    model.requireValues?.();
    throw unconvergedProblem(model, fit, pairs);
  }

  const missed = fit.exact ? 0 : fit.residualNorm;
  const sigma = missed / Math.sqrt(df);
  const reach = studentT(df).upperQuantile((1 - options.confidence) / 2);
  const around = (centre: number, se: number): Interval => [centre - reach * se, centre + reach * se];
  const estimated = ({ estimate, direction }: Linear): Estimated => {
    const se = sigma * norm(direction);
    return { estimate, se, ci: around(estimate, se) };
  };
  const linears = reported?.(fit.parameters) ?? fit.parameters;
  const parameters = linears.map(estimated).map(({ estimate, se, ci }, index) => {
    const name = model.names[index];
    const isLogged = name === model.midpoint && estimate > 0;
    return { name, estimate, se, ci: isLogged ? (around(Math.log(estimate), se / estimate).map(Math.exp) as Interval) : ci };
  });
  if (model.leading === "rate" && model.needs && !Number.isFinite(parameters[0].se)) {
    throw new Problem(
      "out-of-range",
      `The curve starts where ${quote(x.name)} is 0, which is too far from the data for its value there to be held. Derive the time since the first row, and use that.`,
    );
  }
  const predict = (at: number): Prediction => {
    const { estimate, se, ci } = estimated(fit.at(at));
    return Number.isFinite(estimate + se) ? { fit: estimate, ci, pi: around(estimate, Math.hypot(se, sigma)) } : {};
  };
  const values: Values = {
    n,
    parameters,
    rss: missed ** 2,
    sigma,
    df,
    r2: 1 - (missed / moments(y.values).sd) ** 2 / (n - 1),
    quantities:
      options.quantities && quantitiesOf(options.quantities, new Map(linears.map((each, index) => [model.names[index], each])), estimated),
    predictions: options.predict
      ?.map((given) => typedNumber(x, given))
      .map((at) => ({ at, ...predict(at), extrapolated: isOutside(x, at) })),
  };
  const { estimate, ci } = parameters[model.names.indexOf(model.leading)];
  return {
    values,
    detail: { table, x, y, model, fit, predict },
    leftOut,
    headline: { label: `${model.leading} for ${y.name}`, n, estimate, ci },
  };
}
