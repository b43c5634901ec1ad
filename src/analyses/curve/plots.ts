import { chart, paddedDomain, type Plot } from "../../report/plot/chart";
import { points, rules } from "../../report/plot/layers";
import { noteOf } from "../../report/plot/thin";
import { unlogged } from "../../stats/curves";
import type { Interval } from "../../stats/describe";
import { withRows } from "../../stats/least-squares";
import { grid } from "../../stats/shape";
import { rangeOf } from "../shared/model/predictors";
import { axisOf, fittedCurvesPlot, residualPlot } from "../shared/plots/fitted";
import { scatter } from "../shared/plots/scatter";
import { titleOf } from "../shared/select/samples";
import type { CurveOutcome, Detail, Fitted } from "./compute";
import { SHAPES } from "./shapes";

/** How many times the range of y a curve is followed beyond it, so that a wild one does not flatten the data. */
const FURTHEST = 4;

export function curvesPlot({ detail: { x, y, table, curves, asked, choice } }: CurveOutcome): Plot {
  const { dots, note } = scatter(x.values, y.values, table.places);
  const [low, high] = rangeOf(y);
  const inSight = (value: number): boolean => value > low - FURTHEST * (high - low) && value < high + FURTHEST * (high - low);
  const predictions = curves.flatMap(({ model, at: valueAt }) => asked.map(({ at }) => ({ x: at, fit: valueAt(at), series: model })));
  const reached = [...predictions.map(({ fit }) => fit), ...curves.flatMap(({ at }) => grid(rangeOf(x), 20).map(at))];
  return fittedCurvesPlot({
    alt: `${y.name} against ${x.name}, with the fitted curves: ${curves.map(({ model }) => model).join(", ")}.`,
    note: noteOf(
      choice && curves.length > 1 && `The thick line is the ${choice.best.model} model.`,
      predictions.some(({ fit }) => Number.isFinite(fit) && !inSight(fit)) && "Some predictions lie beyond the plot.",
      note,
    ),
    x: axisOf(x),
    y: { ...axisOf(y), domain: paddedDomain([low, high, ...reached.filter(inSight)]) },
    series: { names: curves.map(({ model }) => model), legend: true },
    dots,
    range: rangeOf(x),
    curves: curves.map((curve) => ({
      series: curve.model,
      faint: choice && curve !== choice.best,
      at: (value) => ({ fit: curve.at(value) }),
    })),
    predictions,
  });
}

/** The data on the axes that make this curve a straight line. */
export function straightenedPlot({ x, y, table }: Detail, { model, at }: Fitted): Plot {
  const { logX, logY } = SHAPES[model];
  const { dots, note } = scatter(x.values, y.values, table.places);
  const scales = logX && logY ? "log scales for both" : `a log scale for ${logX ? x.name : y.name}`;
  return fittedCurvesPlot({
    title: `The ${model} model as a straight line`,
    alt: `${y.name} against ${x.name}, with ${scales}.`,
    note: noteOf(`With ${scales}, the points follow the line if this model suits them.`, note),
    x: { ...axisOf(x), log: logX },
    y: { ...axisOf(y), log: logY },
    height: 170,
    dots,
    range: rangeOf(x),
    curves: [{ at: (value) => ({ fit: at(value) }) }],
    predictions: [],
  });
}

export function curveResidualPlot({ x, y, table }: Detail, { model, fit }: Fitted): Plot {
  const fitted = withRows(fit).residuals;
  const residuals = SHAPES[model].logY ? fitted.map((residual, row) => unlogged(residual, y.values[row])) : fitted;
  return { ...residualPlot(axisOf(x), x.values, residuals, table.places), title: `Residuals of the ${model} model` };
}

export function errorsPlot({ values: { models }, detail: { y } }: CurveOutcome): Plot {
  const bySize = models.toSorted((a, b) => a.parameters.length - b.parameters.length);
  const kinds = Object.entries({
    "Rows fitted": bySize.map(({ rmse }) => rmse),
    "Each row left out": bySize.map(({ looRmse }) => looRmse),
    "Held-out rows": bySize.map(({ holdout }) => holdout?.rmse),
    "Each fold held out": bySize.map(({ crossValidation }) => crossValidation?.rmse),
  }).filter(([, errors]) => errors.some((error) => error !== undefined));
  const dots = kinds.flatMap(([series, errors]) => errors.flatMap((x, row) => (x === undefined ? [] : [{ x, y: row, series }])));
  const spanOf = (errors: number[]): Interval => [Math.min(...errors), Math.max(...errors)];
  const [least, most] = spanOf(dots.map(({ x }) => x));
  const log = least > 0 && most > 20 * least;
  return chart(
    {
      title: "Error on the rows fitted, and on rows left out",
      alt: "Each model’s error on the rows that it was fitted to, and on rows that it was not.",
      note: "More parameters always fit the same rows more closely. A wide gap is overfitting.",
      x: { title: `RMSE of ${titleOf(y)}`, log, domain: log ? undefined : [0, 1.05 * most || 1] },
      y: { title: "", categories: bySize.map(({ model }) => model) },
      series: { names: kinds.map(([name]) => name), legend: true },
    },
    [
      rules(
        bySize.map((_, row) => spanOf(dots.filter((dot) => dot.y === row).map(({ x }) => x))).map(([x, x2], row) => ({ x, x2, y: row })),
        { tone: "muted" },
      ),
      points(dots, { size: 70 }),
    ],
  );
}
