import type { Interval } from "../../stats/describe";
import type { LeastSquares } from "../../stats/least-squares";
import type { Diagnostics } from "../../stats/regression-diagnostics";
import type { NumberColumn } from "../../table/column";
import type { Table } from "../../table/table";
import type { Outcome } from "../analysis";
import type { Design } from "../shared/model/design";
import type { Score } from "../shared/model/held-out";
import type { Vif } from "../shared/model/inflation";
import type { Estimated, Quantity } from "../shared/model/quantities";
import type { Label } from "../shared/options/common";

interface Coefficient extends Estimated {
  term: string;
  statistic?: number;
  p?: number;
}

export interface Prediction {
  fit: number;
  /** For the mean outcome there, from classical errors as in R. */
  ci: Interval;
  /** The same from HC3 or bootstrap errors, where those are chosen. */
  robustCi?: Interval;
  /** For one new observation there, of weight 1. */
  pi: Interval;
}

/** An exact fit has no residuals to test against, and leaves out what depends on them. */
export interface Values extends Partial<Diagnostics> {
  n: number;
  coefficients: Coefficient[];
  r2: number;
  adjustedR2: number;
  sigma: number;
  f?: number;
  df: [number, number];
  p?: number;
  aic?: number;
  vifs?: Vif[];
  /** How many bootstrap resamples could be fitted. */
  resamples?: number;
  holdout?: Score;
  crossValidation?: Score & { folds: number; coefficients: { term: string; mean: number; sd: number; min: number; max: number }[] };
  quantities?: Quantity[];
  predictions?: (Prediction & { at: Record<string, Label>; extrapolated: boolean })[];
}

export interface Detail {
  table: Table;
  y: NumberColumn;
  design: Design;
  fit: LeastSquares;
  /** The index of the coefficient that the answer is about. */
  leading: number;
  /** Takes a value for each predictor. */
  predict(values: readonly number[]): Prediction;
}

export type RegressionOutcome = Outcome<Values, Detail>;
