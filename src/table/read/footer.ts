import { classify, cleanCell, kindOf } from "./cell";
import { filledCount, isBlank, isEmpty, type Row } from "./records";
import { isComment, type Shape, typedCells } from "./shape";

const TOTAL = /^(?:grand |sub-?)?(?:totals?|totale|totaal|summe|gesamt(?:summe|ergebnis)?|insgesamt)(?: général)?\s*(?:[:(].*)?$/i;
const NAMES_TOTAL = /\b(?:sub)?total\b/i;
const AGGREGATE =
  /^(?:sum|all|overall|mean|average|avg|median|sd|sem?|st(?:an)?d(?:ard)?\.? ?(?:dev(?:iation)?|error)?\.?|min|max|count|n)\s*:?$/i;
const REMARK = /^(?:[*©†]|(?:notes?|sources?|end|generated|exported)\b.* )|:(?: |$)|^\(?\d+ (?:rows?|records?)\b/i;

function labelOf({ cells }: Row): string {
  return cleanCell(cells.find((cell) => kindOf(cell) === "text") ?? "");
}

function numberIn(cell: string | undefined): number {
  const reading = classify(cleanCell(cell ?? ""));
  return reading.kind !== "number" ? NaN : Number.isNaN(reading.point) ? reading.comma : reading.point;
}

/** Whether a row's numbers are, to their last digit, the sums (or the means) of the rows above. */
function aggregates(row: Row, above: readonly Row[], { typed }: Shape, allowMean: boolean): boolean {
  const columns = typed.filter((column) => !Number.isNaN(numberIn(row.cells[column])));
  return (
    columns.length > 0 &&
    columns.every((column) => {
      const values = above.map(({ cells }) => numberIn(cells[column])).filter((value) => !Number.isNaN(value));
      const sum = values.reduce((total, value) => total + value, 0);
      const slack = 0.51 * 10 ** -(/[.,](\d+)\D*$/.exec(row.cells[column])?.[1].length ?? 0);
      const near = (target: number): boolean => Math.abs(numberIn(row.cells[column]) - target) <= slack;
      return values.length > 1 && sum !== 0 && (near(sum) || (allowMean && near(sum / values.length)));
    })
  );
}

/** `whole` says that `above` is all the data, so that a sum can be checked. */
export function isTotalsRow(row: Row, above: readonly Row[], shape: Shape, whole: boolean): boolean {
  const label = labelOf(row);
  if (label === "") {
    const labelled = ({ cells }: Row): boolean => !isBlank(cells[0]);
    const keyed = shape.width > 1 && !shape.typed.includes(0);
    return whole && keyed && !labelled(row) && above.length > 2 && above.every(labelled) && aggregates(row, above, shape, false);
  }
  if (!TOTAL.test(label) && !AGGREGATE.test(label)) return false;
  // A label that the data itself uses is a group, such as the rating "average".
  const column = row.cells.findIndex((cell) => cleanCell(cell) === label);
  if (above.some(({ cells }) => cleanCell(cells[column] ?? "") === label)) return false;
  const apart = above.length > 0 && isEmpty(above[above.length - 1].cells);
  return TOTAL.test(label) || shape.typed.includes(column) || apart || !whole || aggregates(row, above, shape, true);
}

/** The lines of the rows that are named as totals, and are the sum of the run of rows above them or, at the top, of all below. */
export function totalsAmong(rows: readonly Row[], shape: Shape): number[] {
  const named = rows.flatMap(({ cells }, index) => (cells.some((cell) => NAMES_TOTAL.test(cell)) ? [index] : []));
  const parts = (index: number, at: number): Row[] =>
    index === 0 ? rows.slice(1, named[1]) : rows.slice((named[at - 1] ?? -1) + 1, index);
  return named.filter((index, at) => aggregates(rows[index], parts(index, at), shape, false)).map((index) => rows[index].line);
}

function isNote(row: Row, above: readonly Row[], shape: Shape): boolean {
  const { cells } = row;
  const first = cleanCell(cells[0]);
  const { values } = typedCells(row, shape);
  const sparse = filledCount(cells) <= Math.max(1, shape.width / 2);
  if (isComment(row)) return values === 0 && (sparse || shape.typed.length > 0);
  // Labels such as "Site: 3" are no remarks where the full rows have them too.
  const isLabelled = (other: Row): boolean => filledCount(other.cells) >= shape.width && REMARK.test(cleanCell(other.cells[0]));
  if (REMARK.test(first) && !(values > 0 && above.some(isLabelled)))
    return shape.typed.includes(0) || (shape.width > 1 && (sparse || (values === 0 && shape.typed.length > 0)));
  if (kindOf(first) !== "text" || !sparse) return false;
  if (shape.width === 1) return shape.typed.length > 0 && /\s/.test(first);
  return shape.typed.includes(0) || (values === 0 && (cells.length === 1 || first.split(" ").length > 4));
}

/** Whether a row is data whatever stands above it. */
export function isPlainData(row: Row, shape: Shape): boolean {
  return !isBlank(row.cells[0]) && typedCells(row, shape).values > 0 && !isNote(row, [], shape) && !isTotalsRow(row, [], shape, false);
}

/** Given the last rows of a file, the index at which totals and notes take over from the data. */
export function findFooter(rows: readonly Row[], shape: Shape, whole: boolean): number {
  let start = rows.length;
  for (let index = rows.length - 1; index >= 0; index--) {
    const row = rows[index];
    if (isEmpty(row.cells)) {
      // Words after an empty line are notes, even where they would pass for a row with gaps.
      const wordsOnly =
        shape.typed.length > 0 &&
        rows
          .slice(index + 1, start)
          .every((below) => typedCells(below, shape).values === 0 && filledCount(below.cells) < Math.max(2, shape.width));
      if (start === index + 1 || wordsOnly) start = index;
    } else if (isNote(row, rows.slice(0, index), shape) || isTotalsRow(row, rows.slice(0, index), shape, whole)) {
      const onlyWords = (below: Row): boolean =>
        shape.typed.length > 0 && (typedCells(below, shape).values === 0 || AGGREGATE.test(labelOf(below)));
      if (!rows.slice(index + 1, start).every(onlyWords)) break;
      start = index;
    } else if (shape.typed.length === 0 || (typedCells(row, shape).values > 0 && !AGGREGATE.test(labelOf(row))) || start - index > 20) {
      break;
    }
  }
  return start;
}
