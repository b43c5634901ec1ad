import { capitalize, count } from "../../base/words";
import { type Caution, caution, type Drafts, fold, method, offer, plot } from "../../report/blocks";
import type { Format } from "../../report/format";
import { groupsTable, meansPlot } from "../shared/anova/means";
import { againstBaseline } from "../shared/anova/remedies";
import { otherGroupsNote, shapeCaution, spreadCaution } from "../shared/cautions";
import { type PairwiseOptions, type PairwiseOutcome, usesRange } from "../shared/pairwise/compute";
import { pairBlocks, pairwiseAnswer, procedureName } from "../shared/pairwise/present";
import { rCall, rCode, rSamples, rString } from "../shared/r-code";
import { unitSentence } from "../shared/wording";
import type { Options } from "./declaration";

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

function rLines(
  { detail: { selection, total } }: PairwiseOutcome,
  { method: name, adjust, control, confidence }: PairwiseOptions,
): string[] {
  const paired = selection.paired && "paired = TRUE";
  const level =
    adjust === "bonferroni" ? `conf.level = 1 - (1 - ${confidence}) / ${total}` : confidence !== 0.95 && `conf.level = ${confidence}`;
  const byRange = [
    "  q <- abs(gap) / se * sqrt(2)",
    `  reach <- se * qtukey(${confidence}, length(s), df) / sqrt(2)`,
    "  c(estimate = gap, low = gap - reach, high = gap + reach, adjusted = ptukey(q, length(s), df, lower.tail = FALSE))",
  ];
  const row = "  c(estimate = gap, low = h$conf.int[1], high = h$conf.int[2], p = h$p.value)";
  const body = {
    welch: [`  h <- ${rCall("t.test", "a", "b", paired, level)}; gap <- mean(a) - mean(b)`, row],
    "mann-whitney": [`  h <- ${rCall("wilcox.test", "a", "b", paired, "conf.int = TRUE", level)}; gap <- unname(h$estimate)`, row],
    tukey: [
      "  df <- sum(lengths(s) - 1); pooled <- sum(sapply(s, function(v) sum((v - mean(v))^2))) / df",
      "  gap <- mean(a) - mean(b); se <- sqrt(pooled / length(a) + pooled / length(b))",
      ...byRange,
    ],
    "games-howell": ["  h <- t.test(a, b); gap <- mean(a) - mean(b); se <- h$stderr; df <- unname(h$parameter)", ...byRange],
  }[name];
  return [
    ...rSamples(selection),
    `pairs <- ${control === undefined ? "combn(names(s), 2)" : `rbind(setdiff(names(s), ${rString(control)}), ${rString(control)})`}`,
    "results <- t(apply(pairs, 2, function(pair) {",
    "  a <- s[[pair[1]]]; b <- s[[pair[2]]]",
    ...body,
    "}))",
    `data.frame(a = pairs[1, ], b = pairs[2, ], results${usesRange(name) ? "" : `, adjusted = p.adjust(results[, "p"], "${adjust === "bh" ? "BH" : adjust}")`})`,
  ];
}

const R_NOTES: Partial<Record<Options["method"], string>> = {
  "games-howell": "R’s studentized range gives no value below 2 degrees of freedom, and few digits in its far tail.",
  tukey: "R’s studentized range gives few digits in its far tail.",
  "mann-whitney":
    "With ties or from 50 values, R finds the estimate and interval by an approximate search. It also misses ties between differences that are equal only as decimals.",
};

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
    toControl.length > 0 && offer("If only the comparisons with a control matter, there are fewer tests to allow for.", toControl),
    unadjustedCaution(values.tested, options, format),
    options.method === "tukey" && spreadCaution(groups, [{ label: "Use Games-Howell", set: { method: "games-howell" } }], format),
    usesRange(options.method) &&
      options.control !== undefined &&
      groups.length > 2 &&
      caution("This method allows for every pair of groups, so it is stricter than comparisons with one control need.", [
        { label: "Use t-tests with Holm’s adjustment", set: { method: null, adjust: null } },
      ]),
    !ranks && !selection.paired && shapeCaution(selection.samples, [{ label: "Use rank tests", set: { method: "mann-whitney" } }]),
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
