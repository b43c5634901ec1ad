import type { Cores } from "../base/cores";
import { moments } from "./describe";
import { type Solution, refit } from "./least-squares";
import { norm } from "./linear/double-double";
import type { Collinearity } from "./linear/factorization";
import { Random } from "./random";

/** Which fold each row is held out in. −1 is never. */
export interface Folds {
  of: Int32Array;
  count: number;
}

export interface Validation {
  /** How many rows were predicted without being fitted. */
  n: number;
  rmse: number;
  /** Against the mean of those rows, and negative where that mean predicts them better. Left out where they are all equal. */
  r2?: number;
  /** Those of each fold's fit. */
  coefficients: number[][];
}

function shuffled(values: Int32Array, random: Random): Int32Array {
  for (let i = values.length - 1; i > 0; i--) {
    const other = random.below(i + 1);
    const value = values[i];
    values[i] = values[other];
    values[other] = value;
  }
  return values;
}

export function randomFolds(rows: number, count: number, seed: number): Folds {
  const of = new Int32Array(rows);
  for (let row = 0; row < rows; row++) of[row] = row % count;
  return { of: shuffled(of, new Random(seed, 1)), count };
}

export function randomHoldout(rows: number, heldOut: number, seed: number): Folds {
  return { of: shuffled(new Int32Array(rows).fill(-1, heldOut), new Random(seed, 2)), count: 1 };
}

/** Refits without each fold, and predicts it. `back` takes a fitted value to the scale of `y`. Held-out rows count equally. */
export async function validate(
  fit: Solution,
  folds: Folds,
  y: Float64Array,
  cores: Cores,
  back: (fitted: number) => number = (fitted) => fitted,
): Promise<Validation | Collinearity> {
  const [roots, errors, actual] = [0, 1, 2].map(() => new Float64Array(y.length));
  const coefficients: number[][] = [];
  let n = 0;
  for (let fold = 0; fold < folds.count; fold++) {
    await cores.breathe();
    for (let row = 0; row < y.length; row++) roots[row] = folds.of[row] === fold ? 0 : fit.roots ? fit.roots[row] : 1;
    const trained = refit(fit, roots);
    if ("redundant" in trained) return trained;
    coefficients.push(trained.coefficients);
    for (let row = 0; row < y.length; row++) {
      if (folds.of[row] !== fold) continue;
      errors[n] = y[row] - back(trained.fitted[row]);
      actual[n++] = y[row];
    }
  }
  const [missed, { sd }] = [norm(errors), moments(actual.subarray(0, n))];
  return { n, rmse: missed / Math.sqrt(n), r2: sd > 0 ? 1 - (missed / sd) ** 2 / (n - 1) : undefined, coefficients };
}
