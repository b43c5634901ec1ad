import { cleanCell, kindOf } from "./cell";
import { filledCount, isBlank, isEmpty, type Row } from "./records";
import { isComment, type Shape, typedCells } from "./shape";
import { looksLikeUnit } from "./units";

/** A header is looked for this far down. */
const SEARCHED_ROWS = 120;
const MOST_KEYS = 40;
const COMPARED_ROWS = 40;

/** What laboratories write in place of a result. A row of these is data, although it is all words. */
const NO_RESULT = /^(?:n\.?[dq]\.?|b[dq]l|bl[dq]|l?lo[dq]|tntc|none|undetermined|not detected|error|failed)$/i;

function lacksResults({ cells }: Row, { typed }: Shape): boolean {
  return typed.every((column) => kindOf(cells[column]) !== "text" || NO_RESULT.test(cleanCell(cells[column])));
}

export function isUnitsRow({ cells }: Row, { typed }: Shape): boolean {
  const texts = cells.map(cleanCell);
  const named = typed.filter((column) => texts[column] && texts[column] !== "-" && kindOf(texts[column]) === "text");
  if (named.length === 0 || typed.some((column) => kindOf(texts[column]) === "number")) return false;
  // One column's odd unit, such as "AU", is vouched for by the others'.
  const known = named.filter((column) => looksLikeUnit(texts[column])).length;
  const labelled = texts.some((text, column) => text !== "" && !typed.includes(column) && !looksLikeUnit(text));
  return known >= named.length / 2 && (!labelled || known > 1);
}

/** Names that are numbers: years, doses or 0, 1, 2…, unlike the values under them. */
function isNumberedHeader(row: Row, below: readonly Row[], { typed }: Shape): boolean {
  const columns = typed.filter((column) => !isBlank(row.cells[column]));
  const names = columns.map((column) => Number(row.cells[column]));
  const values = below.slice(0, 12).flatMap(({ cells }) => columns.map((column) => cells[column]).filter((cell) => !isBlank(cell)));
  if (names.length === 0 || values.length === 0 || !names.every(Number.isInteger)) return false;
  const isYear = (value: number): boolean => Number.isInteger(value) && value >= 1800 && value <= 2200;
  const rising = names.length > 1 && names.every((name, index) => index === 0 || name > names[index - 1]);
  if (names.every(isYear))
    return new Set(names).size === names.length && values.filter((cell) => isYear(Number(cell))).length < values.length / 2;
  const fractional = values.filter((cell) => /[.,]/.test(cell)).length > values.length / 2;
  const labelled = isBlank(row.cells[0]) || kindOf(row.cells[0]) === "text";
  return rising && (labelled ? fractional || isBlank(row.cells[0]) : fractional && names.every((name, index) => name === index));
}

function isWords(row: Row, shape: Shape): boolean {
  const { values, text } = typedCells(row, shape);
  return text > values;
}

function isMostlyWords(rows: readonly Row[], shape: Shape): boolean {
  return rows.filter((row) => isWords(row, shape) || isKey(row)).length >= rows.length / 2;
}

function standsApart(row: Row, above: Row): boolean {
  return row.line > above.line + above.lines;
}

function isKey({ cells }: Row): boolean {
  return /[:=]\s*$/.test(cells[0]);
}

/** Whether the rows below have a few groups or numbered IDs for labels, and this row has neither. */
function hasOddLabels(row: Row, below: readonly Row[], { width, typed }: Shape): boolean {
  const labelled = [...Array(width).keys()].filter((column) => !typed.includes(column));
  const isOdd = (column: number): boolean => {
    const [own, ...labels] = [row, ...below.slice(0, COMPARED_ROWS)].map(({ cells }) => cleanCell(cells[column] ?? ""));
    const grouped = new Set(labels).size <= labels.length / 2;
    return labels.length > 2 && (grouped ? !labels.includes(own) : !/\d/.test(own) && labels.every((label) => /\d/.test(label)));
  };
  return labelled.length > 0 && labelled.every(isOdd);
}

