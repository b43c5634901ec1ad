import type { Remedy } from "../../base/problem";
import { count, list, quote } from "../../base/words";
import { answer, type Answer, caution, type Drafts, fold, method, paragraph } from "../../report/blocks";
import { fixed, type Format } from "../../report/format";
import { extent } from "../../stats/describe";
import { firstGroupsNote } from "../shared/plots/clouds";
import { otherGroupsNote, SMALL_SAMPLE } from "../shared/present/cautions";
import { failsNormality, NORMALITY_TESTS, type NormalityCheck, normalityTable } from "../shared/present/normality-check";
import { withoutZero } from "../shared/present/percents";
import { rCode, rSamples } from "../shared/present/r-code";
import { sampleName, samplesPhrase, unitSentence } from "../shared/present/wording";
import type { NormalityOutcome } from "./compute";
import type { Options } from "./declaration";
import { MOST_DRAWN, plots } from "./plots";

const MOST_IN_VIEW = 4;
/** A histogram of fewer values shows no shape. */
const HISTOGRAM_FROM = 10;
/** From here on, a test detects departures that do no harm. */
const LARGE_SAMPLE = 300;

function shape({ skewness = 0 }: NormalityCheck): string {
  return Math.abs(skewness) < 0.5 ? "" : `skewed to the ${skewness > 0 ? "right" : "left"}, `;
}

function sentence({ values, detail: { selection, judged } }: NormalityOutcome, confidence: number, format: Format): Answer {
  const checks = judged.map(({ check }) => check).filter(({ test }) => test);
  const failed = checks.filter((check) => failsNormality(check, confidence));
  const { label } = selection.measure;
  const named = ({ name }: NormalityCheck): string => sampleName(selection, name);
  const told = (check: NormalityCheck): string => `(${shape(check)}${format.pClause(check.p ?? 1)})`;
  const notProof = "That does not prove that they are normal: judge by the Q-Q plot.";
  const apa = checks.slice(0, MOST_DRAWN).map(({ test = "shapiro-wilk", statistic, p = 1, ...check }) => {
    const { name, symbol } = NORMALITY_TESTS[test];
    return `${named(check)}, ${name} ${symbol} = ${test === "shapiro-wilk" ? withoutZero(fixed(statistic, 3)) : fixed(statistic, 2)}, ${format.apaP(p)}`;
  });
  const apaText = checks.length > MOST_DRAWN ? undefined : `Normality was tested for ${apa.join("; ")}.`;
  if (judged.length === 1) {
    const subject = values.differences
      ? `The differences ${checks[0].name}`
      : `The values of ${selection.by ? `${label} for ` : ""}${named(checks[0])}`;
    return answer(
      failed.length > 0
        ? `${subject} depart from a normal shape ${told(checks[0])}.`
        : `${subject} show no clear departure from a normal shape ${told(checks[0])}. ${notProof}`,
      apaText,
    );
  }
  const subject = label ? `The values of ${label}` : "The values";
  if (failed.length === 0) {
    const least = checks.reduce((a, { p = 1 }) => Math.min(a, p), 1);
    return answer(
      `${subject} show no clear departure from a normal shape for ${samplesPhrase(selection)} (smallest ${format.pClause(least)}). ${notProof}`,
      apaText,
    );
  }
  const where =
    failed.length > 3
      ? `${count(failed.length)} of ${samplesPhrase(selection)}`
      : list(failed.map((check) => `${named(check)} ${told(check)}`));
  return answer(
    `${subject} depart from a normal shape for ${where}.${failed.length < checks.length ? " Elsewhere the tests find no clear departure, which does not prove normality." : ""}`,
    apaText,
  );
}

function remedies({ values, detail: { selection, judged } }: NormalityOutcome): Remedy[] {
  const { y, samples } = selection;
  const logged = `log ${y}`;
  const suitsLog =
    y !== undefined &&
    !y.includes("`") &&
    !values.differences &&
    judged.every(({ sample }) => extent(sample.values)[0] > 0) &&
    judged.some(({ check }) => (check.skewness ?? 0) > 0.5);
  return [
    ...(suitsLog ? [{ label: "Try its logarithm", derive: { [logged]: `log(\`${y}\`)` }, set: { y: logged } }] : []),
    ...(samples.length > 1 ? [{ label: "Use a rank test", set: { type: "rank-test" } }] : []),
  ];
}

export function present(outcome: NormalityOutcome, { confidence }: Options, format: Format): Drafts {
  const {
    values,
    detail: { selection, judged },
  } = outcome;
  const checks = judged.map(({ check }) => check);
  const failed = checks.filter((check) => failsNormality(check, confidence));
  const pairs = plots(outcome, confidence);
  const shapeless = checks.every(({ n }) => n < HISTOGRAM_FROM);
  const inView = pairs.slice(0, pairs.length > MOST_IN_VIEW ? 2 : MOST_IN_VIEW).flatMap((pair) => (shapeless ? pair[0] : pair));
  const folded = pairs.flat().filter((each) => !inView.includes(each));
  const mild = failed.find(({ n, skewness = 0 }) => n >= LARGE_SAMPLE && Math.abs(skewness) < 1);
  const small = checks.find((check) => check.test && check.n < SMALL_SAMPLE / 2 && !failed.includes(check));
  const nextSteps = failed.length > 0 ? remedies(outcome) : [];
  const unseen = firstGroupsNote(judged.length, MOST_DRAWN);
  return [
    sentence(outcome, confidence, format),
    otherGroupsNote(selection),
    ...inView,
    normalityTable([...values.samples, ...(values.differences ? [values.differences] : [])], selection.by, format),

    mild &&
      caution(`With ${count(mild.n)} values, the test detects departures too small to harm a t-test or an ANOVA. Judge by the plots.`),
    small && caution(`${quote(small.name)} has only ${small.n} values, and with so few the test misses most departures.`),
    checks.length >= 5 &&
      failed.length > 0 &&
      caution(
        `These are ${count(checks.length)} tests, not adjusted for their number. About ${format.percent(1 - confidence, 0)} of normal samples fail by chance.`,
      ),
    nextSteps.length > 0 && paragraph("Shape matters most to a test of means when the samples are small.", nextSteps),
    folded.length > 0 && fold("more", "More plots", () => [...folded, unseen !== false && paragraph(unseen)]),
    rCode(() => [
      ...rSamples(selection),
      values.differences && "s$differences <- s[[1]] - s[[2]]",
      checks.some(({ test }) => !test) && "s <- Filter(function(x) length(x) >= 3 && sd(x) > 0, s)",
      checks.some(({ test }) => test === "anderson-darling")
        ? "lapply(s, function(x) if (length(x) <= 5000) shapiro.test(x) else nortest::ad.test(x))"
        : "lapply(s, shapiro.test)",
    ]),
    method(
      `Shapiro-Wilk test up to 5,000 values, and Anderson-Darling test beyond.${unitSentence(selection)} The Q-Q line runs through the quartiles, and its ${format.level(confidence, "band")} holds point by point.`,
    ),
  ];
}
