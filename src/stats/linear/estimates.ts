import { type Basis, type Point, rowAt, type Scaled } from "./basis";
import { add, dot, plainDot, type Vector } from "./double-double";
import type { Factorization } from "./factorization";

/** A linear function of the coefficients. */
export interface Linear {
  estimate: number;
  /** Its weights in whitened coordinates. Their length is its standard error for a residual SD of 1. */
  direction: Float64Array;
}

export interface Estimates {
  /** In the model's own variables and order. */
  coefficients: Linear[];
  at(point: Point): Linear;
}

export type Units = Pick<Scaled, "centre" | "scale">;

/** For each column, a function that undoes the scaling of its coefficient. */
function unscalers({ effects }: Basis): ((value: number) => number)[] {
  return effects.flatMap(({ factors, count }) =>
    new Array(count).fill((value: number) => factors.reduce((rest, of) => rest / of.scale, value)),
  );
}

/** The coefficients of the model's own variables, from those of its basis. */
export function ownCoefficients(basis: Basis, contrasts: readonly Vector[], solved: Vector, outcome: Units): number[] {
  return unscalers(basis).map((unscale, column) => {
    const centre = column === 0 ? outcome.centre / outcome.scale : 0;
    return unscale(add(dot(contrasts[column], solved, basis.size), [centre, 0])[0] * outcome.scale);
  });
}

export function estimatesOf(
  basis: Basis,
  contrasts: readonly Vector[],
  factorization: Factorization,
  solved: Vector,
  outcome: Units,
): Estimates {
  const unscale = unscalers(basis);
  return {
    coefficients: ownCoefficients(basis, contrasts, solved, outcome).map((estimate, column) => ({
      estimate,
      direction: factorization.whiten(contrasts[column]).map(unscale[column]),
    })),
    at(point) {
      const row = rowAt(basis, point);
      return { estimate: outcome.centre + outcome.scale * plainDot(row, solved.high), direction: factorization.whiten({ high: row }) };
    },
  };
}

/** The direction of a weighted sum of some linear functions, all in the same coordinates as `like`. */
export function mixed(like: Linear, parts: readonly Linear[], weights: readonly number[]): Float64Array {
  return like.direction.map((_, axis) => parts.reduce((total, { direction }, index) => total + weights[index] * direction[axis], 0));
}
