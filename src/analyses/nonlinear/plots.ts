import type { Format } from "../../report/format";
import type { Axis } from "../../report/plot/axis";
import type { Plot } from "../../report/plot/chart";
import { noteOf } from "../../report/plot/thin";
import { rangeOf } from "../shared/model/predictors";
import { axisOf, bandsNote, fittedCurvesPlot } from "../shared/plots/fitted";
import { scatter } from "../shared/plots/scatter";
import type { Detail, NonlinearOutcome } from "./compute";

/** Doses are read on a log scale, unless one of them is 0. */
export function xAxis({ x, model }: Detail): Axis {
  return { ...axisOf(x), log: model.midpoint === "ec50" && rangeOf(x)[0] > 0 };
}

export function fitPlot({ values, detail }: NonlinearOutcome, confidence: number, format: Format): Plot {
  const { x, y, table: rows, model, predict } = detail;
  const { dots, note } = scatter(x.values, y.values, rows.places);
  return fittedCurvesPlot({
    alt: `${y.name} against ${x.name}, with the fitted ${model.title}.`,
    note: noteOf(bandsNote(confidence, format), note),
    x: xAxis(detail),
    y: axisOf(y),
    dots,
    range: rangeOf(x),
    curves: [{ at: predict }],
    predictions: values.predictions?.map(({ at, ...prediction }) => ({ x: at, ...prediction })) ?? [],
  });
}
