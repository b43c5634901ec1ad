import { count, list, plural, quote } from "../../base/words";
import { type Answer, answer, caution, type Drafts, fold, method, paragraph, plot, table, type TableBlock } from "../../report/blocks";
import type { Format } from "../../report/format";
import { chart, paddedDomain, type Plot } from "../../report/plot/chart";
import { line, points, rules } from "../../report/plot/layers";
import { noteOf } from "../../report/plot/thin";
import { intervalOfMean, meanCells, meansPlot } from "../shared/anova/means";
import { residualsAbout, residualsFold } from "../shared/anova/residuals";
import { apaTest, sharePhrase, sourcesTable } from "../shared/anova/terms";
import { shapeCaution, spreadCaution } from "../shared/cautions";
import { largestGroups } from "../shared/largest";
import { longTable } from "../shared/long-table";
import { rCode, rColumn, rString, rVector } from "../shared/r-code";
import { unitSentence } from "../shared/wording";
import type { Options } from "./declaration";
import type { TwoWayDetail, TwoWayOutcome } from "./two-way";

const MOST_ALONG = 16;
const MOST_LINES = 8;

function sentence({ values, detail }: TwoWayOutcome, confidence: number, format: Format): Answer {
  const [first, second, interaction] = values.terms;
  const { label } = detail.selection.measure;
  const [a, b, ab] = values.terms.map((term) =>
    sharePhrase(term, format.pClause(term.p), confidence, format, term === first ? ` of the variance in ${label}` : ""),
  );
  const shares = `With the other terms set aside, ${list([`${first.term} accounts for ${a}`, `${second.term} for ${b}`, ...(interaction ? [`their interaction for ${ab}`] : [])])}.`;
  const reading =
    interaction && interaction.p < 1 - confidence
      ? ` The differences by ${first.term} depend on ${second.term}, so neither should be read on its own.`
      : values.terms.some(({ p }) => p >= 1 - confidence)
        ? " A term that is not significant may still be as large as its interval allows."
        : "";
  const tests = values.terms.map(
    (term) =>
      `${term === interaction ? "their interaction" : term.term}, ${apaTest({ ...term, df: [term.df, values.residualDf] }, term, "ηp²", confidence, format)}`,
  );
  return answer(shares + reading, `A two-way ANOVA of ${label} tested ${tests.slice(0, -1).join("; ")}; and ${tests.at(-1)}.`);
}

/** The cells' means, with the factor of more levels along the axis and a line for each level of the other. */
function interactionPlot({ selection, factors, cells }: TwoWayDetail, confidence: number, format: Format): Plot {
  const [along, across] = factors[0].levels.length >= factors[1].levels.length ? [0, 1] : [1, 0];
  const [[xs, xCut], [lines, lineCut]] = [along, across].map((factor) => {
    const sizes = factors[factor].levels.map(() => 0);
    for (const { levels, n } of cells) sizes[levels[factor]] += n;
    return largestGroups(sizes, factor === along ? MOST_ALONG : MOST_LINES, `levels of ${factors[factor].name}`);
  });
  const gap = Math.min(0.1, 0.5 / lines.length);
  const means = cells
    .filter(({ levels }) => xs.includes(levels[along]) && lines.includes(levels[across]))
    .map((cell) => {
      const [series, at] = [factors[across].levels[cell.levels[across]], factors[along].levels[cell.levels[along]]];
      const [n, mean, interval] = meanCells(cell, confidence, format);
      const x = xs.indexOf(cell.levels[along]) + gap * (lines.indexOf(cell.levels[across]) - (lines.length - 1) / 2);
      const tip = `${at}, ${series}\nMean of ${n}: ${mean}\n${format.level(confidence)}: ${interval}`;
      return { dot: { x, y: cell.mean, series, tip }, ci: intervalOfMean(cell, confidence) };
    })
    .sort((a, b) => a.dot.x - b.dot.x);
  const dots = means.map(({ dot }) => dot);
  // One cell of two values must not flatten all the others.
  const reaches = means.map(({ ci }) => (ci[1] - ci[0]) / 2).sort((a, b) => a - b);
  const most = 3 * reaches[Math.floor(reaches.length / 2)] || Infinity;
  const domain = paddedDomain(means.flatMap(({ dot, ci }) => [Math.max(ci[0], dot.y - most), Math.min(ci[1], dot.y + most)]));
  const offPlot = means.some(({ ci }) => ci[0] < domain[0] || ci[1] > domain[1]) && "Some run off the plot.";
  return chart(
    {
      alt: `Mean ${selection.measure.title} at each level of ${factors[along].name}, with a line for each level of ${factors[across].name}.`,
      note: noteOf(
        `Means with ${format.level(confidence)}s.`,
        offPlot,
        "With no interaction, the lines would be about parallel.",
        xCut,
        lineCut,
      ),
      x: { title: factors[along].name, categories: xs.map((level) => factors[along].levels[level]) },
      y: { title: `Mean ${selection.measure.title}`, domain },
      series: { names: lines.map((level) => factors[across].levels[level]), legend: factors[across].name },
      height: 260,
    },
    [
      line(
        dots.map(({ x, y, series }) => ({ x, y, series })),
        { size: 1.5, opacity: 0.7 },
      ),
      rules(
        means.map(({ dot, ci }) => ({ ...dot, y: ci[0], y2: ci[1] })),
        { size: 2.5 },
      ),
      points(dots, { size: 64, opacity: 1 }),
    ],
  );
}

