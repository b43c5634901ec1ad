import type { Cores } from "../../../base/cores";
import { Problem } from "../../../base/problem";
import { capitalize, plural, quote } from "../../../base/words";
import { caution, type Caution, type Drafts, paragraph, plot, table, type TableBlock } from "../../../report/blocks";
import { fixed, type Format, NO_VALUE } from "../../../report/format";
import { noteOf } from "../../../report/plot/thin";
import { longTable } from "../present/tables";
import type { Selection } from "../select/samples";
import { computePairwise, type PairwiseOptions, type PairwiseOutcome } from "./compute";
import { pairsPlot } from "./plots";
import { intervalNote, isAdjusted, pairName, pairwiseAnswer, procedureName, shownPairs } from "./sentence";

function pairsTable(outcome: PairwiseOutcome, most: number, options: PairwiseOptions, format: Format): TableBlock {
  const { selection, total } = outcome.detail;
  const [pairs, cut] = shownPairs(outcome, most);
  const ranks = options.method === "mann-whitney";
  const adjusted = isAdjusted(options) && total > 1;
  const write = format.forColumn(pairs.map(({ ci }) => ci));
  const rows = pairs.map((pair) => {
    const { estimate, ci, statistic, df, p, pAdjusted, confidence } = pair;
    const [value, interval] = ci ? format.estimateCells(estimate, ci, write) : [format.number(estimate), NO_VALUE];
    return [
      pairName(pair),
      value,
      confidence === undefined ? interval : `${interval} (${fixed(Math.floor(confidence * 1000) / 10, 1)}%)`,
      ...(adjusted ? [format.p(pAdjusted)] : []),
      format.p(p),
      ...(ranks
        ? [fixed(statistic, Number(!Number.isInteger(statistic)))]
        : [fixed(statistic, format.digits - 1), df === undefined ? NO_VALUE : format.df(df)]),
    ];
  });
  const header = [
    selection.by === undefined ? "Pair" : `${selection.by} pair`,
    "Difference",
    format.level(options.confidence),
    ...(adjusted ? ["Adjusted p", "Raw p"] : ["p"]),
    ...(ranks ? [selection.paired ? "V" : "U"] : ["t", "df"]),
  ];
  const short =
    pairs.some(({ confidence }) => confidence !== undefined) &&
    "Where there are too few values to reach that level, the one reached is in brackets.";
  return table(header, rows, {
    note: noteOf(`${capitalize(procedureName(options, selection.paired))}.`, intervalNote(options, total), short, cut),
  });
}

function untestedCaution({ values: { pairs, tested }, detail }: PairwiseOutcome): Caution | undefined {
  const skipped = detail.total - tested;
  if (skipped === 0) return undefined;
  const example = pairs.find(({ p }) => p === undefined);
  const which = skipped === 1 && example ? quote(pairName(example)) : plural(skipped, "pair");
  return caution(
    `${which} could not be tested, because ${detail.selection.paired ? "every difference is the same" : "neither group varies"}.`,
  );
}

/** The forest plot and the table. */
export function pairBlocks(outcome: PairwiseOutcome, options: PairwiseOptions, format: Format): Drafts {
  return [
    plot("pairs", () => pairsPlot(outcome, options, format)),
    ...longTable("pairs", outcome.detail.total, (most) => pairsTable(outcome, most, options, format)),
    untestedCaution(outcome),
  ];
}

/** The pairs that follow a test of all the groups, or the reason why they cannot be had. */
export async function postHoc(selection: Selection, options: PairwiseOptions, format: Format, cores: Cores): Promise<Drafts> {
  try {
    const outcome = await computePairwise(selection, options, cores);
    return [paragraph(pairwiseAnswer(outcome, options, format).text), ...pairBlocks(outcome, options, format)];
  } catch (error) {
    if (error instanceof Problem) return [paragraph(error.message)];
    throw error;
  }
}
