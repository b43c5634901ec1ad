import { capitalize, count } from "../../base/words";
import { type Answer, answer, type Drafts, fold, method, paragraph, plot, table, type TableBlock } from "../../report/blocks";
import { fixed, type Format, withUnit } from "../../report/format";
import { studentT } from "../../stats/distributions/t";
import { grid } from "../../stats/shape";
import { meanInterval } from "../../stats/t-test";
import { oneSidedCaution, otherGroupsNote, shapeCaution, spreadCaution, tinyEffectCaution } from "../shared/cautions";
import { estimationPlot } from "../shared/plots/estimation";
import { nullDensityPlot } from "../shared/plots/null-density";
import { rCall, rCode, rSamples, rTestArguments } from "../shared/r-code";
import { differenceSentence, estimatePhrase, sampleName, stillAllows, unitSentence } from "../shared/wording";
import type { TTestOutcome, Values } from "./compute";
import type { Options } from "./declaration";

const TEST_NAMES: Record<Values["test"], string> = {
  "one-sample": "one-sample t-test",
  paired: "paired t-test",
  welch: "Welch’s t-test",
  student: "Student’s t-test",
};

const SD_USED: Record<Values["test"], string> = {
  "one-sample": "the sample’s SD",
  paired: "the SD of the differences",
  welch: "the pooled SD",
  student: "the pooled SD",
};

function sentence({ values, detail: { selection } }: TTestOutcome, { mu, confidence }: Options, format: Format): Answer {
  const { samples, estimate, ci, p, df, statistic, d } = values;
  const { label, unit } = selection.measure;
  const tested = withUnit(format.exact(mu), unit);
  const plain =
    samples.length === 1
      ? `Mean ${label} is ${estimatePhrase({ estimate, ci, confidence }, unit, format)}, tested against ${tested} (${format.pClause(p)}).`
      : differenceSentence(
          "Mean",
          selection,
          samples.map(({ name }) => name),
          { estimate, ci, confidence, p },
          format,
        ) + (mu === 0 ? "" : ` The p-value tests a difference of ${tested}.`);
  const none = samples.length === 1 ? `a mean of ${tested}` : mu === 0 ? "no difference" : `a difference of ${tested}`;
  const described = samples.map(
    ({ name, mean, sd }) => `${sampleName(selection, name)} (M = ${format.like(sd, mean)(mean)}, SD = ${format.like(sd, mean)(sd)})`,
  );
  const write = format.around(estimate, ci);
  const apa =
    `${capitalize(TEST_NAMES[values.test].replace(/^[op]/, "a $&"))} compared ${samples.length === 1 ? `${described[0]} with ${tested}` : `${label ? `${label} for ` : ""}${described.join(" and ")}`}, ` +
    `t(${format.df(df)}) = ${fixed(statistic, 2)}, ${format.apaP(p)}, ${samples.length === 1 ? "" : `mean difference = ${write(estimate)}, `}${format.apaInterval(confidence, ci, write)}, d = ${fixed(d, 2)}.`;
  return answer(plain + stillAllows(ci, mu, none), apa);
}

function samplesTable({ values, detail }: TTestOutcome, confidence: number, format: Format): TableBlock {
  const rows = values.samples.map((sample) => [
    sample.name,
    count(sample.n),
    ...format.estimateCells(sample.mean, meanInterval(sample, confidence)),
    format.number(sample.sd),
  ]);
  return table([detail.selection.by ?? "Sample", "n", "Mean", format.level(confidence), "SD"], rows);
}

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

export function present(outcome: TTestOutcome, options: Options, format: Format): Drafts {
  const { values, detail } = outcome;
  const { mu, alternative, confidence } = options;
  const { estimate, ci, se, df, statistic, p, samples, test, logBayesFactor } = values;
  const distribution = studentT(df);
  const effect = {
    statistic: "Mean",
    estimate,
    ci,
    confidence,
    baseline: samples.length === 2 ? samples[1].mean : mu,
    curve: grid([-4, 4], 41).map((t) => ({ at: estimate + t * se, height: distribution.density(t) })),
  };
  return [
    sentence(outcome, options, format),
    otherGroupsNote(detail.selection),
    plot("estimation", () => estimationPlot(detail.selection, effect, format)),
    samplesTable(outcome, confidence, format),
    testTable(values, confidence, format),
    logBayesFactor !== undefined && paragraph(bayesSentence(logBayesFactor, format)),
    shapeCaution(detail.tested, [{ label: "Bootstrap the median", set: { type: "bootstrap", statistic: "median" } }]),
    test === "student" && spreadCaution(samples, [{ label: "Use Welch’s test", set: { equalVariances: null } }], format),
    tinyEffectCaution(values.d, p, confidence, values.n),
    oneSidedCaution(alternative),
    fold("more", "More plots", () => [
      plot("null", () => nullDensityPlot({ symbol: "t", distribution, statistic, p, alternative }, format)),
    ]),
    rCode(() => [
      ...rSamples(detail.selection),
      rCall(
        "t.test",
        "s[[1]]",
        samples.length === 2 && "s[[2]]",
        test === "paired" && "paired = TRUE",
        test === "student" && "var.equal = TRUE",
        mu !== 0 && `mu = ${mu}`,
        ...rTestArguments(options),
      ),
    ]),
    method(
      `${capitalize(TEST_NAMES[test])}, ${alternative === "two-sided" ? "two-sided" : `one-sided (${alternative})`}.${unitSentence(detail.selection)} ` +
        `Cohen’s d uses ${SD_USED[test]}, and its two-sided interval inverts the noncentral t.` +
        (logBayesFactor === undefined ? "" : " The Bayes factor is two-sided, with a Cauchy prior of scale 0.707 on the effect (JZS)."),
    ),
  ];
}
