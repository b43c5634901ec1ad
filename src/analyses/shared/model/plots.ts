import type { Axis } from "../../../report/plot/axis";
import type { Plot } from "../../../report/plot/chart";
import { noteOf } from "../../../report/plot/thin";
import type { Label } from "../options/common";
import { axisOf, type Fitted, fittedCurvesPlot } from "../plots/fitted";
import { scatter } from "../plots/scatter";
import type { Design } from "./design";
import { typedPoint } from "./points";
import { type Category, type Numeric, rangeOf } from "./predictors";

const MOST_CURVES = 6;

export interface Drawable {
  numeric: Numeric;
  category?: Category;
}

/** A design can be drawn whole if it has one numeric predictor, and at most one category of a few levels. */
export function drawable({ predictors }: Design): Drawable | undefined {
  const numeric = predictors.find((predictor) => !predictor.levels);
  const category = predictors.find(
    (predictor): predictor is Category => predictor.levels !== undefined && predictor.levels.length <= MOST_CURVES,
  );
  return numeric && predictors.length === (category ? 2 : 1) ? { numeric, category } : undefined;
}

interface DesignPlot {
  design: Design;
  y: Axis;
  outcome: Float64Array;
  places: Int32Array;
  note: string;
  /** Takes a value for each predictor. */
  predict(values: number[]): Fitted;
  predictions?: (Fitted & { at: Record<string, Label> })[];
}

/** The data and the fitted curve, or one for each level of the category. */
export function designPlot(
  { numeric, category }: Drawable,
  { design, y, outcome, places, note, predict, predictions = [] }: DesignPlot,
): Plot {
  const { dots, note: thinned } = scatter(
    numeric.column.values,
    outcome,
    places,
    category && ((row) => category.levels[category.indices[row]]),
  );
  const position = design.predictors.indexOf(numeric);
  return fittedCurvesPlot({
    alt: `${y.title} against ${numeric.name}, with the fitted model${category ? ` for each ${category.name}` : ""}.`,
    note: noteOf(note, thinned),
    x: axisOf(numeric.column),
    y,
    series: category && { names: category.levels, legend: category.name },
    dots,
    range: rangeOf(numeric.column),
    curves: (category?.levels ?? [undefined]).map((series, level) => ({
      series,
      at: (x) => predict(design.predictors.map((predictor) => (predictor === numeric ? x : level))),
    })),
    predictions: predictions.map((prediction) => ({ ...prediction, x: typedPoint(design, prediction.at).values[position] })),
  });
}
