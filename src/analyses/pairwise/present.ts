import { capitalize, count } from "../../base/words";
import { caution, type Caution, type Drafts, fold, method, offer, plot } from "../../report/blocks";
import type { Format } from "../../report/format";
import { meansPlot } from "../shared/anova/plots";
import { againstBaseline } from "../shared/anova/remedies";
import { type PairwiseOptions, type PairwiseOutcome, usesRange } from "../shared/pairwise/compute";
import { pairBlocks } from "../shared/pairwise/present";
import { pairwiseAnswer, procedureName } from "../shared/pairwise/sentence";
import { otherGroupsNote, shapeCaution, spreadCaution } from "../shared/present/cautions";
import { rCode } from "../shared/present/r-code";
import { groupsTable } from "../shared/present/tables";
import { unitSentence } from "../shared/present/wording";
import type { Options } from "./declaration";
import { R_NOTES, rLines } from "./r-code";

const METHODS: Record<Options["method"], string> = {
  welch: "Each pair uses only its own values.",
  tukey: "The SD is pooled over all the groups, and the adjusted p and the intervals come from the studentized range (Tukey-Kramer).",
  "games-howell":
    "Each pair has Welch’s standard error and degrees of freedom, and the adjusted p and the intervals come from the studentized range.",
  "mann-whitney": "Each pair is ranked on its own, and its typical difference is the Hodges-Lehmann estimate.",
};

function unadjustedCaution(tested: number, { method: name, adjust, confidence }: PairwiseOptions, format: Format): Caution | undefined {
  if (adjust !== "none" || usesRange(name) || tested < 2) return undefined;
  return caution(
    `These ${count(tested)} tests are not adjusted. Even if no groups differed, the chance that at least one is significant could be as high as ${format.percent(Math.min(0.99, 1 - confidence ** tested), 0)}.`,
    [{ label: "Use Holm’s adjustment", set: { adjust: null } }],
  );
}

export function present(outcome: PairwiseOutcome, given: Options, format: Format): Drafts {
  const { values, detail } = outcome;
  const { selection, groups } = detail;
  const options = { ...given, control: given.control === undefined ? undefined : values.pairs[0].b };
  const ranks = options.method === "mann-whitney";
  const toControl = options.control === undefined ? againstBaseline(selection, ranks ? "mann-whitney" : undefined) : [];
  return [
    pairwiseAnswer(outcome, options, format),
    otherGroupsNote(selection),
    ...pairBlocks(outcome, options, format),
    unadjustedCaution(values.tested, options, format),
    options.method === "tukey" && spreadCaution(groups, [{ label: "Use Games-Howell", set: { method: "games-howell" } }], format),
    usesRange(options.method) &&
      options.control !== undefined &&
      groups.length > 2 &&
      caution("This method allows for every pair of groups, so it is stricter than comparisons with one control need.", [
        { label: "Use t-tests with Holm’s adjustment", set: { method: null, adjust: null } },
      ]),
    !ranks && !selection.paired && shapeCaution(selection.samples, [{ label: "Use rank tests", set: { method: "mann-whitney" } }]),
    toControl.length > 0 && offer("If only the comparisons with a control matter, there are fewer tests to allow for.", toControl),
    fold("groups", "The groups", () => [
      plot("means", () => meansPlot(selection, groups, options.confidence, format)),
      ...groupsTable(selection, groups, options.confidence, format),
    ]),
    rCode(() => rLines(outcome, options), R_NOTES[options.method]),
    method(
      `${capitalize(procedureName(options, selection.paired))}, two-sided.${unitSentence(selection)} ${METHODS[options.method]}` +
        (options.adjust === "bh" && !usesRange(options.method)
          ? " The adjustment limits the expected share of false findings, not the chance of any."
          : "") +
        (values.pairs.length < detail.total
          ? ` The adjustment counts every pair, and the values list the ${count(values.pairs.length)} with the smallest p.`
          : ""),
    ),
  ];
}
