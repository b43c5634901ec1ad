import { capitalize, plural, quote } from "../../../base/words";
import {
  type Answer,
  answer,
  type Caution,
  caution,
  type Drafts,
  fold,
  method,
  paragraph,
  plot,
  table,
  type TableBlock,
} from "../../../report/blocks";
import { fixed, type Format, withUnit } from "../../../report/format";
import { mean } from "../../../stats/describe";
import type { Hypothesis } from "../../../stats/leave-one-out";
import { oneSidedCaution, otherGroupsNote, twoValuedCaution, layoutCaution } from "../cautions";
import { holdsFold } from "../holds";
import { ecdfPlot } from "../plots/distribution";
import { estimationPlot } from "../plots/estimation";
import { rCall, rCode, rSamples, rTestArguments } from "../r-code";
import type { Selection } from "../samples";
import { differenceUnit, directedEvidence, estimatePhrase, nullPhrase, sampleName, sidedness, stillAllows, unitSentence } from "../wording";
import type { ShiftValues } from "./compute";

const TEST_NAMES = { wilcoxon: "Wilcoxon signed-rank test", "mann-whitney": "Mann-Whitney test" };
const SYMBOLS = { wilcoxon: "V", "mann-whitney": "U" };

/** A level that was not the user's own choice is rounded down. */
function levelOf({ ciLevel }: ShiftValues, confidence: number): number {
  return ciLevel === confidence ? confidence : Math.floor(ciLevel * 1000 + 1e-9) / 1000;
}

function plainSentence(values: ShiftValues, selection: Selection, { mu, confidence }: Hypothesis, format: Format): string {
  const { estimate, ci, p, rankBiserial, rankBiserialCi } = values;
  const { label, unit } = selection.measure;
  const result = { estimate, ci, confidence: levelOf(values, confidence) };
  const none = nullPhrase(selection, "centre", mu, format);
  const stillOpen = ` The data are still compatible with ${none}.`;
  const open = p < 1 - confidence ? "" : stillAllows(ci, mu, none) || stillOpen;
  if (selection.samples.length === 1)
    return `The values of ${label} centre on ${estimatePhrase(result, unit, format)}, tested against ${withUnit(format.exact(mu), unit)} (${format.pClause(p)}).${open}`;

  const [first, second] = selection.samples.map(({ name }) => sampleName(selection, name));
  const lean = mu === 0 ? rankBiserial : estimate;
  const tendency =
    lean === 0
      ? `${label || "Values"} ${label ? "tends" : "tend"} to be no larger or smaller for ${first} than for ${second}`
      : `${label || "Values"} ${label ? "tends" : "tend"} to be ${lean < 0 ? "smaller" : "larger"} for ${first} than for ${second}`;
  // A capital would change a symbol such as pH or ms.
  const opening = /^[a-z]{3}/.test(tendency) ? capitalize(tendency) : tendency;
  // Under many ties the shift is 0 whatever the test finds, and only the ranks have a size to give.
  if (mu === 0 && estimate * rankBiserial <= 0) {
    const effect = estimatePhrase({ estimate: rankBiserial, ci: rankBiserialCi, confidence, p }, undefined, format);
    return `${opening}, with a rank-biserial correlation of ${effect}.${p < 1 - confidence ? "" : stillOpen}`;
  }
  const size = withUnit(format.around(estimate, ci)(Math.abs(estimate)), differenceUnit(unit));
  const evidence = directedEvidence({ ...result, p }, ["smaller", "larger"], format);
  return `${opening}, by ${size} (${evidence}).${mu === 0 ? "" : ` The p-value tests ${none}.`}${open}`;
}

