import type { Cores } from "../../base/cores";
import { type Solution, solve } from "../least-squares";
import { additive } from "../linear/basis";
import { norm } from "../linear/double-double";
import type { Linear } from "../linear/estimates";
import type { Collinearity } from "../linear/factorization";
import { picked, pilotRows } from "../pilot";
import { type Curve, descend, type Descent, type Points } from "./marquardt";

/** With more rows than twice this, the search begins on a sixteenth of them, or this many, and only its last steps use them all. */
const PILOT_ROWS = 4000;

export interface NonlinearFit {
  parameters: Linear[];
  /** The linear fit to the curve's derivatives at the solution. Its residuals are the curve's. */
  tangent: Solution;
  residualNorm: number;
  /** The residuals are no more than rounding. */
  exact: boolean;
  /** Not finite where the curve has no value. */
  at(x: number): Linear;
}

export interface Unconverged {
  reached: number[];
  /** Parameters that the data cannot tell apart where the search ended. */
  tangled?: Collinearity;
}

/** At most `most` of the points. */
export function someOf({ x, y }: Points, most: number): Points {
  if (x.length <= most) return { x, y };
  const rows = pilotRows(x.length, most);
  return { x: picked(x, rows, new Float64Array(most)), y: picked(y, rows, new Float64Array(most)) };
}

async function search(curve: Curve, points: Points, start: readonly number[], cores: Cores): Promise<Descent> {
  const rows = points.x.length;
  if (rows > 2 * PILOT_ROWS) {
    const { converged, parameters } = await search(curve, someOf(points, Math.max(PILOT_ROWS, Math.floor(rows / 16))), start, cores);
    return descend(curve, points, converged ? parameters : start, { steps: 100, damping: converged ? 0 : 1e-3 }, cores);
  }
  const first = await descend(curve, points, start, { steps: 500, damping: 1e-3 }, cores);
  if (first.converged) return first;
  const second = await descend(curve, points, start, { steps: 1000, damping: 1, relative: true }, cores);
  return second.converged ? second : first;
}

/** Least squares for a curve that is not linear in its parameters. */
export async function fitNonlinear(
  curve: Curve,
  points: Points,
  start: readonly number[],
  cores: Cores,
): Promise<NonlinearFit | Unconverged> {
  const { parameters, residuals, gradient, converged, factorized } = await search(curve, points, start, cores);
  if (!converged && !gradient.every((column) => Number.isFinite(norm(column)))) return { reached: parameters };
  const tangent = solve(additive(gradient, false), residuals, undefined, factorized);
  if ("redundant" in tangent) return { reached: parameters, tangled: tangent };
  if (!converged) return { reached: parameters };
  const residualNorm = norm(residuals);
  const [value, slopes] = [new Float64Array(1), parameters.map(() => new Float64Array(1))];
  return {
    parameters: parameters.map((estimate, index) => ({ estimate, direction: tangent.coefficients[index].direction })),
    tangent,
    residualNorm,
    exact: residualNorm <= 16 * Number.EPSILON * norm(points.y),
    at(x) {
      curve(parameters, Float64Array.of(x), value, slopes);
      return {
        estimate: value[0],
        direction: tangent.at({ values: slopes.map(([slope]) => slope), slots: slopes.map(() => 0) }).direction,
      };
    },
  };
}