function cellsTable({ values: { cells }, detail }: TwoWayOutcome, most: number, confidence: number, format: Format): TableBlock {
  const [shown, note] = largestGroups(
    cells.map(({ n }) => n),
    most,
    "combinations",
  );
  const rows = shown.map((index) => [...cells[index].levels, ...meanCells(detail.cells[index], confidence, format)]);
  return table([...detail.factors.map(({ name }) => name), "n", "Mean", format.level(confidence), "SD"], rows, { labelColumns: 2, note });
}

function rLines({ selection: { y = "", unit }, factors }: TwoWayDetail, crossed: boolean): (string | false)[] {
  const [a, b] = factors.map(({ name }) => name);
  return [
    unit !== undefined && `d <- aggregate(d[${rString(y)}], d[${rVector([...new Set([a, b, unit])])}], mean)`,
    `y <- ${rColumn(y)}; a <- factor(${rColumn(a)}); b <- factor(${rColumn(b)})`,
    `car::Anova(lm(y ~ a ${crossed ? "*" : "+"} b), type = 2)`,
  ];
}

export function presentTwoWay(outcome: TwoWayOutcome, { confidence, interaction }: Options, format: Format): Drafts {
  const { values, detail } = outcome;
  const { selection, factors, cells, fits, sharedUnits } = detail;
  const [first, second] = factors;
  const crossed = values.terms.length === 3;
  const samples = selection.samples.map((sample, index) => ({ ...sample, name: values.cells[index].levels.join(", ") }));
  const possible = first.levels.length * second.levels.length;
  const separately = { label: `Compare ${first.name} within each ${second.name}`, set: { by: [first.name], split: second.name } };
  return [
    sentence(outcome, confidence, format),
    selection.otherGroups.length > 0 &&
      paragraph(
        `This leaves out ${plural(selection.otherGroups.length, "level")} of ${quote(first.name)}: ${list(selection.otherGroups.map(quote))}.`,
      ),
    plot("interaction", () => interactionPlot(detail, confidence, format)),
    sourcesTable(values, "ηp²", format),
    ...longTable("combinations", cells.length, (most) => cellsTable(outcome, most, confidence, format)),
    crossed && values.terms[2].p < 1 - confidence && paragraph("An interaction is best read one level at a time.", [separately]),
    sharedUnits &&
      caution(
        `Some values of ${quote(selection.unit ?? "")} appear in more than one combination, but this test takes every combination to have its own subjects.`,
        [{ label: `Pair by ${selection.unit}, within each ${second.name}`, set: { ...separately.set, pairBy: selection.unit } }],
      ),
    cells.length < possible &&
      caution(
        `${count(possible - cells.length)} of the ${count(possible)} combinations ${possible - cells.length === 1 ? "has" : "have"} no values, so ` +
          (interaction && !crossed ? "the interaction cannot be tested." : "the tests speak only for the others."),
      ),
    // The SD of a few values is too unsteady to compare.
    spreadCaution(
      cells.filter(({ n }) => n >= 5),
      [separately],
      format,
    ),
    shapeCaution(samples, [
      { label: `Use rank tests within each ${second.name}`, set: { type: "rank-test", by: first.name, split: second.name } },
    ]),
    fold("points", "The values", () => [plot("means", () => meansPlot({ ...selection, samples }, cells, confidence, format))]),
    residualsFold(samples, () => residualsAbout(samples, fits)),
    rCode(() => rLines(detail, crossed)),
    method(
      `Two-way ANOVA ${crossed ? "with" : "without"} the interaction, which assumes equal spreads.${unitSentence(selection)} ` +
        "The sums of squares are type II: each factor is tested after the other. The intervals of partial η² invert the noncentral F.",
    ),
  ];
}
