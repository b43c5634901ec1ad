import { count } from "../../base/words";
import { caution, type Drafts, method, paragraph, plot, table } from "../../report/blocks";
import type { Format } from "../../report/format";
import { tiesOfSorted } from "../../stats/ranks";
import { ignoredPairingCaution, largeSampleCaution, layoutCaution, otherGroupsNote } from "../shared/present/cautions";
import { holdsBeside } from "../shared/present/holds";
import { rCode, rSamples } from "../shared/present/r-code";
import { unitSentence } from "../shared/present/wording";
import type { SmirnovOutcome } from "./compute";
import type { Options } from "./declaration";
import { gapPlot } from "./plots";
import { placeOfGap, sentence } from "./sentence";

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
    ignoredPairingCaution(selection, [{ label: "Use a rank test", set: { type: "rank-test" } }]),
    layoutCaution(selection),
    statistic === 1 &&
      p >= 1 - confidence &&
      caution(
        "The samples do not overlap, yet with so few values no result of this test could be statistically significant.",
        samples.every(({ n: size }) => size > 1) ? [{ label: "Use a t-test", set: { type: "t-test" } }] : undefined,
      ),
    heavilyTied &&
      p >= 1 - confidence &&
      caution("Many values are tied, which makes this p-value too large.", [{ label: "Use a rank test", set: { type: "rank-test" } }]),
    statistic < 0.04 &&
      p < 1 - confidence &&
      largeSampleCaution(`The curves are never more than ${format.number(100 * statistic)} percentage points apart.`, n),
    holdsBeside(selection, "median", { mu: 0, alternative: "two-sided", confidence }, format),
    rCode(
      () => [...rSamples(selection), "ks.test(s[[1]], s[[2]])"],
      exact ? "With ties, the p-value is exact only from R 4.2 on." : undefined,
    ),
    method(
      `Two-sample Kolmogorov-Smirnov test, two-sided, with ${exact ? "an exact p-value given the ties" : "p from Kolmogorov’s limiting distribution"}.${unitSentence(selection)}`,
    ),
  ];
}
