import type { Cores } from "../base/cores";
import { type LeastSquares, leastSquares } from "./least-squares";
import { type Basis, basisOf, contrastsOf, type LinearModel, withOutcome } from "./linear/basis";
import { combineRows } from "./linear/block";
import { addMultiple, zeros } from "./linear/double-double";
import { type Estimates, estimatesOf } from "./linear/estimates";
import { type Collinearity, collinearityOf, factorize } from "./linear/factorization";

const MOST_STEPS = 100;
const SETTLED = 1e-8;
/** Keeps the working residual of a row that is fitted as all but certain within range. */
const LEAST_WEIGHT = 1e-200;
const UNSCALED = { centre: 0, scale: 1 };

export interface Logistic extends Estimates {
  /** Each row's fitted log odds. */
  logOdds: Float64Array;
  deviance: number;
  nullDeviance: number;
}

/** The likelihood has no maximum: it rises for ever along some mixture of these columns. */
export interface Separation {
  separating: number[];
}

/** What a step of iteratively reweighted least squares needs of each row. */
interface Rows {
  y: Float64Array;
  logOdds: Float64Array;
  roots: Float64Array;
  working: Float64Array;
}

export function probabilityOf(logOdds: number): number {
  return 1 / (1 + Math.exp(-logOdds));
}

/** Adds a share of `change` to the log odds, brings the rows up to date, and gives the deviance. */
function advance({ y, logOdds, roots, working }: Rows, change: Float64Array, share: number): number {
  let total = 0;
  // Each factor is at most 2, so one logarithm serves 512 rows.
  for (let start = 0; start < y.length; start += 512) {
    let product = 1;
    let wrong = 0;
    for (let i = start, end = Math.min(y.length, start + 512); i < end; i++) {
      const sign = 2 * y[i] - 1;
      const margin = sign * (logOdds[i] += share * change[i]);
      const size = Math.abs(margin);
      const odds = Math.exp(-size) + LEAST_WEIGHT;
      product *= 1 + odds;
      wrong += size - margin;
      roots[i] = Math.sqrt(odds) / (1 + odds);
      working[i] = (sign * (1 + odds)) / (margin < 0 ? odds : 1);
    }
    total += 2 * Math.log(product) + wrong;
  }
  return total;
}

/** How far a step moves the rows towards their outcomes and away from them, and whether every row is already on its own side. */
function measure({ y, logOdds }: Rows, change: Float64Array): { towards: number; away: number; relative: number; sorted: boolean } {
  let towards = 0;
  let away = 0;
  let relative = 0;
  let least = Infinity;
  for (let i = 0; i < y.length; i++) {
    const sign = 2 * y[i] - 1;
    const move = sign * change[i];
    if (move > towards) towards = move;
    if (-move > away) away = -move;
    if (sign * logOdds[i] < least) least = sign * logOdds[i];
    if (Math.abs(move) > relative * (1 + Math.abs(logOdds[i]))) relative = Math.abs(move) / (1 + Math.abs(logOdds[i]));
  }
  return { towards, away, relative, sorted: least > 1e-6 };
}

function separationAlong({ size }: Basis, direction: Float64Array): Separation {
  const largest = Math.max(...direction.map(Math.abs));
  return { separating: [...Array(size).keys()].filter((column) => Math.abs(direction[column]) > 1e-4 * largest) };
}

/**
 * Maximum likelihood by Newton's method, halving any step that overshoots. The model must have an intercept, and y both 0s and 1s.
 * A direction that takes no row away from its outcome proves separation (Albert and Anderson 1984).
 */
export async function logistic(model: LinearModel, y: Float64Array, cores: Cores): Promise<Logistic | Collinearity | Separation> {
  const basis = basisOf(model);
  const [logOdds, roots, working, change] = [0, 1, 2, 3].map(() => new Float64Array(y.length));
  const rows = { y, logOdds, roots, working };
  const whole = withOutcome(basis, { values: working, ...UNSCALED });
  let hits = 0;
  for (let i = 0; i < y.length; i++) hits += y[i];
  const solved = zeros(basis.size, true);
  solved.high[0] = Math.log(hits / (y.length - hits));
  const nullDeviance = advance(rows, change.fill(solved.high[0]), 1);
  let deviance = nullDeviance;
  let direction = solved.high;
  for (let taken = 0; taken < MOST_STEPS; taken++) {
    await cores.breathe();
    const factorization = factorize(whole, roots);
    const collinearity = taken === 0 && collinearityOf(factorization, basis);
    if (collinearity) return collinearity;
    if (factorization.rank < basis.size) break;
    const step = factorization.solve();
    direction = step.high;
    const { towards, away, relative, sorted } = measure(rows, combineRows(basis, step, change));
    if (sorted) return separationAlong(basis, solved.high);
    if (towards > 0.5 && away < 1e-10 * towards) break;
    if (relative < SETTLED) {
      addMultiple({ high: solved.high }, step, [1, 0], basis.size);
      addMultiple({ high: logOdds }, { high: change }, [1, 0], y.length);
      return { ...estimatesOf(basis, contrastsOf(model, basis), factorization, solved, UNSCALED), logOdds, deviance, nullDeviance };
    }
    let share = 1;
    let next = advance(rows, change, share);
    while (next > deviance * (1 + 1e-10) && share > 1e-9) next = advance(rows, change, -(share /= 2));
    addMultiple({ high: solved.high }, step, [share, 0], basis.size);
    deviance = next;
  }
  return separationAlong(basis, direction);
}

/** The weighted linear fit that is equivalent at the maximum, for its leverages and Pearson residuals (Pregibon 1981). */
export function linearized(model: LinearModel, y: Float64Array, { logOdds }: Logistic): LeastSquares | Collinearity {
  const [weights, working] = [new Float64Array(y.length), new Float64Array(y.length)];
  advance({ y, logOdds, roots: weights, working }, logOdds, 0);
  for (let i = 0; i < y.length; i++) {
    weights[i] *= weights[i];
    working[i] += logOdds[i];
  }
  return leastSquares(model, working, weights);
}
