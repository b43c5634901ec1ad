import { plural } from "../../../base/words";
import { type Drafts, fold, method, paragraph, plot, table, type TableBlock } from "../../../report/blocks";
import { fixed, type Format } from "../../../report/format";
import type { Hypothesis } from "../../../stats/leave-one-out";
import { ecdfPlot } from "../plots/distribution";
import { estimationPlot } from "../plots/estimation";
import { otherGroupsNote } from "../present/cautions";
import { holdsFold } from "../present/holds";
import { planNext } from "../present/plan-next";
import { rCode } from "../present/r-code";
import { sampleName, sidedness, unitSentence } from "../present/wording";
import type { Selection } from "../select/samples";
import { cautions } from "./checks";
import type { ShiftValues } from "./compute";
import { rLines } from "./r-code";
import { levelOf, sentence, SYMBOLS, TEST_NAMES } from "./sentence";

function testTable(values: ShiftValues, confidence: number, format: Format): TableBlock {
  const { test, samples, estimate, ci, statistic, p, rankBiserial, rankBiserialCi } = values;
  const level = levelOf(values, confidence);
  return table(
    ["", "Estimate", format.level(confidence), SYMBOLS[test], "p"],
    [
      [
        samples.length === 1 ? "Centre" : "Shift",
        ...format.estimateCells(estimate, ci),
        fixed(statistic, Number.isInteger(statistic) ? 0 : 1),
        format.p(p),
      ],
      ["Rank-biserial r", ...format.estimateCells(rankBiserial, rankBiserialCi), "", ""],
    ],
    { note: level < confidence ? `The first interval is only a ${format.level(level)}.` : undefined },
  );
}

export function presentShift(
  values: ShiftValues,
  selection: Selection,
  samplesTable: TableBlock,
  hypothesis: Hypothesis,
  format: Format,
): Drafts {
  const { test, samples, estimate, ci, exact, rankBiserial, zeros = 0 } = values;
  const { mu, alternative, confidence } = hypothesis;
  const two = samples.length === 2;
  const effect = {
    statistic: "Median",
    name: two ? "Shift" : "Centre",
    estimate,
    ci,
    confidence: levelOf(values, confidence),
    baseline: two ? samples[1].median : mu,
  };
  const things = selection.paired ? "differences" : "values";
  return [
    sentence(values, selection, hypothesis, format),
    otherGroupsNote(selection),
    plot("estimation", () => estimationPlot(selection, effect, format)),
    samplesTable,
    testTable(values, confidence, format),
    test === "mann-whitney" &&
      mu === 0 &&
      paragraph(
        `Pick one value from each group at random, and the one for ${sampleName(selection, samples[0].name)} is the larger ${format.percent((1 + rankBiserial) / 2)} of the time, counting a tie as half.`,
      ),
    ...cautions(values, selection, hypothesis, format),
    planNext(
      { test: selection.paired ? "paired" : two ? "two-sample" : "one-sample" },
      confidence,
      "The plan is for a t-test, and a rank test needs at most 16% more rows.",
    ),
    holdsFold(selection, "ranks", hypothesis, format),
    fold("more", "More plots", () => [plot("ecdf", () => ecdfPlot(selection.samples, { title: selection.measure.title }))]),
    rCode(
      () => rLines(selection, two, hypothesis),
      exact
        ? undefined
        : `R finds the estimate and its interval by a numerical search${zeros > 0 ? `, and without the ${things} that have no sign` : ""}, so they can differ.`,
    ),
    method(
      `${TEST_NAMES[test]}, ${sidedness(alternative)}, ${exact ? "with an exact p-value" : "by the normal approximation with corrections for ties and continuity"}.${unitSentence(selection)} ` +
        (test === "mann-whitney"
          ? "The shift is the median of all differences between a value of each group (Hodges-Lehmann), which need not be the difference of the medians."
          : `The ${two ? "shift" : "centre"} is the median of the means of every two ${things} (Hodges-Lehmann). The test assumes that the ${things} are symmetric.`) +
        (zeros > 0 ? ` It leaves out ${plural(zeros, things.slice(0, -1))} of exactly ${format.exact(mu)}, which the estimate keeps.` : ""),
    ),
  ];
}
