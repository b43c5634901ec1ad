import { count } from "../../../base/words";
import { answer, type Answer, caution, type Drafts, fold, method, plot, table, type TableBlock } from "../../../report/blocks";
import { fixed, type Format, NO_VALUE } from "../../../report/format";
import type { Plot } from "../../../report/plot/chart";
import type { Hypothesis } from "../../../stats/leave-one-out";
import { samplesPlot } from "../plots/clouds";
import { ecdfPlot } from "../plots/distribution";
import { layoutCaution, otherGroupsNote } from "../present/cautions";
import { apaShare } from "../present/percents";
import { rCode, rSamples } from "../present/r-code";
import { largestGroups } from "../present/tables";
import { notProven, sampleName, samplesPhrase, unitSentence } from "../present/wording";
import type { Selection } from "../select/samples";
import type { GroupValues } from "./compute";

/** As many as there are colours. */
const MOST_CURVES = 8;
const MOST_ROWS_IN_VIEW = 12;

const WORDS = {
  "kruskal-wallis": { name: "Kruskal-Wallis test", symbol: "H", effect: "ε²" },
  friedman: { name: "Friedman test", symbol: "χ²", effect: "Kendall’s W" },
};

function shareWriter({ epsilonSquared, kendallsW = 1, effectCi }: GroupValues, format: Format): (share: number | undefined) => string {
  return effectCi ? format.around(epsilonSquared ?? kendallsW, effectCi) : format.number;
}

function sentence(values: GroupValues, selection: Selection, confidence: number, format: Format): Answer {
  const { test, samples, statistic, df, p, effectCi } = values;
  const { name, symbol, effect } = WORDS[test];
  const share = values.epsilonSquared ?? values.kendallsW;
  const { label } = selection.measure;
  const byRank = samples.toSorted((a, b) => (a.meanRank ?? 0) - (b.meanRank ?? 0)).map((sample) => sampleName(selection, sample.name));

  const write = shareWriter(values, format);
  const evidence = `(${effect} = ${write(share)}${effectCi ? `, ${format.level(confidence)} ${format.interval(effectCi, write)}` : ""}; ${format.pClause(p)})`;
  const plain =
    p < 1 - confidence
      ? `Among ${samplesPhrase(selection)}, ${label ? `${label} tends` : "values tend"} to be larger for some than for others, from ${byRank.at(-1)} down to ${byRank[0]} ${evidence}.`
      : `The ranks do not show that ${label ? `${label} tends` : "values tend"} to be larger in some of ${samplesPhrase(selection)} than in others ${evidence}.${notProven("no difference")}`;
  const apa = `A ${name} compared ${label ? `${label} across ` : ""}${samplesPhrase(selection)}, ${symbol}(${df}) = ${fixed(statistic, 2)}, ${format.apaP(p)}, ${effect} = ${apaShare(share ?? 0)}.`;
  return answer(plain, apa);
}

export function presentGroups(
  values: GroupValues,
  selection: Selection,
  samplesTable: TableBlock,
  { confidence }: Hypothesis,
  format: Format,
  pairs: Drafts,
): Drafts {
  const { test, samples, statistic, df, p, n, effectCi } = values;
  const { name, symbol, effect } = WORDS[test];
  const write = shareWriter(values, format);
  const many = samples.length > MOST_ROWS_IN_VIEW;
  const few = selection.paired ? n < 6 : samples.some((sample) => sample.n < 5);
  const curves = (): Plot => {
    const [drawn, note] = largestGroups(
      samples.map((sample) => sample.n),
      MOST_CURVES,
    );
    return {
      ...ecdfPlot(
        drawn.map((index) => selection.samples[index]),
        { title: selection.measure.title },
      ),
      note,
    };
  };
  return [
    sentence(values, selection, confidence, format),
    otherGroupsNote(selection),
    plot("samples", () => samplesPlot(selection)),
    !many && samplesTable,
    table(
      [symbol, "df", "p", effect, format.level(confidence)],
      [
        [
          fixed(statistic, format.digits - 1),
          format.df(df),
          format.p(p),
          write(values.epsilonSquared ?? values.kendallsW),
          effectCi ? format.interval(effectCi, write) : NO_VALUE,
        ],
      ],
      { labelColumns: 0 },
    ),
    ...pairs,
    layoutCaution(selection),
    few &&
      caution(
        `With ${selection.paired ? "fewer than six subjects" : "fewer than five values in a group"}, the χ² approximation makes the p-value rough.`,
      ),
    many && fold("groups", `The ${count(samples.length)} groups`, () => [samplesTable]),
    fold("more", "More plots", () => [plot("ecdf", curves)]),
    rCode(() => [...rSamples(selection), selection.paired ? "friedman.test(do.call(cbind, s))" : "kruskal.test(s)"]),
    method(
      `${name}, corrected for ties, with p from the χ² distribution.${unitSentence(selection)} ` +
        `${effect} is the share of the variation in ranks${selection.paired ? ", taken within each subject," : ""} that lies between the groups. Its interval inverts the noncentral F of the ranks, and is approximate.`,
    ),
  ];
}
