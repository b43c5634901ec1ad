import type { Format } from "../../../report/format";
import { chart, type Plot } from "../../../report/plot/chart";
import { band, labels, line, rules } from "../../../report/plot/layers";
import type { Interval } from "../../../stats/describe";
import type { Alternative, Distribution } from "../../../stats/distributions/distribution";
import { grid } from "../../../stats/shape";

export interface NullTest {
  /** The statistic's symbol: "t". */
  symbol: string;
  distribution: Distribution;
  statistic: number;
  p: number;
  alternative: Alternative;
}

/** A symmetric null distribution, with the area that is the p-value shaded. */
export function nullDensityPlot({ symbol, distribution, statistic, p, alternative }: NullTest, format: Format): Plot {
  const reach = Math.min(12, Math.max(4, 1.2 * Math.abs(statistic)));
  const size = Math.abs(statistic);
  const tails: Interval[] =
    alternative === "two-sided"
      ? [
          [-reach, -size],
          [size, reach],
        ]
      : alternative === "less"
        ? [[-reach, Math.min(reach, statistic)]]
        : [[Math.max(-reach, statistic), reach]];
  const curve = (span: Interval): { x: number; y: number }[] => grid(span, 120).map((x) => ({ x, y: distribution.density(x) }));
  const marked = Math.max(-reach, Math.min(reach, statistic));
  const text = `${symbol} = ${format.number(statistic)}${size > reach ? ", off the scale" : ""}`;
  return chart(
    {
      title: "Where the p-value comes from",
      alt: `The distribution of ${symbol} if there were no effect, with the observed ${text} marked.`,
      note: `If there were no effect, ${symbol} would fall in the shaded area this often: ${format.pClause(p)}.${p < 0.002 ? " The area is too thin to see." : ""}`,
      x: { title: symbol, domain: [-reach, reach] },
      y: { title: "Density", domain: [0, 1.15 * distribution.density(0)], bare: true },
      height: 160,
    },
    [
      ...tails
        .filter(([low, high]) => low < high)
        .map((tail) =>
          band(
            curve(tail).map((point) => ({ ...point, y2: 0 })),
            { opacity: 0.55 },
          ),
        ),
      line(curve([-reach, reach]), { tone: "data" }),
      rules([{ x: marked }], { tone: "accent" }),
      labels([{ x: marked, text }], { align: marked > 0 ? "right" : "left", dx: marked > 0 ? -5 : 5 }),
    ],
  );
}
