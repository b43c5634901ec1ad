import { type Draft, type Drafts, fold, paragraph, type Paragraph, plot, table } from "../../report/blocks";
import type { Format } from "../../report/format";
import { presentAnova } from "../shared/anova/present";
import { presentCounts } from "../shared/contingency/present";
import { pairBlocks, postHoc } from "../shared/pairwise/present";
import { pairwiseAnswer } from "../shared/pairwise/sentence";
import { inPercent } from "../shared/present/percents";
import { ratesPlot } from "../shared/proportion/plots";
import { presentRates } from "../shared/proportion/present";
import { presentRanks } from "../shared/rank-test/present";
import { presentMeans } from "../shared/t-test/present";
import { alternatives, keepingRates } from "./alternatives";
import { checkLines, checksFold } from "./checks";
import type { CompareOutcome, Comparison } from "./compute";
import type { Options } from "./declaration";
import type { Measured } from "./measurements";
import type { RatePair } from "./outcomes";
import { reason } from "./reasons";
import { severalRatesAnswer } from "./sentence";

/** All the pairs of five groups. More stand in a fold. */
const MOST_PAIRS_IN_VIEW = 10;
const PAIRS_TITLE = "Which groups differ?";

function pairsOf({ selection, postHoc: given }: Measured, format: Format): Drafts {
  if (!given) return [];
  const { options, outcome } = given;
  if (!outcome) return [fold("pairs", PAIRS_TITLE, (cores) => postHoc(selection, options, format, cores))];
  const blocks = (): Drafts => [paragraph(pairwiseAnswer(outcome, options, format).text), ...pairBlocks(outcome, options, format)];
  return outcome.values.pairs.length > MOST_PAIRS_IN_VIEW ? [fold("pairs", PAIRS_TITLE, blocks)] : blocks();
}

function ratePairsTable(pairs: readonly RatePair[], confidence: number, format: Format): Draft {
  const block = table(
    ["Pair", "Difference (points)", format.level(confidence), "Adjusted p", "Raw p"],
    pairs.map(({ a, b, estimate, ci, p, pAdjusted }) => [
      `${a} − ${b}`,
      ...format.estimateCells(100 * estimate, inPercent(ci)),
      format.p(pAdjusted),
      format.p(p),
    ]),
    { note: "Pooled z-tests with Holm’s adjustment. Each interval is for its own pair." },
  );
  return pairs.length > MOST_PAIRS_IN_VIEW ? fold("pairs", PAIRS_TITLE, () => [block]) : block;
}

function presentTest(comparison: Comparison, confidence: number, format: Format): Drafts {
  const settings = { mu: 0, alternative: "two-sided", equalVariances: false, confidence } as const;
  switch (comparison.kind) {
    case "means":
      return presentMeans(comparison.outcome, settings, format);
    case "ranks":
      return presentRanks(comparison.outcome, settings, format, []);
    case "anova":
      return presentAnova(comparison.outcome, settings, format, []);
    case "rates":
      return presentRates(comparison.outcome, settings, format).map((draft) => draft && keepingRates(draft, comparison.tallies));
    case "counts": {
      const { outcome, tallies } = comparison;
      const rates = tallies && {
        answer: severalRatesAnswer(outcome, tallies, confidence, format),
        plot: plot("rates", () => ratesPlot(tallies, settings, format)),
      };
      return presentCounts(outcome, settings, format, rates);
    }
  }
}

const closesCard = ({ kind }: Draft): boolean => kind === "fold" || kind === "r" || kind === "method";
const addsCard = (draft: Draft): draft is Paragraph => draft.kind === "text" && Boolean(draft.actions?.every(({ add }) => add));

/** The card of the test that was picked, with the reason under its answer, and the checks, pairs and other tests before its folds. */
export function present({ values, detail }: CompareOutcome, { confidence }: Options, format: Format): Drafts {
  const [answer, ...drafts] = presentTest(detail, confidence, format).filter((draft): draft is Draft => Boolean(draft));
  const measured = "selection" in detail && detail;
  const pairs = measured
    ? pairsOf(measured, format)
    : [detail.kind === "counts" && detail.pairs && ratePairsTable(detail.pairs, confidence, format)];
  return [
    answer,
    reason(values.test, detail, confidence, format),
    ...drafts.filter((draft) => !closesCard(draft) && !addsCard(draft)),
    ...(measured ? checkLines(measured, confidence, format) : []),
    ...pairs.filter((draft) => draft && !closesCard(draft)),
    alternatives(
      detail,
      drafts.filter(addsCard).flatMap(({ actions = [] }) => actions),
    ),
    ...pairs.filter((draft) => draft && closesCard(draft)),
    measured && checksFold(measured, confidence, format),
    ...drafts.filter(closesCard),
  ];
}
