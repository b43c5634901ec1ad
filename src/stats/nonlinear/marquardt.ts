import type { Cores } from "../../base/cores";
import type { Factorized } from "../least-squares";
import { additive, basisOf, scaled, withOutcome } from "../linear/basis";
import { add, copyOf, entry, norm, setEntry } from "../linear/double-double";
import { Factorization, factorize } from "../linear/factorization";

/** Writes a curve's value at each x, and its derivative by each parameter. */
export type Curve = (parameters: readonly number[], x: Float64Array, values: Float64Array, gradient: Float64Array[]) => void;

export interface Points {
  x: Float64Array;
  y: Float64Array;
}

export interface Descent {
  parameters: number[];
  /** Those at `parameters`, if it converged. */
  residuals: Float64Array;
  gradient: Float64Array[];
  converged: boolean;
  /** Of the gradient and the residuals, where the last step left it at hand. */
  factorized?: Factorized;
}

/** Converged once a full step would take up this share of the residuals' length (Bates and Watts 1981). */
const OFFSET = 1e-10;
/** Below this share the sum of squares barely changes, and only a few more steps are tried. */
const NEAR = 1e-6;
const MOST_NEAR_STEPS = 30;

function subtractFrom(y: Float64Array, values: Float64Array): void {
  for (let i = 0; i < y.length; i++) values[i] = y[i] - values[i];
}

/**
 * Levenberg-Marquardt. A parameter's step is damped by the greatest length that its column has had (Moré 1978),
 * or if `relative`, by its own size, which stops it from leaping to where it no longer matters.
 */
export async function descend(
  curve: Curve,
  { x, y }: Points,
  start: readonly number[],
  { steps, damping: firstDamping, relative = false }: { steps: number; damping: number; relative?: boolean },
  cores: Cores,
): Promise<Descent> {
  const residuals = new Float64Array(y.length);
  const gradient = start.map(() => new Float64Array(y.length));
  const evaluate = (at: readonly number[]): number => {
    curve(at, x, residuals, gradient);
    subtractFrom(y, residuals);
    return norm(residuals);
  };
  const rounding = 2 * Number.EPSILON * norm(y);
  // On a million rows this leaves the parameters within 0.0001 standard errors.
  const tolerance = OFFSET * Math.max(1, Math.min(1000, y.length / 1000));
  let parameters = [...start];
  let length = evaluate(parameters);
  let [damping, nearSteps, stalls] = [firstDamping, 0, 0];
  const longest = start.map(() => 0);
  const result = (converged: boolean): Descent => ({ parameters, residuals, gradient, converged });

  for (let taken = 0; taken < steps && stalls < 2 * MOST_NEAR_STEPS && Number.isFinite(length); taken++) {
    await cores.breathe();
    const basis = basisOf(additive(gradient, false));
    const outcome = scaled(residuals, false);
    const undamped = factorize(withOutcome(basis, outcome));
    const offset = undamped.rank === basis.size ? norm(undamped.whiten()) * outcome.scale : Infinity;
    if (offset <= tolerance * length + rounding || (offset <= NEAR * length && ++nearSteps > MOST_NEAR_STEPS))
      return { ...result(true), factorized: { basis, outcome, factorization: undamped } };

    const scales = basis.variables.map(({ scale }) => scale);
    scales.forEach((scale, column) => (longest[column] = Math.max(longest[column], undamped.lengthOf(column) * scale)));
    const stiffness = scales.map(
      (scale, column) => ((relative && parameters[column] !== 0 ? length / parameters[column] : longest[column] || 1) / scale) ** 2,
    );
    for (let growth = 2; ; damping = Math.max(damping, 1e-6) * growth, growth *= 2) {
      if (damping > 1e30) return result(evaluate(parameters) * NEAR >= offset);
      const gram = undamped.gram.map((row) => copyOf(row, undamped.precise));
      stiffness.forEach((each, at) => setEntry(gram[at], at, add(entry(gram[at], at), [Math.min(1e200, damping * each), 0])));
      const damped = new Factorization(gram, basis.size);
      if (damped.rank < basis.size) continue;
      const step = damped.solve().high;
      const trial = parameters.map((value, column) => value + (step[column] * outcome.scale) / scales[column]);
      const next = evaluate(trial);
      if (!(next <= length * (1 + 1e-13) + rounding)) continue;
      stalls = next < length * (1 - 1e-12) ? 0 : stalls + 1;
      // The damping follows how much of the promised fall came about (Nielsen 1999), while rounding lets that be seen.
      const promised = step.reduce((total, size, at) => total + size * (gram[basis.size].high[at] + damping * stiffness[at] * size), 0);
      const gain = (((length - next) / outcome.scale) * ((length + next) / outcome.scale)) / promised;
      if (offset > NEAR * length) damping = gain < 0.25 ? Math.max(2 * damping, 1e-6) : damping * Math.max(0.2, 1 - (2 * gain - 1) ** 3);
      [parameters, length] = [trial, next];
      break;
    }
  }
  return result(false);
}
