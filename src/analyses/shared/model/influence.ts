import { count, plural } from "../../../base/words";
import { caution, check, type Drafts, table, type TableBlock } from "../../../report/blocks";
import { fixed, type Format, NO_VALUE } from "../../../report/format";
import type { LeastSquares } from "../../../stats/least-squares";
import { ALONE, type Influence, influenceOf } from "../../../stats/regression-diagnostics";
import type { NumberColumn } from "../../../table/column";
import type { Table } from "../../../table/table";

/** Removing a row with this Cook's distance moves the coefficients to about the edge of their 50% region. */
const INFLUENTIAL = 1;
const WORTH_LISTING = 0.5;
const MOST_LISTED = 10;

/** A fit's rows, with what each does to it. */
export interface Scrutiny extends Influence {
  fit: LeastSquares;
  table: Table;
  y: Pick<NumberColumn, "name" | "values">;
  fitted(row: number): number;
  /** The rows that stand out in any way. */
  notable: number[];
  maxCooksD: number;
}

/** By default, a row's fitted value is y less its residual. */
export function scrutinize(
  { fit, table: rows, y }: Pick<Scrutiny, "fit" | "table" | "y">,
  sigma: number,
  fitted: Scrutiny["fitted"] = (row) => y.values[row] - fit.residuals[row] / (fit.roots?.[row] ?? 1),
): Scrutiny {
  const influence = influenceOf(fit, sigma);
  const { standardized, cooksDistance, outlierLimit } = influence;
  const notable: number[] = [];
  let maxCooksD = 0;
  for (let row = 0; row < rows.rowCount; row++) {
    const distance = cooksDistance(row);
    if (distance > maxCooksD) maxCooksD = distance;
    if (distance > WORTH_LISTING || 1 - fit.leverages[row] < ALONE || Math.abs(standardized(row)) > outlierLimit) notable.push(row);
  }
  return { ...influence, fit, table: rows, y, fitted, notable, maxCooksD };
}

export function rowChecks(
  { standardized, cooksDistance, outlierLimit, fit, table: rows, notable, maxCooksD }: Scrutiny,
  format: Format,
): Drafts {
  const n = rows.rowCount;
  const placesWhere = (test: (row: number) => boolean): number[] => notable.filter(test).map((row) => rows.places[row]);
  const subject = (places: number[], one: string, many: string): string =>
    places.length === 1 ? `One row ${one}` : `${count(places.length)} rows ${many}`;
  const alone = placesWhere((row) => 1 - fit.leverages[row] < ALONE);
  const influential = placesWhere((row) => cooksDistance(row) > INFLUENTIAL);
  const outlying = placesWhere((row) => Math.abs(standardized(row)) > outlierLimit);
  const same =
    outlying.length > 0 && outlying.length === influential.length && outlying.every((place, index) => place === influential[index]);
  const largest = `Cook’s distance ${influential.length > 1 ? "up to " : ""}${format.number(maxCooksD)}`;
  return [
    alone.length > 0 &&
      caution(
        `${subject(alone, "decides a coefficient by itself", "each decide a coefficient by themselves")} (leverage 1): the fit passes through such a row whatever its value, and no other row can check it.`,
        undefined,
        alone.slice(0, 100),
      ),
    outlying.length > 0 &&
      caution(
        `${subject(outlying, "is an outlier", "are outliers")}, further from the fit than normal errors would put any of ${plural(n, "row")}${same ? `, with a large influence on it (${largest})` : ""}.`,
        undefined,
        outlying.slice(0, 100),
      ),
    influential.length > 0
      ? !same && caution(`${subject(influential, "has", "have")} a large influence on the fit (${largest}).`, undefined, influential)
      : alone.length === 0 && check(`No single row dominates the fit (largest ${largest}).`),
  ];
}

/** The rows that stand out, the most influential first. With `always`, the top few even if none does. */
export function influenceTable(scrutiny: Scrutiny, always: boolean, format: Format): TableBlock | false {
  const { standardized, cooksDistance, fit, y, fitted, table: rows, notable } = scrutiny;
  const isAlone = (row: number): boolean => 1 - fit.leverages[row] < ALONE;
  const weight = (row: number): number => (isAlone(row) ? Number.MAX_VALUE : cooksDistance(row));
  const top: number[] = [];
  for (let index = 0; index < (always ? rows.rowCount : notable.length); index++) {
    const row = always ? index : notable[index];
    if (top.length === MOST_LISTED && weight(row) <= weight(top[MOST_LISTED - 1])) continue;
    top.splice(top.findLastIndex((other) => weight(other) >= weight(row)) + 1, 0, row);
    top.splice(MOST_LISTED);
  }
  const gaps = top.map((row) => Math.abs(y.values[row] - fitted(row)));
  const write = format.like(Math.max(0, ...gaps), ...top.map(fitted));
  const cellsOf = (row: number): string[] => [
    rows.describe(row),
    format.exact(y.values[row]),
    write(fitted(row)),
    isAlone(row) ? NO_VALUE : fixed(standardized(row), 2),
    format.number(fit.leverages[row]),
    isAlone(row) ? NO_VALUE : format.number(cooksDistance(row)),
  ];
  return (
    top.length > 0 &&
    table(
      ["Row", y.name, "Fitted", "Std. residual", "Leverage", "Cook’s D"],
      top.map((row) => ({ cells: cellsOf(row), place: rows.places[row] })),
      {
        title: always ? "The most influential rows" : "Influential and outlying rows",
        note:
          !always && notable.length > top.length ? `Showing the ${top.length} most influential of ${count(notable.length)}.` : undefined,
      },
    )
  );
}
