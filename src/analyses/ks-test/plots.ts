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
  const onRight = at - Math.min(...ends) < Math.max(...ends) - at;
  return chart(
    {
      alt: `The cumulative distributions of ${samplesPhrase(selection)}. The widest gap is ${tip}.`,
      note: "The bar marks the widest gap.",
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
        [{ x: at, y: onRight ? Math.min(...shares) : Math.max(...shares), text }],
        onRight ? { align: "left", dx: 7, dy: Math.min(...shares) < 0.08 ? -9 : 10 } : { align: "right", dx: -7, dy: -9 },
      ),
    ],
  );
}
