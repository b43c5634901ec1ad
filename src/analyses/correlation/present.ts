import { count, list, plural } from "../../base/words";
import {
  answer,
  type Answer,
  caution,
  type Drafts,
  fold,
  method,
  offer,
  paragraph,
  plot,
  table,
  type TableBlock,
} from "../../report/blocks";
import { fixed, type Format, NO_VALUE } from "../../report/format";
import type { CorrelationMethod } from "../../stats/correlation/coefficient";
import { measureOf } from "../../table/column";
import { largeSampleCaution, oneSidedCaution } from "../shared/present/cautions";
import { withoutZero } from "../shared/present/percents";
import { planNext } from "../shared/present/plan-next";
import { factsTable } from "../shared/present/tables";
import { sidedness, stillAllows, unitSentence } from "../shared/present/wording";
import { shapeChecks } from "./checks";
import { type CorrelationOutcome, NAMES, type Pair, SYMBOLS } from "./compute";
import type { Options } from "./declaration";
import { heatMap, pairPlot } from "./plots";
import { inR } from "./r-code";

const PAIRS_SHOWN = 6;
const MOST_PAIRS_LISTED = 106;
/** Under this many rows, the p-values of the rank methods are rough. */
const FEW = 10;

const HOW: Record<CorrelationMethod, string> = {
  pearson: "Pearson’s r, tested by t on n − 2 degrees of freedom, with an interval from Fisher’s z",
  spearman: "Spearman’s ρ on mid-ranks, tested by t on n − 2 degrees of freedom, with Bonett and Wright’s interval",
  kendall: "Kendall’s τ-b, tested by the normal approximation allowing for ties, with an interval from Fisher’s z",
};

/** Decimals enough for the intervals, and never rounding to ±1 what is not. */
function writerFor(pairs: readonly Pair[], format: Format): (value: number) => string {
  const gaps = pairs.flatMap(({ estimate, ci = [-1, 1] }) => [(ci[1] - ci[0]) / 2, 1 - Math.abs(estimate)]);
  const finest = Math.min(1, ...gaps.filter((gap) => gap > 1e-9));
  const decimals = Math.max(format.digits - 1, -Math.floor(Math.log10(finest)));
  return (value) => fixed(value, decimals);
}

/** "Pearson’s r = 0.49, 95% CI 0.34 to 0.62". */
function sizePhrase(pair: Pair, options: Options, format: Format): string {
  const write = writerFor([pair], format);
  const interval = pair.ci ? `, ${format.level(options.confidence)} ${format.interval(pair.ci, write)}` : "";
  return `${NAMES[options.method]} = ${write(pair.estimate)}${interval}`;
}

function pairSentence({ detail: { columns, tested } }: CorrelationOutcome, options: Options, format: Format): Answer {
  const [pair] = tested;
  const { n, estimate, ci, p } = pair;
  const [x, y] = columns.map((column) => measureOf(column).label);
  const clear = p < 1 - options.confidence;
  const claim = clear
    ? `Higher ${x} goes with ${estimate > 0 ? "higher" : "lower"} ${y}`
    : `There is no clear correlation between ${x} and ${y}`;
  const bare = (value: number): string => withoutZero(writerFor([pair], format)(value));
  const symbol = { pearson: `r(${n - 2})`, spearman: `rₛ(${n - 2})`, kendall: "τ-b" }[options.method];
  return answer(
    `${claim} (${sizePhrase(pair, options, format)}; ${format.pClause(p)}).${ci && !clear ? stillAllows(ci, 0, "no correlation") : ""}`,
    `The correlation between ${x} and ${y} was ${symbol} = ${bare(estimate)}, ${ci ? `${format.apaInterval(options.confidence, ci, bare)}, ` : ""}${format.apaP(p)}.`,
  );
}

