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

export interface LeastSquares extends Estimates {
  basis: Basis;
  contrasts: Vector[];
  outcome: Scaled;
  factorization: Factorization;
  /** The square roots of the weights. */
  roots?: Float64Array;
  /** Each is multiplied by the root of its weight. */
  residuals: Float64Array;
  leverages: Float64Array;
  /** The square roots of the residual and of the explained sums of squares. Without an intercept, the latter is measured from zero. */
  residualNorm: number;
  explainedNorm: number;
  /** The residuals are no more than the rounding of the outcome. */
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

function writeScaled(into: Float64Array, start: number, values: Float64Array, length: number, scale: number): void {
  for (let i = 0; i < length; i++) into[start + i] = values[i] * scale;
}

/**
 * Solves the normal equations of the centred and scaled columns, which takes one pass through the rows.
 * They square the condition number, so where that would show, the pass is repeated with twice the digits.
 */
export function leastSquares(model: LinearModel, y: Float64Array, weights?: Float64Array): LeastSquares | Collinearity {
  const basis = basisOf(model);
  const { rows, size, intercept } = basis;
  const outcome = scaled(y, intercept);
  const whole = withOutcome(basis, outcome);
  const roots = weights?.map(Math.sqrt);
  const contrasts = contrastsOf(model, basis);
  const factorization = factorize(whole, roots, (plain) => accurate(plain, basis, contrasts, outcome));
  const collinearity = collinearityOf(factorization, basis);
  if (collinearity) return collinearity;

  const { precise } = factorization;
  const solved = factorization.solve();
  const toResidual = zeros(size + 1, precise);
  for (let column = 0; column <= size; column++) setEntry(toResidual, column, column < size ? negate(entry(solved, column)) : [1, 0]);
  const [residuals, leverages] = [new Float64Array(rows), new Float64Array(rows)];
  const block = new Block(whole, precise, roots);
  const [part, writeLeverages] = [zeros(block.capacity, precise), leverageWriter(block, factorization)];
  while (block.next()) {
    block.combine(toResidual, part);
    writeScaled(residuals, block.start, part.high, block.length, outcome.scale);
    writeLeverages(leverages);
  }
  const residualNorm = norm(residuals);
  const explainedNorm = norm(factorization.whiten().subarray(Number(intercept))) * outcome.scale;
  const exact = residualNorm <= 1e-14 * explainedNorm + Number.EPSILON * Math.abs(outcome.centre) * factorization.lengthOf(0);
  const estimates = estimatesOf(basis, contrasts, factorization, solved, outcome);
  return { ...estimates, basis, contrasts, outcome, factorization, roots, residuals, leverages, residualNorm, explainedNorm, exact };
}

/** The same model under other roots of weights, which may be 0: its coefficients, and its fitted value for every row. */
export function refit(fit: LeastSquares, roots: Float64Array): { coefficients: number[]; fitted: Float64Array } | Collinearity {
  const { basis, outcome, contrasts } = fit;
  const factorization = factorize(withOutcome(basis, outcome), roots);
  if (factorization.rank < basis.size) return factorization.collinearityAt(factorization.rank);
  const solved = factorization.solve();
  const fitted = combineRows(basis, solved);
  for (let row = 0; row < fitted.length; row++) fitted[row] = outcome.centre + outcome.scale * fitted[row];
  return { coefficients: ownCoefficients(basis, contrasts, solved, outcome), fitted };
}
