import { Problem } from "../../base/problem";
import { plural, quote, quoteList } from "../../base/words";
import { groupsOf, type Source } from "../../stats/anova";
import { isConstant } from "../../stats/describe";
import { type Cell, twoWay } from "../../stats/two-way";
import type { Table } from "../../table/table";
import type { Outcome } from "../analysis";
import { anovaTable, type AnovaTable, described, type Described, termHeadline } from "../shared/anova/terms";
import type { Selection } from "../shared/select/samples";
import { type Factor, selectCells } from "./cells";
import type { Options } from "./declaration";

interface TwoWayValues extends AnovaTable {
  test: "two-way-anova";
  cells: ({ levels: [string, string] } & Described)[];
}

export interface TwoWayDetail {
  /** A sample for each cell. */
  selection: Selection;
  factors: [Factor, Factor];
  cells: Cell[];
  /** What the model predicts in each cell. */
  fits: number[];
  /** Whether a unit has values in more than one cell. */
  sharedUnits: boolean;
}

export type TwoWayOutcome = Outcome<TwoWayValues, TwoWayDetail>;

function refuseOptions(table: Table, [first, second]: string[], { y, columns, paired, pairBy }: Options): string {
  if (paired || pairBy !== undefined) {
    throw new Problem(
      "bad-option",
      "Paired samples take one column of groups, not two. Remove the pairing, or repeat the analysis for each level of the second column (split).",
      { remedies: [{ label: `Repeat for each ${second}`, set: { by: [first], split: second } }] },
    );
  }
  if (y === undefined || columns?.length)
    throw new Problem("missing-option", "A two-way ANOVA needs one column of values (y), and no “columns”.");
  if (table.column(first) === table.column(second))
    throw new Problem("bad-option", `The column ${quote(first)} is listed twice. Choose two different columns of groups (by).`);
  return y;
}

export function computeTwoWay(table: Table, by: string[], options: Options): TwoWayOutcome {
  const { selection, factors, sharedUnits } = selectCells(table, refuseOptions(table, by, options), by, options);
  const [first, second] = factors;
  const both = quoteList([first.name, second.name]);
  const cells = groupsOf(selection.samples.map(({ values }) => values)).map((group, index): Cell => {
    const cell = Number(selection.samples[index].name);
    return { ...group, levels: [Math.floor(cell / second.levels.length), cell % second.levels.length] };
  });
  const fit = twoWay(cells);
  const nested = fit.factors.findIndex(({ df }) => df === 0);
  if (nested >= 0) {
    const [outer, inner] = [factors[nested].name, factors[1 - nested].name];
    throw new Problem(
      "collinear",
      `Each level of ${quote(inner)} occurs with only one level of ${quote(outer)}, so their effects cannot be told apart. Use one of them, or treat ${quote(inner)} as the unit.`,
      { remedies: [{ label: `Compare ${outer}, averaging within each ${inner}`, set: { by: [outer], unit: inner, groups: null } }] },
    );
  }
  const crossed = options.interaction && fit.interaction.df > 0;
  const residual: Source = crossed
    ? fit.within
    : { df: fit.within.df + fit.interaction.df, norm: Math.hypot(fit.within.norm, fit.interaction.norm) };
  if (residual.df === 0) {
    throw new Problem(
      "too-few-rows",
      `Each of the ${plural(cells.length, "combination")} of ${both} has only 1 value, so there is no spread to judge ${crossed ? "their interaction by. Leave it out, or add rows" : "them by. Add rows"}.`,
      { remedies: crossed ? [{ label: "Leave out the interaction", set: { interaction: false } }] : [] },
    );
  }
  const size = cells.reduce((largest, { mean }) => Math.max(largest, Math.abs(mean)), 0);
  if (isConstant({ n: residual.df, mean: size, sd: residual.norm / Math.sqrt(residual.df) })) {
    throw new Problem(
      "constant",
      `${both} leave no variation in ${quote(selection.measure.title)}. Constant data gives no measure of its own uncertainty: choose a column that varies, or record more digits.`,
    );
  }

  const n = fit.within.df + cells.length;
  const sources = factors.map(({ name }, index): [string, Source] => [name, fit.factors[index]]);
  if (crossed) sources.push([`${first.name} × ${second.name}`, fit.interaction]);
  const result = anovaTable(n, sources, residual, options.confidence);
  const headlines = result.terms.map((term) => termHeadline(term, `Partial η² of ${selection.measure.label} by ${term.term}`, n, term.p));
  const listed = cells.map((cell) => ({
    levels: [first.levels[cell.levels[0]], second.levels[cell.levels[1]]] as [string, string],
    ...described(cell),
  }));
  return {
    values: { test: "two-way-anova", ...result, cells: listed },
    detail: { selection, factors, cells, fits: cells.map(({ mean }, index) => (crossed ? mean : mean - fit.misfits[index])), sharedUnits },
    leftOut: selection.leftOut,
    headline: headlines[crossed ? 2 : 0],
    headlines,
  };
}
