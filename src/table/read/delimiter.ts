import { classify, cleanCell, isValue, kindOf } from "./cell";
import { ALIGNED, commonestWidth, isEmpty, parseRecords, type Row, rowsOf, SINGLE_COLUMN } from "./records";

/** In order of preference: a comma is the likeliest to be there for another reason. */
const CANDIDATES = ["\t", ";", "|", ",", ALIGNED];
const SAMPLED_ROWS = 60;

function contentRows(text: string, delimiter: string): Row[] {
  const rows = rowsOf(parseRecords(text, delimiter)).filter(({ cells }) => !isEmpty(cells));
  const uncommented = rows.filter(({ cells }) => !cells[0].startsWith("#"));
  return uncommented.length > 1 ? uncommented : rows;
}

/** Near 1 when the delimiter cuts most lines into the same number of sensible cells; 0 when it cuts few. */
function fit(text: string, delimiter: string): number {
  if (!text.includes(delimiter)) return 0;
  const rows = contentRows(text, delimiter);
  const cut = rows.filter(({ cells }) => cells.length > 1);
  if (cut.length === 0) return 0;
  const { width, rows: regular } = commonestWidth(cut);
  const cutLater = cut.filter(({ line }) => line >= rows[rows.length >> 1].line).length;
  if (rows[0].cells.length === 1 && cutLater < rows.length / 4 && regular < 3) return 0;
  const cells = cut
    .filter((row) => row.cells.length === width)
    .slice(-8)
    .flatMap((row) => row.cells.slice(0, 30));
  const rival = delimiter === ALIGNED ? /[;|,]/ : /[;|\t]/;
  const littered = cells.filter((cell) => rival.test(cell.trim()) && kindOf(cell) === "text").length / cells.length;
  if (delimiter === ALIGNED && !cells.some((cell) => isValue(kindOf(cell)))) return 0;
  // Only semicolons and the like make "1,5" whole; a rival inside a cell otherwise counts against.
  return Math.max(0.01, regular / rows.length - littered / 4 - (delimiter === ALIGNED ? 0.3 : 0));
}

/** Whether the delimiter only cuts up single values, such as "1,5" or "12 ms", under a single name. */
function cutsValues(text: string, delimiter: string): boolean {
  if (delimiter !== "," && delimiter !== ALIGNED) return false;
  const lines = contentRows(text, SINGLE_COLUMN).map(({ cells }) => cleanCell(cells[0]));
  const cells = lines.map(classify);
  const first = cells.findIndex(({ kind }) => isValue(kind));
  if (first < 0 || cells.slice(first).filter(({ kind }) => kind === "text").length > (lines.length - first) / 10) return false;
  if (lines.slice(0, first).filter((line) => line.includes(",")).length >= lines.length - first) return false;
  const worded = cells.some((cell) => cell.kind === "date" || (cell.kind === "number" && cell.unit !== ""));
  return (delimiter === ALIGNED && worded) || (first > 0 && parseRecords(`${lines[first - 1]}\n`, delimiter).records[0]?.length === 1);
}

/** Takes whole lines from the top of the file. */
export function detectDelimiter(head: string): string {
  const lines = head.split("\n");
  const comments = lines.filter((line) => line.startsWith("#")).length;
  // Enough lines to get past any preamble, and few enough to try each candidate quickly.
  const text = lines.length > SAMPLED_ROWS * 3 + comments ? `${lines.slice(0, SAMPLED_ROWS * 3 + comments).join("\n")}\n` : head;
  let [best, bestFit] = [SINGLE_COLUMN, 0];
  for (const delimiter of CANDIDATES) {
    const score = fit(text, delimiter);
    if (score > bestFit) [best, bestFit] = [delimiter, score];
    if (bestFit === 1) break;
  }
  if (cutsValues(text, best)) return SINGLE_COLUMN;
  // A quote only opens a cell when it comes first, so a space before it must be part of the delimiter.
  const padded = `${best} `;
  return text.includes(`${padded}"`) && fit(text, padded) >= bestFit ? padded : best;
}