function sentence(values: ShiftValues, selection: Selection, hypothesis: Hypothesis, format: Format): Answer {
  const { test, samples, statistic, p, estimate, ci, rankBiserial } = values;
  const { label, unit } = selection.measure;
  const described = samples.map(
    ({ name, median, q1, q3 }) => `${sampleName(selection, name)} (Mdn = ${format.like(q3 - q1, median)(median)})`,
  );
  const compared =
    samples.length === 1
      ? `${described[0]} with ${withUnit(format.exact(hypothesis.mu), unit)}`
      : `${label ? `${label} for ` : ""}${described.join(" and ")}`;
  const write = format.around(estimate, ci);
  const apa =
    `A ${TEST_NAMES[test]} compared ${compared}, ${SYMBOLS[test]} = ${format.exact(statistic)}, ${format.apaP(p)}, Hodges-Lehmann estimate = ${write(estimate)}, ` +
    `${format.apaInterval(levelOf(values, hypothesis.confidence), ci, write)}, rank-biserial r = ${fixed(rankBiserial, 2).replace(/^(−?)0/, "$1")}.`;
  return answer(plainSentence(values, selection, hypothesis, format), apa);
}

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

/** Ranks and means answer different questions, and on skewed data they can name different winners. */
function meansDisagreeCaution({ rankBiserial, p }: ShiftValues, selection: Selection, { mu, confidence }: Hypothesis): Caution | undefined {
  const [a, b] = selection.samples;
  if (!b || !(p < 1 - confidence) || (mean(a.values) - mean(b.values) - mu) * rankBiserial >= 0) return undefined;
  return caution(
    `The means point the other way: that of ${quote(a.name)} is the ${rankBiserial > 0 ? "lower" : "higher"}. If totals matter, as with cost or revenue, compare the means.`,
    [{ label: "Use the t-test", set: { type: "t-test" } }],
  );
}

function cautions(values: ShiftValues, selection: Selection, hypothesis: Hypothesis, format: Format): Drafts {
  const { test, samples, ciLevel, p, rankBiserial, n } = values;
  const { confidence, alternative } = hypothesis;
  const spreads = samples.map(({ q1, q3 }) => q3 - q1);
  const ratio = Math.max(...spreads) / Math.min(...spreads);
  const useT = { label: "Use the t-test", set: { type: "t-test" } };
  return [
    twoValuedCaution(selection),
    layoutCaution(selection),
    ciLevel < confidence &&
      caution(
        `With so few values, the widest interval that ranks can give has only ${format.percent(ciLevel, 0)} confidence${values.exact ? ", and no result could be statistically significant" : ""}. Collect more, or assume a normal shape.`,
        samples.every((sample) => sample.n > 1) ? [useT] : undefined,
      ),
    meansDisagreeCaution(values, selection, hypothesis),
    test === "mann-whitney" &&
      samples.every((sample) => sample.n >= 10) &&
      ratio > 3 &&
      ratio < Infinity &&
      caution(
        `One group’s quartiles are ${format.number(ratio)} times as far apart as the other’s. The test can react to that alone, and no single shift describes the difference.`,
        [{ label: "Bootstrap the median", set: { type: "bootstrap", statistic: "median" } }],
      ),
    Math.abs(rankBiserial) < 0.06 &&
      p < 1 - confidence &&
      caution(
        `The ranks barely differ. The result is statistically significant because there are ${plural(n, selection.paired ? "pair" : "value")}: judge whether it matters by its size.`,
      ),
    oneSidedCaution(alternative),
  ];
}

function rLines({ paired, ...selection }: Selection, two: boolean, hypothesis: Hypothesis): string[] {
  const data = paired ? ["round(s[[1]] - s[[2]], 10)"] : ["s[[1]]", two && "s[[2]]"];
  const { mu } = hypothesis;
  return [
    ...rSamples({ paired, ...selection }),
    rCall("wilcox.test", ...data, mu !== 0 && `mu = ${mu}, digits.rank = 13`, "conf.int = TRUE", ...rTestArguments(hypothesis)),
  ];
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
        `Of all the ways to take one value from each group, that of ${sampleName(selection, samples[0].name)} is the larger in ${format.percent((1 + rankBiserial) / 2)}, counting a tie as half.`,
      ),
    ...cautions(values, selection, hypothesis, format),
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
