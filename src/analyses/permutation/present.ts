import { capitalize, count, withUnit } from "../../base/words";
import {
  answer,
  type Answer,
  caution,
  type Caution,
  type Drafts,
  fold,
  method,
  paragraph,
  type Paragraph,
  plot,
  table,
  type TableBlock,
} from "../../report/blocks";
import type { Format } from "../../report/format";
import { extent, moments } from "../../stats/describe";
import { nullTest } from "../../stats/resample/null-test";
import { nullHistogram } from "../shared/plots/null-histogram";
import { oneSidedCaution, otherGroupsNote } from "../shared/present/cautions";
import { holdsBeside } from "../shared/present/holds";
import { closeCallCaution, pairedSubject, simulatedPSentence } from "../shared/present/simulation";
import { differenceUnit, gapClause, notProven, sampleName, sidedness, unitSentence } from "../shared/present/wording";
import type { PermutationOutcome } from "./compute";
import type { Options } from "./declaration";
import { hazePlot } from "./plots";
import { inR } from "./r-code";

function sentence({ values, detail }: PermutationOutcome, { statistic, confidence }: Options, format: Format): Answer {
  const { estimate, p, exact, resamples = 0 } = values;
  const { xy, selection, label } = detail;
  const finding = xy
    ? `The correlation of ${xy.titles[1]} with ${xy.titles[0]} is ${format.number(estimate)}`
    : // The median of the differences is not the difference of the medians.
      selection.paired && statistic === "median"
      ? `${pairedSubject(statistic, selection)} is ${withUnit(format.number(estimate), differenceUnit(selection.measure.unit))}`
      : gapClause(
          capitalize(statistic),
          selection,
          values.samples.map(({ name }) => name),
          estimate,
          format.number,
        );
  const unsure = notProven(xy ? "no association" : "no difference");
  return answer(
    `${finding} (${exact ? "exact " : ""}permutation ${format.pClause(p)}).${p > 1 - confidence ? unsure : ""}`,
    `${label} = ${format.number(estimate)}, ${exact ? "exact permutation test" : `permutation test with ${count(resamples)} resamples`}, ${format.apaP(p)}.`,
  );
}

/** Says which null is tested, and offers the interval that this test lacks. */
function nullParagraph({ values, detail: { xy, selection } }: PermutationOutcome, options: Options): Paragraph {
  const [first, second] = selection.samples.map(({ name }) => sampleName(selection, name));
  const hypothesis = xy
    ? `${first} and ${second} are independent, which is more than being uncorrelated`
    : selection.paired
      ? `${first} and ${second} could be swapped within any pair, so that each difference is as likely to have the other sign`
      : `${first} and ${second} come from the same distribution, not only that they have the same ${options.statistic}`;
  const { x, y, by, groups, columns, paired, pairBy, unit, where, statistic } = options;
  const add = { type: "bootstrap", x, y, by, groups, columns, paired: paired || undefined, pairBy, unit, where, statistic };
  return paragraph(
    `The null hypothesis is that ${hypothesis}.`,
    values.samples.every(({ n }) => n > 1) ? [{ label: "Bootstrap an interval", add }] : undefined,
  );
}

function resultTable({ values, detail: { selection, xy } }: PermutationOutcome, { statistic }: Options, format: Format): TableBlock {
  const { samples, estimate, n, p } = values;
  const write = format.like(Math.abs(estimate) / 10, ...samples.map((sample) => sample.estimate));
  return table(
    [xy ? "Column" : (selection.by ?? "Sample"), "n", capitalize(statistic), "p"],
    [
      ...samples.map((sample) => [sample.name, count(sample.n), write(sample.estimate), ""]),
      [xy ? xy.samples[1].name : selection.paired ? "Paired differences" : "Difference", count(n), format.number(estimate), format.p(p)],
    ],
  );
}

/** For data so few or so tied that no arrangement of it would be significant. */
function floorCaution({ values: { p }, detail: { nulls } }: PermutationOutcome, options: Options, format: Format): Caution | undefined {
  const level = 1 - options.confidence;
  if (p <= level) return undefined;
  const least = Math.min(...extent(nulls.values).map((observed) => nullTest({ ...nulls, observed }, options.alternative).p));
  if (least <= level) return undefined;
  return caution(
    `No arrangement of these values gives a p-value under ${nulls.exact ? "" : "about "}${format.p(least)}, so this test could not have reached ${format.exact(level)}. It needs more rows, or fewer ties.`,
  );
}

/** With unequal sizes, shuffling also answers to a difference in spread (Romano 1990). */
function spreadCaution({ detail: { selection } }: PermutationOutcome, { statistic }: Options, format: Format): Caution | undefined {
  if (selection.paired) return undefined;
  const [a, b] = selection.samples.map(({ values }) => moments(values));
  const times = (one: number, other: number): number => Math.max(one / other, other / one);
  if (!(times(a.sd, b.sd) > 2 && times(a.sd, b.sd) < Infinity && (statistic === "median" || times(a.n, b.n) > 1.2))) return undefined;
  return caution(
    `One sample’s SD is ${format.number(times(a.sd, b.sd))} times the other’s. That alone can move this p-value, so it does not test the ${statistic}s only.`,
    [{ label: "Test only the means", set: { type: "bootstrap-test" } }],
  );
}

function methodText({ values, detail: { selection, xy, test } }: PermutationOutcome, { alternative, seed }: Options): string {
  const { arrangements, resamples } = values;
  const shuffle = xy
    ? "reorders one column"
    : selection.paired
      ? "flips the signs of the paired differences"
      : "deals the values out to the two samples afresh";
  const counted =
    resamples !== undefined
      ? simulatedPSentence(test, resamples, "random shuffles", seed)
      : arrangements !== undefined
        ? `Of all ${count(arrangements)} arrangements, ${count(test.extremes)} ${test.extremes === 1 ? "is" : "are"} at least as extreme as the data, so p is exact and needs no seed.`
        : `With only 0 and 1 as outcomes, the shuffles follow a ${selection.paired ? "binomial" : "hypergeometric"} distribution, so p is exact and needs no seed.`;
  return `Permutation test that ${shuffle}, ${sidedness(alternative)}${alternative === "two-sided" ? " (by absolute size)" : ""}.${unitSentence(selection)} ${counted}`;
}

export function present(outcome: PermutationOutcome, options: Options, format: Format): Drafts {
  const { selection, nulls, test, label } = outcome.detail;
  return [
    sentence(outcome, options, format),
    otherGroupsNote(selection),
    plot("null", () => nullHistogram(nulls, test, { axis: label, each: "shuffles" }, format)),
    resultTable(outcome, options, format),
    nullParagraph(outcome, options),
    floorCaution(outcome, options, format),
    spreadCaution(outcome, options, format),
    closeCallCaution(test, options.confidence, options.resamples, format),
    oneSidedCaution(options.alternative),
    holdsBeside(selection, options.statistic, { ...options, mu: 0 }, format),
    fold("more", "More plots", () => [plot("haze", () => hazePlot(outcome, options.seed))]),
    inR(outcome, options),
    method(methodText(outcome, options)),
  ];
}
