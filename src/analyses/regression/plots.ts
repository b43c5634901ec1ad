import type { Format } from "../../report/format";
import { chart, type Plot } from "../../report/plot/chart";
import { line, points } from "../../report/plot/layers";
import { noteOf } from "../../report/plot/thin";
import { norm } from "../../stats/linear/double-double";
import { generate } from "../../stats/describe";
import { fittedValues, type Influence } from "../../stats/regression-diagnostics";
import { grid } from "../../stats/shape";
import { designPlot, drawable } from "../shared/model/plots";
import { axisOf, bandsNote, type Fitted, residualPlot } from "../shared/plots/fitted";
import { forestPlot } from "../shared/plots/forest";
import { scatter } from "../shared/plots/scatter";
import { titleOf } from "../shared/select/samples";
import type { Prediction, RegressionOutcome } from "./values";

export function fitPlot({ values, detail }: RegressionOutcome, confidence: number, format: Format): Plot {
  const { design, y, table, fit } = detail;
  const drawn = drawable(design);
  if (!drawn) {
    const rows = values.coefficients.slice(Number(design.intercept)).map(({ term, estimate, ci }) => ({ name: term, estimate, ci }));
    const note = noteOf(
      `Bars are ${format.level(confidence)}s.`,
      design.model.variables.length > 0 && "Each coefficient is per unit of its own predictor, so their sizes are not comparable.",
    );
    return forestPlot({ axis: `Coefficient for ${titleOf(y)}`, rows, reference: 0, note }, format);
  }
  // Under weights or uneven spread, no one band suits every new observation.
  const single = !drawn.category && !fit.roots && !detail.predict(design.predictors.map(() => 0)).robustCi;
  const shown = ({ fit: value, ci, robustCi = ci, pi }: Prediction): Fitted => ({ fit: value, ci: robustCi, pi: single ? pi : undefined });
  return designPlot(drawn, {
    design,
    y: axisOf(y),
    outcome: y.values,
    places: table.places,
    note: single ? bandsNote(confidence, format) : `A band is the ${format.level(confidence, "interval")} for the mean.`,
    predict: (point) => shown(detail.predict(point)),
    predictions: values.predictions?.map((prediction) => ({ at: prediction.at, ...shown(prediction) })),
  });
}

export function residualsPlot({ detail: { y, fit, design, table } }: RegressionOutcome): Plot {
  const x = drawable(design)?.numeric.column;
  const axis = x ? axisOf(x) : { ...axisOf(y), title: `Fitted ${titleOf(y)}` };
  return residualPlot(axis, x?.values ?? fittedValues(fit), fit.residuals, table.places, fit.roots ? "Weighted residual" : "Residual");
}

export function influencePlot({ detail: { fit, table } }: RegressionOutcome, { cooksDistance }: Influence): Plot {
  const cooksDistances = generate(table.rowCount, cooksDistance);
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

/** With the other coefficients refitted at each value of one, the sum of squares is a parabola. */
export function slopeSearchPlot({ values, detail: { fit, leading, design } }: RegressionOutcome): Plot {
  const { estimate, direction } = fit.coefficients[leading];
  const error = norm(direction);
  const at = (slope: number): { x: number; y: number } => ({ x: slope, y: fit.residualNorm ** 2 + ((slope - estimate) / error) ** 2 });
  const reach = 4 * values.sigma * error;
  const isSlope = design.terms.length === leading + 1 && leading < 2 && design.model.variables.length === 1;
  const word = isSlope ? "slope" : "coefficient";
  return chart(
    {
      title: `Why this ${word}`,
      alt: `The residual sum of squares for each ${word}, which is least at the fitted one.`,
      note: `Any other ${word} leaves larger squared residuals.`,
      x: { title: isSlope ? "Slope" : `Coefficient of ${design.terms[leading].name}` },
      y: { title: "Residual sum of squares" },
      height: 170,
    },
    [
      line(grid([estimate - reach, estimate + reach], 41).map(at), { tone: "data" }),
      points([at(estimate)], { tone: "accent", opacity: 1 }),
    ],
  );
}
