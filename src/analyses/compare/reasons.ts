import { count, list, plural, quote, quoteList } from "../../base/words";
import { caution, type Caution, check, type Draft, type Drafts, fold, paragraph, plot, table } from "../../report/blocks";
import { fixed, type Format } from "../../report/format";
import { tiedDifferences } from "../../stats/describe";
import { SMALL_SAMPLE } from "../shared/cautions";
import { checkNormality, failsNormality, type NormalityCheck, normalityTable } from "../shared/normality-check";
import { qqPlot } from "../shared/plots/distribution";
import { type Selection, testedSamples } from "../shared/samples";
import { sampleName } from "../shared/wording";
import type { Comparison, Test } from "./compute";
import type { Measured } from "./measurements";
import type { Counted } from "./outcomes";

const MOST_PLOTS = 4;
/** Below this, a test of normality misses most departures. */
const TOO_FEW_TO_TELL = 8;

const TEST_NAMES: Record<Test, string> = {
  welch: "Welch’s t-test",
  "paired-t": "A paired t-test",
  "welch-anova": "Welch’s ANOVA",
  anova: "A one-way ANOVA",
  "repeated-anova": "A repeated-measures ANOVA",
  "mann-whitney": "The Mann-Whitney test",
  wilcoxon: "The Wilcoxon signed-rank test",
  "kruskal-wallis": "The Kruskal-Wallis test",
  friedman: "The Friedman test",
  proportion: "A test of two rates",
  contingency: "The χ² test",
};

const onDifferences = ({ paired, samples }: Selection): boolean => paired && samples.length === 2;

function design({ samples, paired, pairBy, unit }: Selection): string {
  const many = samples.length === 2 ? "two" : count(samples.length);
  if (!paired) return `the ${many} groups are ${unit === undefined ? "separate" : `separate, with one mean for each ${unit}`}`;
  return `each ${pairBy ?? unit ?? "row"} was measured ${samples.length === 2 ? "twice" : `${many} times`}`;
}

function shapeReason({ kind, selection, checks }: Measured, confidence: number, format: Format): string {
  const { samples, paired } = selection;
  if (kind === "ranks") {
    const failed = checks.normality.filter((each) => failsNormality(each, confidence));
    const names = failed.map(({ name }) => sampleName(selection, name));
    const subject = onDifferences(selection) ? "the differences" : `the values for ${list(names, "and", 4)}`;
    const least = failed.reduce((smallest, { p = 1 }) => Math.min(smallest, p), 1);
    return `${subject} are few and clearly not normal (${failed.length > 1 ? "smallest " : ""}Shapiro-Wilk ${format.pClause(least)}), so means could mislead`;
  }
  if (checks.normality.length === 0) {
    const enough = paired ? plural(samples[0].values.length, onDifferences(selection) ? "pair" : "subject") : "";
    return `${enough ? `${enough} are` : "each is large"} enough to compare means without assuming a normal shape`;
  }
  if (checks.normality.every(({ test }) => !test)) return "the shape of so few different values cannot be checked";
  return onDifferences(selection)
    ? "the differences show no clear departure from a normal shape"
    : "no small sample departs clearly from a normal shape";
}

function outcomeReason({ tallies, outcome }: Counted): string {
  const groups = outcome.values.groups.length;
  const what = tallies?.trials !== undefined ? "counts successes out of trials" : tallies ? "is one of two things" : "is a category";
  return `the outcome ${what}, and there are ${groups === 2 ? "two" : count(groups)} groups`;
}

/** Which test was picked, and why. */
export function reason(test: Test, comparison: Comparison, confidence: number, format: Format): Draft {
  const why =
    "selection" in comparison
      ? `${design(comparison.selection)}, and ${shapeReason(comparison, confidence, format)}`
      : outcomeReason(comparison);
  return paragraph(`${TEST_NAMES[test]} was used, because ${why}.`);
}

