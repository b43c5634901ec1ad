import { capitalize, count, quoteList, withUnit } from "../../../base/words";
import { answer, type Answer, caution, type Caution, type Drafts, method, plot, table, type TableBlock } from "../../../report/blocks";
import { fixed, type Format } from "../../../report/format";
import { type FTest, repeatedResiduals } from "../../../stats/anova";
import { isConstant } from "../../../stats/describe";
import type { PairwiseOptions } from "../pairwise/compute";
import { layoutCaution, otherGroupsNote, shapeCaution, spreadCaution, tinyEffectCaution } from "../present/cautions";
import { planNext } from "../present/plan-next";
import { rCode } from "../present/r-code";
import { groupsTable } from "../present/tables";
import { notProven, sampleName, unitSentence } from "../present/wording";
import type { AnovaOptions, AnovaOutcome, AnovaValues } from "./compute";
import { meansPlot } from "./plots";
import { rLines } from "./r-code";
import { withoutGroups } from "./remedies";
import { residualsAbout, residualsFold } from "./residuals";
import { apaTest, sharePhrase, sourcesTable } from "./terms";

const TEST_NAMES: Record<AnovaValues["test"], string> = {
  anova: "a one-way ANOVA",
  "welch-anova": "Welch’s ANOVA",
  "repeated-anova": "a repeated-measures ANOVA with the Greenhouse-Geisser correction",
};

const METHODS: Record<AnovaValues["test"], string> = {
  anova: "One-way ANOVA, which assumes equal spreads.",
  "welch-anova":
    "Welch’s ANOVA, which does not assume equal spreads. The sums of squares, η² and its interval are those of the classical ANOVA.",
  "repeated-anova": "Repeated-measures ANOVA. The answer is always corrected for unequal spreads of the differences (Greenhouse-Geisser).",
};

const P_KINDS: Record<AnovaValues["test"], string> = { anova: "", "welch-anova": "Welch’s ", "repeated-anova": "corrected " };

/** The comparisons of pairs that make the same assumptions as the test. */
export function postHocOptions({ test }: AnovaValues, confidence: number): PairwiseOptions {
  return { method: test === "anova" ? "tukey" : test === "welch-anova" ? "games-howell" : "welch", adjust: "holm", confidence };
}

function sentence({ values, detail }: AnovaOutcome, confidence: number, format: Format): Answer {
  const { selection, answer: test } = detail;
  const { measure, by, paired } = selection;
  const [term] = values.terms;
  const ranked = values.samples.toSorted((a, b) => a.mean - b.mean);
  const [low, high] = [ranked[0], ranked[ranked.length - 1]];
  const write = format.like(high.mean - low.mean, low.mean, high.mean);
  const [from, to] = [low, high].map(({ name, mean }) => `${withUnit(write(mean), measure.unit)} for ${sampleName(selection, name)}`);
  const subject = measure.label ? `Mean ${measure.label}` : "The mean";
  const span = low.mean === high.mean ? `is ${withUnit(write(low.mean), measure.unit)} in every group` : `runs from ${from} to ${to}`;
  const what = paired ? "conditions" : "groups";
  const share = sharePhrase(
    term,
    `${P_KINDS[values.test]}${format.pClause(test.p)}`,
    confidence,
    format,
    paired ? " of the variance within subjects" : " of the variance",
  );
  const doubt = test.p < 1 - confidence ? "" : notProven("no difference between the means");
  const across = `the ${count(ranked.length)} ${by === undefined ? what : `levels of ${by}`}`;
  return answer(
    `${subject} ${span}. Differences between the ${count(ranked.length)} ${what} account for ${share}.${doubt}`,
    `${capitalize(TEST_NAMES[values.test])} compared ${measure.label ? `mean ${measure.label}` : "the means"} across ${across}, ${apaTest(test, term, paired ? "ηp²" : "η²", confidence, format)}.`,
  );
}

