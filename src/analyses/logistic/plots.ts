import { count } from "../../base/words";
import { fixed, type Format } from "../../report/format";
import { chart, paddedDomain, type Plot } from "../../report/plot/chart";
import { line, points, rules } from "../../report/plot/layers";
import { noteOf } from "../../report/plot/thin";
import { probabilityOf } from "../../stats/logistic";
import { wilsonInterval } from "../../stats/proportions";
import { stretchesOf } from "../../stats/roc";
import { designPlot, drawable } from "../shared/model/plots";
import { forestPlot } from "../shared/plots/forest";
import type { LogisticOutcome } from "./compute";
import { eventOf } from "./sentence";

export function fitPlot({ values, detail }: LogisticOutcome, confidence: number, format: Format): Plot {
  const { design, outcomes, table, predict } = detail;
  const drawn = drawable(design);
  if (drawn) {
    return designPlot(drawn, {
      design,
      y: { title: `Chance that ${eventOf(detail)}`, percent: true, domain: [-0.05, 1.05] },
      outcome: outcomes,
      places: table.places,
      note: `Each row is a point at 0% or 100%. A band is the ${format.level(confidence, "interval")} for the chance.`,
      predict,
      predictions: values.predictions,
    });
  }
  const terms = values.coefficients.slice(1);
  const note = noteOf(
    `Bars are ${format.level(confidence)}s.`,
    design.model.variables.length > 0 && "Each is per unit of its own predictor, so their sizes are not comparable.",
  );
  // Odds ratios beyond about 1e±13 cannot be labelled legibly.
  if (terms.some(({ ci }) => ci.some((end) => Math.abs(end) > 30))) {
    const rows = terms.map(({ term, estimate, ci }) => ({ name: term, estimate, ci }));
    return forestPlot({ axis: `Log odds ratio that ${eventOf(detail)}`, rows, reference: 0, note }, format);
  }
  const rows = terms.map(({ term, estimate, oddsRatioCi }) => ({ name: term, estimate: Math.exp(estimate), ci: oddsRatioCi }));
  return forestPlot({ axis: `Odds ratio that ${eventOf(detail)}`, rows, reference: 1, log: true, note }, format);
}

function diagonal([low, high]: [number, number]): ReturnType<typeof rules> {
  return rules([{ x: low, y: low, x2: high, y2: high }], { tone: "muted", size: 1, dashed: true });
}

export function rocPlot({ values: { auc }, detail }: LogisticOutcome, format: Format): Plot {
  const scores = detail.scores();
  let [hits, misses] = [0, 0];
  const corners = stretchesOf(scores, 400)
    .toReversed()
    .map((stretch) => ({ x: (misses += stretch.misses) / scores.misses.length, y: (hits += stretch.hits) / scores.hits.length }));
  return chart(
    {
      title: "ROC curve",
      alt: `The true against the false positive rate, at each threshold. The area under it is ${fixed(auc, format.digits)}.`,
      note: `The area under it is ${fixed(auc, format.digits)}, where guessing gives 0.5. It is measured on the rows fitted, so new rows will do a little worse.`,
      x: { title: "False positive rate", percent: true, domain: [-0.01, 1.01] },
      y: { title: "True positive rate", percent: true, domain: [-0.02, 1.02] },
    },
    [diagonal([0, 1]), line([{ x: 0, y: 0 }, ...corners])],
  );
}

export function calibrationPlot({ values: { n }, detail: { scores } }: LogisticOutcome, confidence: number, format: Format): Plot {
  const groups = stretchesOf(scores(), Math.max(2, Math.min(10, Math.floor(n / 15))), probabilityOf).map(({ hits, misses, total }) => {
    const rows = hits + misses;
    const tip = `${count(hits)} of ${count(rows)} rows, where ${format.percent(total / rows)} was fitted`;
    return { x: total / rows, y: hits / rows, ci: wilsonInterval({ successes: hits, trials: rows }, confidence), tip };
  });
  const domain = paddedDomain(groups.flatMap(({ x, ci }) => [x, ...ci]));
  return chart(
    {
      title: "Calibration",
      alt: "The observed share of successes against the fitted chance, in groups of rows.",
      note: `Rows are grouped by their fitted chance. If the model is sound, most of the ${format.level(confidence)}s cross the line.`,
      x: { title: "Fitted chance", percent: true, domain },
      y: { title: "Observed share", percent: true, domain },
    },
    [
      diagonal(domain),
      rules(
        groups.map(({ x, ci: [y, y2] }) => ({ x, y, y2 })),
        { tone: "data" },
      ),
      points(
        groups.map(({ x, y, tip }) => ({ x, y, tip })),
        { opacity: 1 },
      ),
    ],
  );
}