function shapeCheck({ kind, selection, checks: { normality } }: Measured, format: Format): Draft | undefined {
  if (kind === "ranks" || normality.length === 0) return undefined;
  const tested = normality.filter(({ test }) => test);
  const least = tested.reduce((smallest, { p = 1 }) => Math.min(smallest, p), 1);
  const evidence = `${tested.length > 1 ? "smallest " : ""}Shapiro-Wilk ${format.pClause(least)}`;
  const fewest = normality.reduce((smallest, { n }) => Math.min(smallest, n), Infinity);
  if (tested.length === 0) return undefined;
  if (fewest >= TOO_FEW_TO_TELL) return check(`Shape: no clear departure from normal (${evidence}).`);
  const few = selection.paired ? plural(fewest, "subject") : `${plural(fewest, "value")} in a group`;
  return check(`Shape: no clear departure from normal (${evidence}), though with ${few} most would be missed.`);
}

function spreadCheck({ kind, outcome, checks: { levene } }: Measured, confidence: number, format: Format): Draft | undefined {
  if (!levene) return undefined;
  const evidence = `Levene’s ${format.pClause(levene.p)}`;
  const welch = kind === "means" || outcome.values.test === "welch-anova";
  if (levene.p >= 1 - confidence)
    return check(`Spread: no clear difference (${evidence})${welch ? ", and Welch’s test would allow for one" : ""}.`);
  if (welch) return check(`Spread: the groups differ (${evidence}), which Welch’s test allows for.`);
  return caution(`The groups differ in spread (${evidence}), which alone can move this test’s p-value.`, [
    { label: "Compare the spreads", set: { type: "variance-test" } },
  ]);
}

/** Subjects who lack a value may differ from those who have them all. */
function incompleteCaution({ paired, leftOut, samples, pairBy }: Selection): Caution | undefined {
  const gaps = paired ? leftOut.filter(({ cause }) => cause === "missing") : [];
  const rows = gaps.reduce((total, gap) => total + gap.count, 0);
  if (rows === 0) return undefined;
  const lacks =
    pairBy === undefined
      ? `a value of ${quoteList(
          samples.map(({ name }) => name),
          "or",
        )}`
      : `a value, or a partner with the same ${quote(pairBy)}`;
  return caution(
    `${plural(rows, "row")} ${rows === 1 ? "lacks" : "lack"} ${lacks}, so only the ${count(samples[0].values.length)} complete ${samples.length === 2 ? "pairs" : "sets"} are used.`,
    undefined,
    gaps.flatMap(({ places }) => places.slice(0, 100)).sort((a, b) => a - b),
  );
}

/** The checks in a line each. */
export function checkLines(measured: Measured, confidence: number, format: Format): Drafts {
  return [incompleteCaution(measured.selection), shapeCheck(measured, format), spreadCheck(measured, confidence, format)];
}

/** The checks in full, for large samples too. */
export function checksFold({ selection, checks: { levene } }: Measured, confidence: number, format: Format): Draft {
  return fold("checks", "The checks in full", () => {
    const judged = testedSamples(selection, tiedDifferences).map((sample) => ({ sample, shape: checkNormality(sample) }));
    const deciding = (shape: NormalityCheck): number => Number(shape.n < SMALL_SAMPLE && failsNormality(shape, confidence));
    const drawn = judged
      .filter(({ shape }) => shape.test)
      .sort((a, b) => deciding(b.shape) - deciding(a.shape))
      .slice(0, MOST_PLOTS);
    return [
      paragraph(
        `Ranks are used only if a sample of under ${SMALL_SAMPLE} fails the Shapiro-Wilk test. Larger ones keep to means, because ranks answer another question: on mostly-zero revenue they can favour the group that earns less.`,
      ),
      normalityTable(
        judged.map(({ shape }) => shape),
        selection.by,
        format,
      ),
      levene &&
        table(["Levene’s F", "df", "p"], [[fixed(levene.statistic, format.digits - 1), levene.df.join(", "), format.p(levene.p)]], {
          labelColumns: 0,
        }),
      ...drawn.map(({ sample }, index) =>
        plot(`checks:${sample.name}`, () => ({
          ...qqPlot(sample, onDifferences(selection) ? "Difference" : selection.measure.title, confidence),
          title: `${sampleName(selection, sample.name)}: normal Q-Q`,
          ...(index > 0 && { note: undefined }),
        })),
      ),
    ];
  });
}
