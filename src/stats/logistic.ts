import type { Cores } from "../base/cores";
import { type LeastSquares, leastSquares } from "./least-squares";
import { type Basis, basisOf, contrastsOf, type LinearModel, onRows, withOutcome } from "./linear/basis";
import { combineRows } from "./linear/block";
import { addMultiple, plainDot } from "./linear/double-double";
import { type Estimates, estimatesOf } from "./linear/estimates";
import { type Collinearity, collinearityOf, type Factorization, factorize } from "./linear/factorization";
import { picked, pilotRows } from "./pilot";

const MOST_STEPS = 100;
const PILOT_FROM = 50_000;
/** A step that moves no row's log odds by more than this is the last. The error left is about its square. */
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

interface Maximum {
  solved: Float64Array;
  factorization: Factorization;
  logOdds: Float64Array;
  deviance: number;
}

/**
 * Newton's method, halving any step that overshoots. It starts from `start` if that has less than the null deviance.
 * A direction that takes no row away from its outcome proves separation (Albert and Anderson 1984).
 */
async function climb(
  basis: Basis,
  y: Float64Array,
  start: Float64Array | undefined,
  cores: Cores,
): Promise<Maximum | Collinearity | Separation> {
  const [logOdds, roots, working, change] = [0, 1, 2, 3].map(() => new Float64Array(y.length));
  const rows = { y, logOdds, roots, working };
  const whole = withOutcome(basis, { values: working, ...UNSCALED });
  const { intercept, nullDeviance } = nullFit(y);
  const solved = { high: start?.slice() ?? new Float64Array(basis.size).fill(intercept, 0, 1) };
  let deviance = advance(rows, combineRows(basis, solved, change), 1);
  if (start && !(deviance < nullDeviance)) return climb(basis, y, undefined, cores);
  let direction: Float64Array = solved.high;
  for (let taken = 0; taken < MOST_STEPS; taken++) {
    await cores.breathe();
    const factorization = factorize(whole, roots);
    const collinearity = taken === 0 && !start && collinearityOf(factorization, basis);
    if (collinearity) return collinearity;
    if (factorization.rank < basis.size) break;
    const step = factorization.solve();
    direction = step.high;
    const { towards, away, relative, sorted } = measure(rows, combineRows(basis, step, change));
    if (sorted) return separationAlong(basis, solved.high);
    if (towards > 0.5 && away < 1e-10 * towards) break;
    if (relative < SETTLED) {
      addMultiple(solved, step, [1, 0], basis.size);
      addMultiple({ high: logOdds }, { high: change }, [1, 0], y.length);
      return { solved: solved.high, factorization, logOdds, deviance };
    }
    let share = 1;
    let next = advance(rows, change, share);
    while (next > deviance * (1 + 1e-10) && share > 1e-9) next = advance(rows, change, -(share /= 2));
    addMultiple(solved, step, [share, 0], basis.size);
    deviance = next;
  }
  // Only the search from the intercept alone is trusted to fail.
  return start ? climb(basis, y, undefined, cores) : separationAlong(basis, direction);
}

function nullFit(y: Float64Array): { intercept: number; nullDeviance: number } {
  const hits = plainDot(y, y);
  const share = hits / y.length;
  return {
    intercept: Math.log(hits / (y.length - hits)),
    nullDeviance: -2 * (hits * Math.log(share) + (y.length - hits) * Math.log1p(-share)),
  };
}

/** On many rows, the fit to a few of them saves the first steps. */
async function pilotStart(basis: Basis, y: Float64Array, cores: Cores): Promise<Float64Array | undefined> {
  if (y.length < PILOT_FROM) return undefined;
  const rows = pilotRows(y.length, Math.floor(y.length / 25));
  const outcomes = picked(y, rows, new Float64Array(rows.length));
  const pilot = Number.isFinite(nullFit(outcomes).intercept) && (await climb(onRows(basis, rows), outcomes, undefined, cores));
  return pilot && "solved" in pilot ? pilot.solved : undefined;
}

/** Maximum likelihood. The model must have an intercept, and y both 0s and 1s. */
export async function logistic(model: LinearModel, y: Float64Array, cores: Cores): Promise<Logistic | Collinearity | Separation> {
  const basis = basisOf(model);
  const result = await climb(basis, y, await pilotStart(basis, y, cores), cores);
  if (!("solved" in result)) return result;
  const { solved, factorization, logOdds, deviance } = result;
  const estimates = estimatesOf(
    basis,
    contrastsOf(model, basis),
    factorization,
    { high: solved, low: new Float64Array(basis.size) },
    UNSCALED,
  );
  return { ...estimates, logOdds, deviance, nullDeviance: nullFit(y).nullDeviance };
}

/** The weighted linear fit that is equivalent at the maximum, for its leverages and Pearson residuals (Pregibon 1981). */
export function linearized(model: LinearModel, y: Float64Array, { logOdds }: Logistic): LeastSquares | Collinearity {
  const [roots, working] = [new Float64Array(y.length), new Float64Array(y.length)];
  advance({ y, logOdds, roots, working }, logOdds, 0);
  addMultiple({ high: working }, { high: logOdds }, [1, 0], y.length);
  return leastSquares(model, working, roots);
}