/** Both versions of the test, the one behind the answer first. */
function testsTable({ values, detail }: AnovaOutcome, format: Format): TableBlock | undefined {
  const { test, terms, residualDf, welch, epsilon = 1 } = values;
  if (test === "anova" && !welch) return undefined;
  const row = (name: string, { statistic, df, p }: FTest): string[] => [
    name,
    fixed(statistic, format.digits - 1),
    df.map(format.df).join(", "),
    format.p(p),
  ];
  const classical: FTest = { ...terms[0], df: [terms[0].df, residualDf] };
  const rows =
    test === "repeated-anova"
      ? [row(`Corrected (ε = ${fixed(epsilon, format.digits)})`, detail.answer), row("Assuming sphericity", classical)]
      : [row("Welch’s", welch ?? classical), row("Assuming equal spreads", classical)];
  return table(["Test", "F", "df", "p"], test === "anova" ? rows.toReversed() : rows);
}

function inflationNote({ omegaSquared, terms }: AnovaValues, format: Format): string | undefined {
  if (omegaSquared === undefined || omegaSquared >= 0.75 * terms[0].etaSquared) return undefined;
  return `Chance alone gives the groups some of the variance. Allowing for that, their share is ${format.percent(omegaSquared)} (ω²).`;
}

function spreadsCaution(
  { values: { test, samples, welch }, detail }: AnovaOutcome,
  options: AnovaOptions,
  format: Format,
): Caution | undefined {
  if (test === "repeated-anova") return undefined;
  if (test === "anova" && welch)
    return spreadCaution(detail.groups, [{ label: "Use Welch’s ANOVA", set: { equalVariances: null } }], format);
  if (!welch) {
    const flat = samples.filter((_, index) => isConstant(detail.groups[index])).map(({ name }) => name);
    if (options.equalVariances) return spreadCaution(detail.groups, withoutGroups(detail.selection, flat), format);
    return caution(
      `Welch’s ANOVA needs a spread in every group, and ${quoteList(flat)} ${flat.length === 1 ? "has" : "have"} one value or none that differ. So this answer assumes equal spreads.`,
      withoutGroups(detail.selection, flat),
    );
  }
  const small = samples.filter(({ n }) => n < 5).map(({ name }) => name);
  if (samples.length < 5 || small.length === 0) return undefined;
  return caution(
    `${quoteList(small)} ${small.length === 1 ? "has" : "have"} under 5 values. Among this many groups, that makes Welch’s p too small.`,
    [...withoutGroups(detail.selection, small), { label: "Assume equal variances", set: { type: "anova", equalVariances: true } }],
  );
}

/** `pairs` are the blocks that say which groups differ. They follow the tables. */
export function presentAnova(outcome: AnovaOutcome, options: AnovaOptions, format: Format, pairs: Drafts): Drafts {
  const { values, detail } = outcome;
  const { selection, groups } = detail;
  const { samples, paired } = selection;
  const { confidence } = options;
  const [{ etaSquared }] = values.terms;
  const residuals = (): Float64Array[] =>
    paired
      ? repeatedResiduals(
          samples.map((sample) => sample.values),
          groups,
        )
      : residualsAbout(
          samples,
          groups.map(({ mean }) => mean),
        );
  // Only small samples can earn the caution about shape.
  const judged = !paired
    ? samples
    : values.n > 100
      ? []
      : residuals().map((own, index) => ({ ...samples[index], name: `${samples[index].name} − subject’s mean`, values: own }));
  return [
    sentence(outcome, confidence, format),
    otherGroupsNote(selection),
    plot("means", () => meansPlot(selection, groups, confidence, format)),
    ...groupsTable(selection, groups, confidence, format),
    testsTable(outcome, format),
    sourcesTable(values, paired ? "ηp²" : "η²", format, inflationNote(values, format)),
    ...pairs,
    layoutCaution(selection),
    spreadsCaution(outcome, options, format),
    shapeCaution(judged, [{ label: "Use a rank test", set: { type: "rank-test" } }]),
    // Twice Cohen's f is d, for two equal groups.
    tinyEffectCaution(2 * Math.sqrt(etaSquared / (1 - etaSquared)), detail.answer.p, confidence, values.n),
    !paired && samples.length <= 100 && planNext({ test: "anova", groupCount: samples.length }, confidence),
    residualsFold(samples, residuals),
    rCode(() => rLines(outcome)),
    method(
      `${METHODS[values.test]}${unitSentence(selection)} The interval of ${paired ? "partial η²" : "η²"} inverts the noncentral F, and can reach 0 when p is only just significant. Each mean’s interval uses its own SD.`,
    ),
  ];
}
