import { count } from "../../base/words";
import type { Format } from "../../report/format";
import type { Axis } from "../../report/plot/axis";
import { chart, type Plot } from "../../report/plot/chart";
import { labels, line, points, rects, rules } from "../../report/plot/layers";
import { medianP, sizeFor } from "../../stats/power";
import { Random } from "../../stats/random";
import { grid } from "../../stats/shape";
import type { PowerOutcome } from "./compute";
import type { Options } from "./declaration";

const SIMULATED_STUDIES = 10_000;
const LEAST_P = 1e-8;
const P_BINS = 20;

/** Whole sizes up to well past the study's own, which is among them, and on to a useful power if that is in reach. */
function sizesAround({ values: { n, actualPower }, detail: { design, tested } }: PowerOutcome, alpha: number, most: number): number[] {
  const useful = actualPower < 0.5 ? Math.min(25 * n, sizeFor(design, tested, alpha, 0.9) ?? 0) : 0;
  const last = Math.ceil(Math.max(design.fewest + 8, 2.5 * n, useful));
  // Power changes fastest among the smallest sizes.
  const sizes = grid([0, 1], most).map((share) => Math.round(design.fewest + (last - design.fewest) * share ** 1.5));
  return [...new Set([...sizes, n])].sort((a, b) => a - b);
}

function sizeAxis({ values: { n, total } }: PowerOutcome, sizes: readonly number[]): Axis {
  return { title: total > n ? "n in each group" : "n", domain: [0, sizes[sizes.length - 1]], whole: true };
}

export function powerPlot(outcome: PowerOutcome, { alpha }: Options, format: Format): Plot {
  const { values, detail } = outcome;
  const sizes = sizesAround(outcome, alpha, 36);
  const curve = sizes.map((x) => ({ x, y: detail.design.at(x, detail.tested).power(alpha) }));
  const here = { x: values.n, y: values.actualPower };
  const text = `n = ${count(values.n)}: ${format.percent(values.actualPower)}`;
  return chart(
    {
      alt: `Power against the sample size for this effect, with ${text}.`,
      x: sizeAxis(outcome, sizes),
      y: { title: "Power", domain: [0, 1.02], percent: true },
      height: 200,
    },
    [
      rules(
        [
          { ...here, x2: 0, y2: here.y },
          { ...here, x2: here.x, y2: 0 },
        ],
        { tone: "muted", size: 1, dashed: true },
      ),
      line(curve, { tone: "data" }),
      points(curve, { opacity: 0 }),
      points([here], { tone: "accent", size: 70, opacity: 1 }),
      labels([{ ...here, text }], { align: "left", dx: 7, dy: here.y < 0.1 ? -14 : 12 }),
    ],
  );
}

export function typicalPPlot(outcome: PowerOutcome, { alpha }: Options, format: Format): Plot {
  const { values, detail } = outcome;
  const sizes = sizesAround(outcome, alpha, 20);
  const least = Math.min(LEAST_P, alpha / 100);
  const all = sizes.map((x) => ({ x, y: medianP(detail.design.at(x, detail.tested), least) }));
  const curve = all.filter(({ y }) => y > least);
  const here = all[sizes.indexOf(values.n)];
  const typical = here.y > least ? format.p(here.y) : `${least}`;
  const lowest = 10 ** Math.floor(Math.log10(Math.min(alpha / 2, ...curve.map(({ y }) => y))));
  return chart(
    {
      title: "The typical p-value",
      alt: "The median p-value against the sample size.",
      note: `With n = ${count(values.n)}, ${here.y > least ? "half of all" : "most"} such studies give a p-value under ${typical}. The dashed line is the significance level.`,
      x: sizeAxis(outcome, sizes),
      y: { title: "Median p-value", domain: [lowest, 1], log: true },
      height: 180,
    },
    [
      rules([{ y: alpha }], { tone: "muted", size: 1, dashed: true }),
      line(curve, { tone: "data" }),
      here.y > least && points([here], { tone: "accent", size: 70, opacity: 1 }),
    ],
  );
}

export function pSpreadPlot({ values, detail }: PowerOutcome, { alpha, seed }: Options, format: Format): Plot {
  const draw = detail.design.at(values.n, detail.tested).pValues(new Random(seed));
  const [found, missed] = [new Int32Array(P_BINS), new Int32Array(P_BINS)];
  for (let study = 0; study < SIMULATED_STUDIES; study++) {
    const p = draw();
    (p < alpha ? found : missed)[Math.min(P_BINS - 1, Math.floor(p * P_BINS))]++;
  }
  const names = [`Significant (p < ${format.exact(alpha)})`, "Not significant"];
  const bar = (bin: number, from: number, studies: number, series: string): Parameters<typeof rects>[0] => {
    const [x, x2] = [bin / P_BINS, (bin + 1) / P_BINS];
    const tip = `${series}, p from ${x} to ${x2}: ${format.percent(studies / SIMULATED_STUDIES)}`;
    return studies === 0 ? [] : [{ x, x2, y: from / SIMULATED_STUDIES, y2: (from + studies) / SIMULATED_STUDIES, series, tip }];
  };
  const share = format.percent(found.reduce((a, b) => a + b) / SIMULATED_STUDIES);
  return chart(
    {
      title: "The p-values that such a study gives",
      alt: `A histogram of simulated p-values, of which ${share} are significant.`,
      note: `Of ${count(SIMULATED_STUDIES)} simulated studies with this true effect, ${share} were significant. With no effect, every bar would reach the dashed line.`,
      x: { title: "p-value", domain: [0, 1] },
      y: { title: "Share of studies", zero: true, percent: true },
      series: { names, legend: true },
      height: 160,
    },
    [
      rects([...found.keys()].flatMap((bin) => [...bar(bin, 0, found[bin], names[0]), ...bar(bin, found[bin], missed[bin], names[1])])),
      rules([{ y: 1 / P_BINS }], { size: 1, dashed: true }),
    ],
  );
}
