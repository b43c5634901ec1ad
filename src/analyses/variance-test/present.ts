import { count, quote, withUnit } from "../../base/words";
import {
  answer,
  type Answer,
  caution,
  check,
  type Drafts,
  fold,
  method,
  paragraph,
  plot,
  table,
  type TableBlock,
} from "../../report/blocks";
import { fixed, type Format } from "../../report/format";
import { samplesPlot } from "../shared/plots/clouds";
import { forestPlot } from "../shared/plots/forest";
import { ignoredPairingCaution, otherGroupsNote } from "../shared/present/cautions";
import { checkNormality, failsNormality } from "../shared/present/normality-check";
import { rCall, rCode, rSamples, rTestArguments } from "../shared/present/r-code";
import { leveneTable, ratioCells } from "../shared/present/tables";
import {
  differenceUnit,
  MOST_GROUPS_LISTED,
  notProven,
  sampleName,
  samplesPhrase,
  unitSentence,
  unlistedNote,
} from "../shared/present/wording";
import type { Values, VarianceOutcome } from "./compute";
import type { Options } from "./declaration";

function sentence({ values, detail: { selection } }: VarianceOutcome, { center, confidence }: Options, format: Format): Answer {
  const { samples, statistic, df, p } = values;
  const { label, unit } = selection.measure;
  const bySd = samples.toSorted((a, b) => a.sd - b.sd);
  const [least, most] = [bySd[0], bySd[bySd.length - 1]];
  const told = ({ name, sd }: Values["samples"][number]): string =>
    `${withUnit(format.number(sd), differenceUnit(unit))} for ${sampleName(selection, name)}`;
  const subject = label ? `The SD of ${label}` : "The SD";
  const times = values.ratio ? `, a ratio of ${format.number(Math.sqrt(values.ratio.estimate))}` : "";
  const sizes =
    samples.length === 2 ? `is ${told(samples[0])} and ${told(samples[1])}${times}` : `runs from ${told(least)} to ${told(most)}`;
  const verdict = p < 1 - confidence ? "The spreads differ" : "The spreads show no clear difference";
  const open = p < 1 - confidence ? "" : notProven("no difference");
  return answer(
    `${subject} ${sizes}. ${verdict} (Levene’s ${format.pClause(p)}).${open}`,
    `Levene’s test, centred on ${center}s, compared the spread ${label ? `of ${label} ` : ""}across ${samplesPhrase(selection)}, F(${df.join(", ")}) = ${fixed(statistic, 2)}, ${format.apaP(p)}.`,
  );
}

function samplesTable({ values: { samples }, detail }: VarianceOutcome, center: string, format: Format): TableBlock {
  const rows = samples
    .slice(0, MOST_GROUPS_LISTED)
    .map(({ name, n, sd, distance }) => [name, count(n), format.number(sd), format.number(distance)]);
  return table([detail.selection.by ?? "Sample", "n", "SD", `Mean distance from ${center}`], rows, { note: unlistedNote(samples.length) });
}

/** The F test is far more sensitive to shape than Levene's, so its interval and p are kept from samples that fail a test of normality. */
function ratioBlocks({ values: { ratio }, detail: { selection } }: VarianceOutcome, confidence: number, format: Format): Drafts {
  if (!ratio) return [];
  const checks = selection.samples.map(checkNormality);
  const doubtful = checks.find((each) => !each.test || failsNormality(each, confidence));
  const names = checks.map(({ name }) => name).join(" over ");
  if (doubtful || selection.paired) {
    const why = !doubtful
      ? "the samples are paired"
      : `${quote(doubtful.name)} ${doubtful.test ? "does not look normal" : "is too small to check"}`;
    return [
      paragraph(
        `The ratio of variances, ${names}, is ${format.number(ratio.estimate)}. Its F test and interval need independent normal samples and are not shown, since ${why}.`,
        [{ label: "Bootstrap the ratio of SDs", set: { type: "bootstrap", statistic: "sd", contrast: "ratio" } }],
      ),
    ];
  }
  const { estimate, ci, p } = ratio;
  const cells = (power: number): string[] => ratioCells(estimate ** power, [ci[0] ** power, ci[1] ** power], format);
  return [
    table(
      [names, "Ratio", format.level(confidence), "p (F test)"],
      [
        ["Variances", ...cells(1), format.p(p)],
        ["SDs", ...cells(0.5), ""],
      ],
    ),
    check("No clear departure from a normal shape, which the F test and its interval assume."),
  ];
}

export function present(outcome: VarianceOutcome, options: Options, format: Format): Drafts {
  const {
    values,
    detail: { selection },
  } = outcome;
  const { center, confidence } = options;
  const { samples, ratio } = values;
  const unit = differenceUnit(selection.measure.unit);
  const spreads = {
    reference: 0,
    note: `Levene’s test compares these means. Bars are their ${format.level(confidence)}s.`,
    axis: `Mean distance from the ${center}${unit ? ` (${unit})` : ""}`,
    rows: samples.map(({ name, distance, distanceCi }) => ({ name, estimate: distance, ci: distanceCi })),
  };
  return [
    sentence(outcome, options, format),
    otherGroupsNote(selection),
    plot("spreads", () => forestPlot(spreads, format)),
    samplesTable(outcome, center, format),
    leveneTable(values, format),
    ...ratioBlocks(outcome, confidence, format),
    ignoredPairingCaution(selection),
    samples.some(({ n }) => n < 5) &&
      caution("With fewer than five values in a group, the test can miss even a large difference in spread."),
    fold("more", "More plots", () => [plot("samples", () => samplesPlot(selection, "The values"))]),
    rCode(() => [
      ...rSamples(selection),
      `levene <- car::leveneTest(unlist(s), factor(rep(seq_along(s), lengths(s))), center = ${center})`,
      ratio ? `list(levene, ${rCall("var.test", "s[[1]]", "s[[2]]", ...rTestArguments(options))})` : "levene",
    ]),
    method(
      `Levene’s test: a one-way ANOVA of each value’s distance from its group’s ${center}${center === "median" ? " (Brown-Forsythe)" : ""}.${unitSentence(selection)} ` +
        "To compare means there is no need to test spreads first: Welch’s test allows them to differ.",
    ),
  ];
}