/** A survey's questions or import codes, which go under the names. */
function isDescription({ cells }: Row): boolean {
  return cells.every((cell) => /^\{|\?$|^(?:\p{L}+ ){2,}\p{L}+$/u.test(cell.trim()));
}

/** Of two rows of words with no data between them, whether the later names the columns better. */
function outranks(later: Row, earlier: Row, below: readonly Row[], shape: Shape): boolean {
  if (isUnitsRow(later, shape)) return false;
  if (lacksResults(later, shape) && !standsApart(later, earlier) && filledCount(earlier.cells) >= filledCount(later.cells)) return false;
  // A row of data with a cell too many has its values pushed out of their columns.
  if (later.cells.length > shape.width && earlier.cells.length === shape.width && kindOf(later.cells.at(-1)) === "number") return false;
  const fuller = filledCount(later.cells) - filledCount(earlier.cells);
  // An index column has no name, which does not count against a header.
  if (Math.abs(fuller) > shape.width / 10) return fuller > (isBlank(earlier.cells[0]) && shape.width > 2 ? 1 : 0);
  const title = shape.width === 1 && /^[^([]+\s[^([]+$/.test(earlier.cells[0].trim());
  if (standsApart(later, earlier) || title || isKey(earlier)) return true;
  return shape.width === 2 && !isDescription(later) && (typedCells(later, shape).text === 2 || hasOddLabels(later, below, shape));
}

/** Rows of "key,value" above a header can pass for data. They give themselves away by their form, or by an empty line under them. */
function endsPreamble(full: readonly Row[], index: number, shape: Shape): boolean {
  const above = full.slice(0, index);
  if (index === full.length - 1 || !isWords(full[index], shape)) return false;
  if (above.some(({ cells }) => cells.join() === full[index].cells.join())) return false;
  const keyed = above.every((row) => kindOf(row.cells[0]) === "text" && (row.cells.length < shape.width || isKey(row)));
  const doubleSpaced = standsApart(full[index + 1], full[index]) && index > 1 && standsApart(full[index - 1], full[index - 2]);
  return keyed || (standsApart(full[index], full[index - 1]) && !doubleSpaced && index <= Math.min(MOST_KEYS, full.length / 2));
}

function headerAmong(full: readonly Row[], shape: Shape): Row | undefined {
  const opens = typedCells(full[0], shape).text > 0 || isNumberedHeader(full[0], full.slice(1), shape);
  let header = opens ? full[0] : undefined;
  let dataSince = !opens;
  for (let index = 1; index < full.length - 1; index++) {
    const row = full[index];
    if (!isWords(row, shape)) dataSince = true;
    else if (!header)
      [header, dataSince] = endsPreamble(full, index, shape) || typedCells(row, shape).text > 1 ? [row, false] : [undefined, true];
    else if (!dataSince) header = outranks(row, header, full.slice(index + 1), shape) ? row : header;
    // Once rows of data have followed a header, only a two-column file leaves room for doubt.
    else if (shape.width === 2 && isMostlyWords(full.slice(0, index), shape) && endsPreamble(full, index, shape))
      [header, dataSince] = [row, false];
  }
  return header;
}

/** The row that names the columns, if there is one. */
export function findHeader(rows: readonly Row[], shape: Shape): Row | undefined {
  const content = rows.filter((row) => !isEmpty(row.cells));
  const plain = content.filter((row) => !isComment(row)).slice(0, SEARCHED_ROWS);
  const fullest = Math.max(0, ...plain.slice(plain.length >> 1).map(({ cells }) => Math.min(shape.width, filledCount(cells))));
  const names = ({ cells }: Row, least: number): boolean => cells.length >= shape.width && filledCount(cells) >= least;
  const full = plain.filter((row) => filledCount(row.cells) > fullest / 2 || (isBlank(row.cells[0]) && names(row, fullest - 1)));
  if (full.length === 0) return content[0];

  // "# x, y" and "#,name,value" are headers when they fit the data right under them.
  const above = content[content.indexOf(full[0]) - 1];
  const commented = above && isComment(above) && names(above, fullest) ? above : undefined;
  if (commented?.cells[0].trim() === "#") return commented;
  // Where every column is text, nothing sets a header apart, and the first full row is taken.
  if (shape.typed.length === 0) return full.find((row) => names(row, isBlank(row.cells[0]) ? fullest - 1 : fullest)) ?? full[0];
  return headerAmong(full, shape) ?? commented;
}

/** Whether a row right under the header is more heading: units, a rule, or a second line of names. */
export function isSubheading(row: Row, below: readonly Row[], shape: Shape): boolean {
  if (isUnitsRow(row, shape)) return true;
  if (row.cells.every((cell) => /^[-=+:| ]*$/.test(cell))) return shape.width > 1;
  const { values, text } = typedCells(row, shape);
  if (values > 0 || lacksResults(row, shape)) return false;
  // One word where a number belongs may be a stray cell, so the row's labels must be out of place too.
  if (shape.typed.length === 1) return hasOddLabels(row, below, shape);
  return text > 1 && new Set(shape.typed.map((column) => row.cells[column])).size > 1;
}

/** Unnamed columns are V1, V2, … by position, and a repeated name is numbered. */
export function columnNames(header: readonly string[], width: number): string[] {
  const written = Array.from({ length: width }, (_, column) => {
    const name = cleanCell(header[column] ?? "").replace(/\s*\n\s*/g, " ");
    return column === 0 ? name.replace(/^#\s+(?=\S)/, "") : name;
  });
  const taken = new Set(written);
  const seen = new Set<string>();
  return written.map((text, column) => {
    const base = text || `V${column + 1}`;
    let name = base;
    for (let copy = 2; seen.has(name) || (name !== text && taken.has(name)); copy++) name = `${base} (${copy})`;
    seen.add(name);
    return name;
  });
}
