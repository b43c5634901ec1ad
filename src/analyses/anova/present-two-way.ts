import { count, list, plural, quote, quoteList } from "../../base/words";
import { answer, type Answer, caution, type Drafts, fold, method, paragraph, plot, table, type TableBlock } from "../../report/blocks";
import type { Format } from "../../report/format";
import { meansPlot } from "../shared/anova/plots";
import { residualsAbout, residualsFold } from "../shared/anova/residuals";
import { apaTest, sharePhrase, sourcesTable } from "../shared/anova/terms";
import { shapeCaution, spreadCaution } from "../shared/present/cautions";
import { rCode } from "../shared/present/r-code";
import { largestGroups, longTable, meanRows } from "../shared/present/tables";
import { unitSentence } from "../shared/present/wording";
import type { TwoWayOutcome } from "./compute-two-way";
import type { Options } from "./declaration";
import { interactionPlot } from "./plots";
import { rLines } from "./r-code";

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

function cellsTable({ values: { cells }, detail }: TwoWayOutcome, most: number, confidence: number, format: Format): TableBlock {
  const [shown, note] = largestGroups(
    cells.map(({ n }) => n),
    most,
    "combinations",
  );
  const means = meanRows(
    shown.map((index) => detail.cells[index]),
    confidence,
    format,
  );
  const rows = shown.map((index, row) => [...cells[index].levels, ...means[row]]);
  return table([...detail.factors.map(({ name }) => name), "n", "Mean", format.level(confidence), "SD"], rows, { labelColumns: 2, note });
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
        `This leaves out ${plural(selection.otherGroups.length, "level")} of ${quote(first.name)}: ${quoteList(selection.otherGroups)}.`,
      ),
    plot("interaction", () => interactionPlot(detail, confidence, format)),
    ...longTable("combinations", cells.length, (most) => cellsTable(outcome, most, confidence, format)),
    sourcesTable(values, "ηp²", format),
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
