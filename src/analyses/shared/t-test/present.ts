import { capitalize } from "../../../base/words";
import { type Drafts, fold, method, paragraph, plot, table, type TableBlock } from "../../../report/blocks";
import { fixed, type Format } from "../../../report/format";
import { studentT } from "../../../stats/distributions/t";
import { pooledSd } from "../../../stats/t-test";
import { nullDensityPlot } from "../plots/null-density";
import {
  layoutCaution,
  oneSidedCaution,
  otherGroupsNote,
  shapeCaution,
  spreadCaution,
  tinyEffectCaution,
  twoValuedCaution,
} from "../present/cautions";
import { holdsFold } from "../present/holds";
import { planNext } from "../present/plan-next";
import { rCode } from "../present/r-code";
import { groupsTable } from "../present/tables";
import { sidedness, unitSentence } from "../present/wording";
import type { Settings, TTestOutcome, Values } from "./compute";
import { mainPlot } from "./plots";
import { rLines } from "./r-code";
import { sentence, TEST_NAMES } from "./sentence";

const SD_USED: Record<Values["test"], string> = {
  "one-sample": "the sample’s SD",
  paired: "the SD of the differences",
  welch: "the pooled SD",
  student: "the pooled SD",
};

function testTable(values: Values, confidence: number, format: Format): TableBlock {
  const { estimate, ci, se, statistic, df, p, d, dCi, g } = values;
  return table(
    ["", "Estimate", format.level(confidence), "SE", "t", "df", "p"],
    [
      [
        values.samples.length === 1 ? "Mean" : "Difference",
        ...format.estimateCells(estimate, ci),
        format.number(se),
        fixed(statistic, format.digits - 1),
        format.df(df),
        format.p(p),
      ],
      [`Cohen’s d (${values.effectLabel})`, ...format.estimateCells(d, dCi), "", "", "", ""],
      ...(g === undefined ? [] : [["Hedges’ g", format.around(d, dCi)(g), "", "", "", "", ""]]),
    ],
  );
}

function bayesSentence(logFactor: number, format: Format): string {
  const size = Math.abs(logFactor);
  const times = size < 700 ? format.number(Math.exp(size)) : `1e${Math.floor(size / Math.LN10)}`;
  const factor = logFactor < 0 ? format.number(Math.exp(logFactor)) : times;
  const [favoured, other] = logFactor > 0 ? ["an effect", "none"] : ["no effect", "one"];
  return `Bayes factor BF₁₀ = ${factor}: the data are ${times} times as likely under ${favoured} as under ${other}${size < Math.log(3) ? ", which is weak evidence either way" : ""}.`;
}

function cautions({ values, detail: { selection, tested } }: TTestOutcome, settings: Settings, format: Format): Drafts {
  const { mu, alternative, confidence, equivalence } = settings;
  const bound = Number((sdOf(values) / 5).toPrecision(1));
  const testEquivalence = {
    label: `Test for equivalence within ±${format.exact(bound)}`,
    set: { type: "t-test", equivalence: [mu - bound, mu + bound].map((end) => Number(end.toPrecision(12))) },
  };
  const twoValued = tested && twoValuedCaution(selection);
  return [
    twoValued,
    tested && layoutCaution(selection),
    tested &&
      !twoValued &&
      shapeCaution(tested, [
        { label: "Use a rank test", set: { type: "rank-test" } },
        { label: "Bootstrap the median", set: { type: "bootstrap", statistic: "median" } },
      ]),
    values.test === "student" && spreadCaution(values.samples, [{ label: "Use Welch’s t-test", set: { equalVariances: null } }], format),
    !equivalence && tinyEffectCaution(values.d, values.p, confidence, values.n, [testEquivalence]),
    oneSidedCaution(alternative),
  ];
}

/** The SD by which Cohen's d divides. */
function sdOf({ test, samples, se, n }: Values): number {
  return test === "paired" ? se * Math.sqrt(n) : pooledSd(samples);
}

export function presentMeans(outcome: TTestOutcome, settings: Settings, format: Format): Drafts {
  const { values, detail } = outcome;
  const { alternative, confidence, equivalence } = settings;
  const { df, statistic, p, test, logBayesFactor } = values;
  return [
    sentence(outcome, settings, format),
    otherGroupsNote(detail.selection),
    plot("estimation", () => mainPlot(outcome, settings, format)),
    ...groupsTable(detail.selection, values.samples, confidence, format),
    testTable(values, confidence, format),
    logBayesFactor !== undefined && paragraph(bayesSentence(logBayesFactor, format)),
    ...cautions(outcome, settings, format),
    planNext({ test: test === "welch" || test === "student" ? "two-sample" : test, sd: sdOf(values) }, confidence),
    detail.tested && holdsFold(detail.selection, "t", settings, format),
    fold("more", "More plots", () => [
      plot("null", () => nullDensityPlot({ symbol: "t", distribution: studentT(df), statistic, p, alternative }, format)),
    ]),
    rCode(() => rLines(outcome, settings)),
    method(
      `${capitalize(TEST_NAMES[test])}, ${sidedness(alternative)}.${unitSentence(detail.selection)} ` +
        `Cohen’s d uses ${SD_USED[test]}, and its two-sided interval inverts the noncentral t.` +
        (equivalence ? " Equivalence is judged by two one-sided tests, whose bounds should be fixed before seeing the data." : "") +
        (logBayesFactor === undefined ? "" : " The Bayes factor is two-sided, with a Cauchy prior of scale 0.707 on the effect (JZS)."),
    ),
  ];
}