function pairBlocks(outcome: CorrelationOutcome, options: Options, format: Format): Drafts {
  const [pair] = outcome.detail.tested;
  const { a, b, n, estimate, ci, statistic, p } = pair;
  const write = writerFor([pair], format);
  const kendall = options.method === "kendall";
  const facts = [
    ["n", count(n)],
    [SYMBOLS[options.method], write(estimate)],
    [format.level(options.confidence), ci ? format.interval(ci, write) : NO_VALUE],
    ...(options.method === "pearson" ? [["Shared variance (r²)", format.percent(estimate ** 2)]] : []),
    [kendall ? "z" : `t (${count(n - 2)} df)`, fixed(statistic, format.digits - 1)],
    ["p", format.p(p)],
  ];
  return [
    pairSentence(outcome, options, format),
    plot("scatter", () => pairPlot(outcome, pair)),
    factsTable(facts),
    ...shapeChecks(outcome, options),
    Math.abs(estimate) < 0.05 && p < 1 - options.confidence && largeSampleCaution("This correlation is tiny.", n),
    paragraph(
      "A correlation shows association, not cause.",
      [
        { label: "Fit a line", add: { type: "regression", y: b, x: [a], where: options.where } },
        { label: "Correlate more columns", set: { columns: [a, b], x: null, y: null } },
      ].slice(0, options.columns ? 1 : 2),
    ),
    options.method === "pearson" && planNext({ test: "correlation" }, options.confidence),
  ];
}

function pairsTable(pairs: readonly Pair[], options: Options, format: Format, note?: string): TableBlock {
  const write = writerFor(pairs, format);
  const rows = pairs.map(({ a, b, n, estimate, ci, p, pAdjusted }) => {
    return [`${a} and ${b}`, count(n), write(estimate), ci ? format.interval(ci, write) : NO_VALUE, format.p(p), format.p(pAdjusted)];
  });
  return table(["Pair", "n", SYMBOLS[options.method], format.level(options.confidence), "p", "Holm p"], rows, { note });
}

function matrixBlocks(outcome: CorrelationOutcome, options: Options, format: Format): Drafts {
  const { tested, empty } = outcome.detail;
  const ranked = tested.toSorted((first, second) => Math.abs(second.estimate) - Math.abs(first.estimate));
  const [top] = ranked;
  const clear = tested.filter(({ pAdjusted }) => pAdjusted < 1 - options.confidence).length;
  const verdict =
    clear === 0
      ? "none is statistically significant, which does not prove that the columns are unrelated"
      : `${count(clear)} ${clear === 1 ? "is" : "are"} statistically significant`;
  const rest = ranked.slice(PAIRS_SHOWN, MOST_PAIRS_LISTED);
  const unlisted = ranked.length > MOST_PAIRS_LISTED ? `The JSON output has all ${count(ranked.length)} pairs.` : undefined;
  return [
    answer(
      `Of ${plural(tested.length, "pair")}, the strongest correlation is between ${top.a} and ${top.b} (${sizePhrase(top, options, format)}). After adjusting for ${plural(tested.length, "test")}, ${verdict}.`,
    ),
    plot("matrix", () => heatMap(outcome, options, format)),
    pairsTable(ranked.slice(0, PAIRS_SHOWN), options, format, "Strongest first. The intervals are not adjusted."),
    empty.length > 0 &&
      caution(
        `${plural(empty.length, "pair has", "pairs have")} no correlation, because of a constant column or fewer than 3 complete rows: ${list(
          empty.map(({ a, b }) => `${a} with ${b}`),
          "and",
          4,
        )}.`,
      ),
    rest.length > 0 && fold("rest", `The next ${plural(rest.length, "pair")}`, () => [pairsTable(rest, options, format, unlisted)]),
    fold("strongest", "The strongest pair", () => [
      plot("scatter", () => pairPlot(outcome, top)),
      offer("A card of its own also checks a pair for outliers and bends.", [
        {
          label: "Open this pair",
          add: { type: "correlation", x: top.a, y: top.b, method: options.method, where: options.where, unit: options.unit },
        },
      ]),
    ]),
  ];
}

export function present(outcome: CorrelationOutcome, options: Options, format: Format): Drafts {
  const { columns, tested } = outcome.detail;
  const matrix = columns.length > 2;
  return [
    ...(matrix ? matrixBlocks : pairBlocks)(outcome, options, format),
    oneSidedCaution(options.alternative),
    options.method !== "pearson" &&
      tested.some(({ n }) => n < FEW) &&
      caution(`With fewer than ${FEW} rows, the p-value and the interval of a rank correlation are rough.`),
    inR(outcome, options),
    method(
      `${HOW[options.method]}. The test is ${sidedness(options.alternative)}.${unitSentence(outcome.detail)}` +
        (matrix ? " Each pair uses the rows that have both of its values, and Holm’s method adjusts the p-values." : ""),
    ),
  ];
}
