import { type Basis, basisOf, contrastsOf, type LinearModel, scaled, type Scaled, withOutcome } from "./linear/basis";
import { Block, combineRows } from "./linear/block";
import { negate, entry, norm, plainDot, setEntry, type Vector, zeros } from "./linear/double-double";
import { type Estimates, estimatesOf, ownCoefficients } from "./linear/estimates";
import { type Collinearity, collinearityOf, type Factorization, factorize } from "./linear/factorization";
import { leverageWriter } from "./linear/leverage";

/** Rounding may cost a coefficient this share of itself before the fit is redone in double-double. */
const OF_ITSELF = 1e-13;
/** On many rows that is slow, and a coefficient near zero is spared it if rounding is this small beside its standard error. */
const OF_ITS_ERROR = 1e-8;
const MANY_ROWS = 10_000;

/** A fit before any row has been compared with it. */
export interface Solution extends Estimates {
  basis: Basis;
  contrasts: Vector[];
  outcome: Scaled;
  factorization: Factorization;
  /** The square roots of the weights. */
  roots?: Float64Array;
  /** The coefficients of the basis. */
  solved: Vector;
}

export type Factorized = Pick<Solution, "basis" | "outcome" | "factorization">;

export interface LeastSquares extends Solution {
  /** Each is multiplied by the root of its weight. */
  residuals: Float64Array;
  leverages: Float64Array;
  /** The square roots of the residual and of the explained sums of squares. Without an intercept, the latter is measured from zero. */
  residualNorm: number;
  explainedNorm: number;
  exact: boolean;
}

/** Bounds each coefficient's rounding error by the first-order perturbation of the normal equations. */
function accurate(plain: Factorization, basis: Basis, contrasts: readonly Vector[], outcome: Scaled): boolean {
  const solved = plain.solve().high;
  const lengths = solved.map((_, column) => plain.lengthOf(column));
  const scaledNorm = (weights: Float64Array): number => norm(weights.map((weight, column) => weight * lengths[column]));
  const condition = norm(Float64Array.from(plain.orthonormal, scaledNorm));
  const total = plain.lengthOf(basis.size);
  const rounding = Number.EPSILON * condition * (total + scaledNorm(solved));
  const sigma = Math.sqrt((total ** 2 - norm(plain.whiten()) ** 2) / basis.rows);
  if (basis.rows > MANY_ROWS && rounding < OF_ITS_ERROR * sigma) return true;
  return contrasts.every((contrast, column) => {
    const value = plainDot(contrast.high, solved) + (column === 0 ? outcome.centre / outcome.scale : 0);
    return rounding * norm(plain.whiten(contrast)) < OF_ITSELF * Math.abs(value);
  });
}

function rescale(values: Float64Array, scale: number): void {
  for (let i = 0; i < values.length; i++) values[i] *= scale;
}

/**
 * Solves the normal equations of the centred and scaled columns, which takes one pass through the rows.
 * They square the condition number, so where that would show, the pass is repeated with twice the digits.
 * `roots` are the square roots of any weights. `known` is the factorization of these very columns, if it has been made.
 */
export function solve(model: LinearModel, y: Float64Array, roots?: Float64Array, known?: Factorized): Solution | Collinearity {
  const basis = known?.basis ?? basisOf(model);
  const outcome = known?.outcome ?? scaled(y, basis.intercept);
  const contrasts = contrastsOf(model, basis);
  const factorization = factorize(
    withOutcome(basis, outcome),
    roots,
    (plain) => accurate(plain, basis, contrasts, outcome),
    known?.factorization,
  );
  const collinearity = collinearityOf(factorization, basis);
  if (collinearity) return collinearity;
  const solved = factorization.solve();
  return { ...estimatesOf(basis, contrasts, factorization, solved, outcome), basis, contrasts, outcome, factorization, roots, solved };
}

/** Hands over the residuals and leverages of one block of rows at a time, in lists that are used again for the next. */
export function walkRows(
  { basis, outcome, factorization, roots, solved }: Solution,
  visit: (start: number, residuals: Float64Array, leverages: Float64Array) => void,
): void {
  const [{ size }, { precise }] = [basis, factorization];
  const toResidual = zeros(size + 1, precise);
  for (let column = 0; column <= size; column++) setEntry(toResidual, column, column < size ? negate(entry(solved, column)) : [1, 0]);
  const block = new Block(withOutcome(basis, outcome), precise, roots);
  const [part, leverages, addLeverages] = [
    zeros(block.capacity, precise),
    new Float64Array(block.capacity),
    leverageWriter(block, factorization),
  ];
  while (block.next()) {
    block.combine(toResidual, part);
    rescale(part.high, outcome.scale);
    addLeverages(leverages.fill(0));
    visit(block.start, part.high.subarray(0, block.length), leverages.subarray(0, block.length));
  }
}

function explainedNormOf({ basis, factorization, outcome }: Solution): number {
  return norm(factorization.whiten().subarray(Number(basis.intercept))) * outcome.scale;
}

/** Whether residuals of this length are no more than the rounding of the outcome. */
export function isExact(solution: Solution, residualNorm: number): boolean {
  const { outcome, factorization } = solution;
  return residualNorm <= 1e-14 * explainedNormOf(solution) + Number.EPSILON * Math.abs(outcome.centre) * factorization.lengthOf(0);
}

export function withRows(solution: Solution): LeastSquares {
  const [residuals, leverages] = [new Float64Array(solution.basis.rows), new Float64Array(solution.basis.rows)];
  walkRows(solution, (start, someResiduals, someLeverages) => {
    residuals.set(someResiduals, start);
    leverages.set(someLeverages, start);
  });
  const residualNorm = norm(residuals);
  return {
    ...solution,
    residuals,
    leverages,
    residualNorm,
    explainedNorm: explainedNormOf(solution),
    exact: isExact(solution, residualNorm),
  };
}

export function leastSquares(model: LinearModel, y: Float64Array, roots?: Float64Array): LeastSquares | Collinearity {
  const solution = solve(model, y, roots);
  return "redundant" in solution ? solution : withRows(solution);
}

/** The same model under other roots of weights, which may be 0: its coefficients, and its fitted value for every row. */
export function refit(fit: Solution, roots: Float64Array): { coefficients: number[]; fitted: Float64Array } | Collinearity {
  const { basis, outcome, contrasts } = fit;
  const factorization = factorize(withOutcome(basis, outcome), roots);
  if (factorization.rank < basis.size) return factorization.collinearityAt(factorization.rank);
  const solved = factorization.solve();
  const fitted = combineRows(basis, solved);
  for (let row = 0; row < fitted.length; row++) fitted[row] = outcome.centre + outcome.scale * fitted[row];
  return { coefficients: ownCoefficients(basis, contrasts, solved, outcome), fitted };
}
