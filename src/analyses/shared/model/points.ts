import type { Point } from "../../../stats/linear/basis";
import type { Label } from "../options/common";
import { byName, type Design, slotOf } from "./design";
import { isOutside, typedValue } from "./predictors";

/** `values` has a number or the index of a level for each predictor. */
export function pointAt({ predictors, effects }: Design, values: readonly number[]): Point {
  return {
    values: values.filter((_, index) => !predictors[index].levels),
    slots: effects.map(({ codings }) => slotOf(codings, (category) => values[predictors.indexOf(category)])),
  };
}

/** The predictors' values at a point that the user typed, and whether it lies outside the data. */
export function typedPoint({ predictors }: Design, point: Record<string, Label>): { values: number[]; extrapolated: boolean } {
  const given = byName(
    point,
    predictors.map(({ name }) => name),
    "A prediction",
  );
  const values = predictors.map((predictor) => typedValue(predictor, given.get(predictor.name)));
  return { values, extrapolated: predictors.some((predictor, index) => !predictor.levels && isOutside(predictor.column, values[index])) };
}
