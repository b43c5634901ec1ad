import { Problem } from "../../../base/problem";
import { plural } from "../../../base/words";
import { type Folds, randomFolds, randomHoldout } from "../../../stats/validation";

/** How well some rows were predicted. */
export interface Score {
  n: number;
  r2?: number;
  rmse: number;
}

/** The random divisions of the rows that the options ask for. */
export function divisionsOf(
  rows: number,
  { holdout, folds, seed }: { holdout?: number; folds?: number; seed: number },
): { holdout?: Folds; crossValidation?: Folds } {
  const heldOut = Math.round((holdout ?? 0) * rows);
  if (holdout !== undefined && (heldOut < 2 || rows - heldOut < 2)) {
    throw new Problem(
      "too-few-rows",
      `Holding out ${holdout} of ${plural(rows, "row")} leaves fewer than 2 to ${heldOut < 2 ? "test" : "fit"}. Change the share (holdout).`,
    );
  }
  if (folds !== undefined && folds > rows)
    throw new Problem("too-few-rows", `There are ${folds} folds and only ${plural(rows, "row")}. Use fewer folds.`);
  return {
    holdout: holdout === undefined ? undefined : randomHoldout(rows, heldOut, seed),
    crossValidation: folds === undefined ? undefined : randomFolds(rows, folds, seed),
  };
}
