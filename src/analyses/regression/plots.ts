import type { Format } from "../../report/format";
import { chart, type Plot } from "../../report/plot/chart";
import { band, line, points, rules } from "../../report/plot/layers";
import { noteOf } from "../../report/plot/thin";
import { moments } from "../../stats/describe";
import type { Diagnostics } from "../../stats/regression-diagnostics";
import { grid } from "../../stats/shape";
import type { NumberColumn } from "../../table/column";
import { designRow } from "../shared/design";
import { forestPlot } from "../shared/plots/forest";
import { scatter } from "../shared/plots/scatter";
import { titleOf } from "../shared/samples";
import type { RegressionOutcome } from "./compute";

/** The predictor of a model with one numeric predictor. */
export function solePredictor({ detail: { design } }: RegressionOutcome): { column: NumberColumn; range: [number, number] } | undefined {
  const [predictor] = design.predictors;
  return design.predictors.length === 1 && !predictor.levels ? predictor : undefined;
}

export function fitPlot(outcome: RegressionOutcome, confidence: number, format: Format): Plot {
  const { values, detail } = outcome;
  const sole = solePredictor(outcome);
  if (!sole) {
    const rows = values.coefficients.slice(1).map(({ term, estimate, ci }) => ({ name: term, estimate, ci }));
    const note = `Bars are ${format.level(confidence)}s. Each coefficient is per unit of its own predictor, so their sizes are not comparable.`;
    return forestPlot({ axis: `Difference in ${titleOf(detail.y)}`, rows, reference: 0, note }, format);
  }
  const { dots, note } = scatter(sole.column.values, detail.y.values, detail.table.places);
  const asked = (values.predictions ?? []).map((prediction) => ({ ...prediction, x: designRow(detail.design, prediction.at).row[0] }));
  const along = (span: [number, number]): ({ x: number } & ReturnType<typeof detail.predict>)[] =>
    grid(span, 50).map((x) => ({ x, ...detail.predict([x]) }));
  const reached = along([Math.min(sole.range[0], ...asked.map(({ x }) => x)), Math.max(sole.range[1], ...asked.map(({ x }) => x))]);
  const level = format.level(confidence, "");
  return chart(
    {
      alt: `${detail.y.name} against ${sole.column.name}, with the fitted line, whose slope is ${format.number(values.coefficients[1].estimate)}.`,
      note: noteOf(
        `The darker band is the ${level}interval for the line, and the lighter one for a new observation.`,
        asked.length > 0 && "Diamonds are predictions.",
        note,
      ),
      x: { title: titleOf(sole.column), dates: sole.column.type === "date" },
      y: { title: titleOf(detail.y) },
      height: 280,
    },
    [
      band(
        reached.map(({ x, pi }) => ({ x, y: pi[0], y2: pi[1] })),
        { opacity: 0.1 },
      ),
      band(
        reached.map(({ x, ci }) => ({ x, y: ci[0], y2: ci[1] })),
        { opacity: 0.25 },
      ),
      points(dots),
      asked.some(({ extrapolated }) => extrapolated) &&
        line(
          reached.map(({ x, fit }) => ({ x, y: fit })),
          { dashed: true, size: 1.5 },
        ),
      line(along(sole.range).map(({ x, fit }) => ({ x, y: fit }))),
      rules(asked.map(({ x, pi }) => ({ x, y: pi[0], y2: pi[1] }))),
      points(
        asked.map(({ x, fit }) => ({ x, y: fit })),
        { tone: "ink", shape: "diamond", size: 110, opacity: 1 },
      ),
    ],
  );
}

export function residualPlot({ detail: { y, fit, table } }: RegressionOutcome): Plot {
  const { dots, note } = scatter(
    y.values.map((value, row) => value - fit.residuals[row]),
    fit.residuals,
    table.places,
  );
  return chart(
    {
      title: "Residuals",
      alt: `The residuals against the fitted values of ${y.name}.`,
      note: noteOf("A sound model leaves an even band around zero, with no curve or funnel.", note),
      x: { title: `Fitted ${titleOf(y)}` },
      y: { title: "Residual" },
      height: 170,
    },
    [rules([{ y: 0 }], { tone: "muted", size: 1, dashed: true }), points(dots)],
  );
}

export function influencePlot({ detail: { fit, table } }: RegressionOutcome, { cooksDistances }: Diagnostics): Plot {
  const { dots, note } = scatter(fit.leverages, cooksDistances, table.places);
  return chart(
    {
      title: "Influence",
      alt: "Each row’s Cook’s distance against its leverage.",
      note: noteOf("The higher a point, the more the fit would change without its row.", note),
      x: { title: "Leverage" },
      y: { title: "Cook’s distance" },
      height: 180,
    },
    [points(dots)],
  );
}

/** With the intercept refitted at each slope, the sum of squares is a parabola. */
export function slopeSearchPlot({ values, detail }: RegressionOutcome, x: NumberColumn): Plot {
  const { estimate, se } = values.coefficients[1];
  const spread = moments(x.values).sd * Math.sqrt(values.n - 1);
  const at = (slope: number): { x: number; y: number } => ({
    x: slope,
    y: detail.fit.residualNorm ** 2 + ((slope - estimate) * spread) ** 2,
  });
  return chart(
    {
      title: "Why this slope",
      alt: "The residual sum of squares for each slope, which is least at the fitted one.",
      note: "Any other slope leaves larger squared residuals.",
      x: { title: "Slope" },
      y: { title: "Residual sum of squares" },
      height: 170,
    },
    [
      line(grid([estimate - 4 * se, estimate + 4 * se], 41).map(at), { tone: "data" }),
      points([at(estimate)], { tone: "accent", opacity: 1 }),
    ],
  );
}
