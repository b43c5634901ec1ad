import { chiSquare } from "./distributions/gamma";
import { dot, type LeastSquares } from "./least-squares";

export interface Diagnostics {
  /** Each residual over its own standard error. */
  standardized: Float64Array;
  cooksDistances: Float64Array;
  maxCooksD: number;
  /** Left out when some row has a parameter to itself, so that it cannot be predicted without it. */
  looRmse?: number;
  durbinWatson: number;
  breuschPaganP: number;
}

/** Everything here is linear in the rows. `sigma` is the residual SD, and must not be 0. */
export function diagnose(fit: LeastSquares, sigma: number): Diagnostics {
  const { leverages } = fit;
  const [n, parameters] = [leverages.length, fit.coefficients.length];
  const residuals = fit.residuals.map((residual) => residual / sigma);
  const [standardized, cooksDistances] = [new Float64Array(n), new Float64Array(n)];
  let [maxCooksD, press, steps, alone] = [0, 0, 0, false];
  for (let i = 0; i < n; i++) {
    if (i > 0) steps += (residuals[i] - residuals[i - 1]) ** 2;
    const freedom = 1 - leverages[i];
    if (freedom < 1e-10) {
      alone = true;
      continue;
    }
    standardized[i] = residuals[i] / Math.sqrt(freedom);
    cooksDistances[i] = (standardized[i] * standardized[i] * leverages[i]) / (freedom * parameters);
    if (cooksDistances[i] > maxCooksD) maxCooksD = cooksDistances[i];
    press += (residuals[i] / freedom) ** 2;
  }
  // Koenker (1981): n R² of the squared residuals on the predictors.
  const spreadStatistic = n * fit.rSquaredOf(residuals.map((residual) => residual * residual));
  return {
    standardized,
    cooksDistances,
    maxCooksD,
    looRmse: alone ? undefined : sigma * Math.sqrt(press / n),
    durbinWatson: steps / dot(residuals, residuals),
    breuschPaganP: chiSquare(parameters - 1).above(spreadStatistic),
  };
}
