import type { Format } from "../../report/format";
import { chart, type Plot } from "../../report/plot/chart";
import { labels, points, rules } from "../../report/plot/layers";
import { extent } from "../../stats/describe";
import { ECDF_AXIS, ecdfLayer } from "../shared/plots/distribution";
import { samplesPhrase } from "../shared/present/wording";
import type { SmirnovOutcome } from "./compute";
import { placeOfGap } from "./sentence";

export function gapPlot(outcome: SmirnovOutcome, format: Format): Plot {
  const {
    values: { at, shares, statistic },
    detail: { selection, ascending },
  } = outcome;
  const text = `D = ${format.number(statistic)}`;
  const tip = `${text} at ${placeOfGap(outcome, format)}`;
  const ends = ascending.flatMap(({ values }) => extent(values));
  // The curves climb to the right, so there is room above them on the left and below them on the right.
  const [low, high] = [Math.min(...shares), Math.max(...shares)];
  const across = (at - Math.min(...ends)) / (Math.max(...ends) - Math.min(...ends));
  const onRight = across < (low < 0.08 ? 0.2 : 0.5);
  return chart(
    {
      alt: `The cumulative distributions of ${samplesPhrase(selection)}. The widest gap is ${tip}.`,
      note: `The bar marks the widest gap, ${text}.`,
      x: { title: selection.measure.title },
      y: ECDF_AXIS,
      series: { names: ascending.map(({ name }) => name), legend: true },
    },
    [
      ecdfLayer(ascending),
      rules([{ x: at, y: shares[0], y2: shares[1], tip }], { size: 2.5 }),
      points(
        shares.map((y) => ({ x: at, y, tip })),
        { tone: "ink", size: 30, opacity: 1 },
      ),
      labels(
        onRight ? (low < 0.08 ? [] : [{ x: at, y: low, text }]) : [{ x: at, y: high, text }],
        onRight ? { align: "left", dx: 7, dy: 10 } : { align: "right", dx: -7, dy: -9 },
      ),
    ],
  );
}
