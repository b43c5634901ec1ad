import { count, plural, quote, quoteList } from "../../base/words";
import { caution, type Caution, check, type Draft, type Drafts, fold, paragraph, plot } from "../../report/blocks";
import type { Format } from "../../report/format";
import { tiedDifferences } from "../../stats/describe";
import { qqPlot } from "../shared/plots/distribution";
import { SMALL_SAMPLE } from "../shared/present/cautions";
import { checkNormality, failsNormality, type NormalityCheck, normalityTable } from "../shared/present/normality-check";
import { leveneTable } from "../shared/present/tables";
import { sampleName } from "../shared/present/wording";
import { type Selection, testedSamples } from "../shared/select/samples";
import type { Measured } from "./measurements";
import { onDifferences } from "./reasons";

const MOST_PLOTS = 4;
/** Below this, a test of normality misses most departures. */
const TOO_FEW_TO_TELL = 8;

function shapeCheck({ kind, selection, checks: { normality } }: Measured, format: Format): Draft | undefined {
  if (kind === "ranks" || normality.length === 0) return undefined;
  const tested = normality.filter(({ test }) => test);
  const least = tested.reduce((smallest, { p = 1 }) => Math.min(smallest, p), 1);
  const evidence = `${tested.length > 1 ? "smallest " : ""}Shapiro-Wilk ${format.pClause(least)}`;
  const fewest = normality.reduce((smallest, { n }) => Math.min(smallest, n), Infinity);
  if (tested.length === 0) return undefined;
  if (fewest >= TOO_FEW_TO_TELL) return check(`No clear departure from a normal shape (${evidence}).`);
  const few = selection.paired ? plural(fewest, "subject") : `${plural(fewest, "value")} in a group`;
  return check(`No clear departure from a normal shape (${evidence}), though with ${few} most would be missed.`);
}

function spreadCheck({ kind, outcome, checks: { levene } }: Measured, confidence: number, format: Format): Draft | undefined {
  if (!levene) return undefined;
  const evidence = `Levene’s ${format.pClause(levene.p)}`;
  const welch = kind === "means" || outcome.values.test === "welch-anova";
  if (levene.p >= 1 - confidence)
    return check(`No clear difference in spread (${evidence})${welch ? ", and Welch’s test would allow for one" : ""}.`);
  if (welch) return check(`The groups differ in spread (${evidence}), which Welch’s test allows for.`);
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
      levene && leveneTable(levene, format),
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
