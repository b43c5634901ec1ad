import { count } from "../../base/words";
import { type Answer, answer, caution, type Drafts, method, paragraph, plot, table } from "../../report/blocks";
import { fixed, type Format, withUnit } from "../../report/format";
import { chart, type Plot } from "../../report/plot/chart";
import { labels, points, rules } from "../../report/plot/layers";
import { extent } from "../../stats/describe";
import { tiesOfSorted } from "../../stats/ranks";
import { ignoredPairingCaution, otherGroupsNote, layoutCaution } from "../shared/cautions";
import { ECDF_AXIS, ecdfLayer } from "../shared/plots/distribution";
import { rCode, rSamples } from "../shared/r-code";
import { sampleName, samplesPhrase, unitSentence } from "../shared/wording";
import type { SmirnovOutcome } from "./compute";
import type { Options } from "./declaration";

function placeOfGap({ values, detail }: SmirnovOutcome, format: Format): string {
  return withUnit(format.exact(Number(values.at.toPrecision(8))), detail.selection.measure.unit);
}

function sentence(outcome: SmirnovOutcome, confidence: number, format: Format): Answer {
  const {
    values: { statistic, p, shares, samples },
    detail: { selection },
  } = outcome;
  const subject = `distributions of ${selection.measure.label ? `${selection.measure.label} for ` : ""}${samplesPhrase(selection)}`;
  const [first, second] = samples.map(({ name }, index) => `${format.percent(shares[index])} of ${sampleName(selection, name)}`);
  const gap =
    statistic === 0
      ? `The ${subject} coincide in these data`
      : `The ${subject} are furthest apart at ${placeOfGap(outcome, format)}: ${first} lies at or below it, against ${second}`;
  const open = p < 1 - confidence ? "" : " Chance alone could open such a gap, which does not show that the distributions are the same.";
  return answer(
    `${gap} (D = ${format.number(statistic)}; ${format.pClause(p)}).${open}`,
    `A two-sample Kolmogorov-Smirnov test compared the ${subject}, D = ${fixed(statistic, 2).replace(/^0/, "")}, ${format.apaP(p)}.`,
  );
}

function gapPlot(outcome: SmirnovOutcome, format: Format): Plot {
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

export function present(outcome: SmirnovOutcome, { confidence }: Options, format: Format): Drafts {
  const {
    values,
    detail: { selection, ascending },
  } = outcome;
  const { statistic, p, exact, samples, shares, n } = values;
  // The sum of t³ over runs of ties passes this when one value holds about a twentieth of a sample.
  const heavilyTied = !exact && ascending.some(({ values: own }) => tiesOfSorted(own) > Math.max(own.length, (own.length / 20) ** 3));
  return [
    sentence(outcome, confidence, format),
    otherGroupsNote(selection),
    plot("gap", () => gapPlot(outcome, format)),
    table(
      [selection.by ?? "Sample", "n", `At or below ${placeOfGap(outcome, format)}`],
      samples.map(({ name, n: size }, index) => [name, count(size), format.percent(shares[index])]),
    ),
    table(["D", "p"], [[format.number(statistic), format.p(p)]], { labelColumns: 0 }),
    paragraph("This test reacts to any difference, in centre, spread or shape, and does not say which.", [
      { label: "Compare the centres", set: { type: "compare" } },
      { label: "Compare the spreads", set: { type: "variance-test" } },
    ]),
    ignoredPairingCaution(selection, [{ label: "Use the signed-rank test", set: { type: "rank-test" } }]),
    layoutCaution(selection),
    statistic === 1 &&
      p >= 1 - confidence &&
      caution(
        "The samples do not overlap, yet with so few values no result of this test could be statistically significant.",
        samples.every(({ n: size }) => size > 1) ? [{ label: "Use the t-test", set: { type: "t-test" } }] : undefined,
      ),
    heavilyTied &&
      p >= 1 - confidence &&
      caution("Many values are tied, which makes this p-value too large.", [{ label: "Use the rank test", set: { type: "rank-test" } }]),
    statistic < 0.04 &&
      p < 1 - confidence &&
      caution(
        `The curves are never more than ${format.number(100 * statistic)} percentage points apart. That is statistically significant because n is ${count(n)}: judge whether it matters by its size.`,
      ),
    rCode(
      () => [...rSamples(selection), "ks.test(s[[1]], s[[2]])"],
      exact ? "With ties, the p-value is exact only from R 4.2 on." : undefined,
    ),
    method(
      `Two-sample Kolmogorov-Smirnov test, two-sided, with ${exact ? "an exact p-value given the ties" : "p from Kolmogorov’s limiting distribution"}.${unitSentence(selection)}`,
    ),
  ];
}
