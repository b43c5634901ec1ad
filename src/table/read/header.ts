import { cleanCell, kindOf } from "./cell";
import { filledCount, isBlank, type Row } from "./records";
import { isComment, type Shape, typedCells } from "./shape";
import { looksLikeUnit } from "./units";

/** A header is looked for this far down. */
const SEARCHED_ROWS = 120;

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

/** Of several rows of words above the data, whether `later` names the columns better than `earlier`. */
function outranks(later: Row, earlier: Row, shape: Shape): boolean {
  if (isUnitsRow(later, shape)) return false;
  const fuller = filledCount(later.cells) - filledCount(earlier.cells);
  if (Math.abs(fuller) > shape.width / 10) return fuller > 0 && (!isBlank(earlier.cells[0]) || fuller > 1 || shape.width === 2);
  const apart = later.line > earlier.line + earlier.lines;
  const title = shape.width === 1 && /^[^([]+\s[^([]+$/.test(earlier.cells[0].trim());
  const keyAndValue = /[:=]\s*$/.test(earlier.cells[0]) || (shape.width === 2 && typedCells(later, shape).text === 2);
  return apart || title || keyAndValue;
}

/** The row that names the columns, if there is one. */
export function findHeader(rows: readonly Row[], shape: Shape): Row | undefined {
  const content = rows.filter((row) => filledCount(row.cells) > 0);
  const plain = content.filter((row) => !isComment(row)).slice(0, SEARCHED_ROWS);
  const fullest = Math.max(0, ...plain.slice(plain.length >> 1).map(({ cells }) => Math.min(shape.width, filledCount(cells))));
  const isFull = ({ cells }: Row): boolean =>
    filledCount(cells) > fullest / 2 || (cells.length > 1 && isBlank(cells[0]) && filledCount(cells) >= fullest - 1);
  const full = plain.filter(isFull);
  const isWords = (row: Row): boolean => {
    const { values, text } = typedCells(row, shape);
    return text > values;
  };

  // "# x, y" and "#,name,value" are headers when they fit the data right under them.
  const commented = content[content.indexOf(full[0]) - 1];
  const fits = commented && isComment(commented) && commented.cells.length >= shape.width && filledCount(commented.cells) >= fullest;
  if (shape.typed.length === 0)
    return fits && commented.cells[0].trim() === "#"
      ? commented
      : (full.find(({ cells }) => filledCount(cells) >= fullest - 1 && cells.length >= shape.width) ?? full[0] ?? content[0]);

  // Rows of "key,value" above the header can look like data, but they are few, or stand apart.
  const start = full.findIndex((row, index) => {
    if (index === 0) return typedCells(row, shape).text > 0 || isNumberedHeader(row, full.slice(1), shape);
    const apart = row.line > full[index - 1].line + full[index - 1].lines;
    const keyed = full
      .slice(0, index)
      .every(({ cells }) => kindOf(cells[0]) === "text" && (cells.length < shape.width || /[:=]\s*$/.test(cells[0])));
    return index < full.length - 1 && isWords(row) && (keyed || typedCells(row, shape).text > 1 || (apart && index <= full.length / 2));
  });
  if (start < 0) return fits ? commented : undefined;
  let header = full[start];
  for (const row of full.slice(start + 1, -1)) {
    if (!isWords(row) && row.line > header.line + 12) break;
    const apart = row.line > full[full.indexOf(row) - 1].line + 1;
    const underData = full.slice(full.indexOf(header) + 1, full.indexOf(row)).some((between) => !isWords(between));
    if (
      !isWords(row) ||
      (underData &&
        !(
          apart &&
          shape.width === 2 &&
          row.cells.join() !== header.cells.join() &&
          typedCells(row, shape).text === shape.typed.length &&
          full.indexOf(row) <= full.length / 2
        ))
    )
      continue;
    if (underData || outranks(row, header, shape)) header = row;
  }
  return header;
}

/** Whether a row right under the header is more heading: units, a rule, or a second line of names. */
export function isSubheading(row: Row, shape: Shape): boolean {
  if (isUnitsRow(row, shape)) return true;
  if (row.cells.some((cell) => /[-=]{3}/.test(cell)) && row.cells.every((cell) => /^[-=+:| ]*$/.test(cell))) return shape.width > 1;
  const { values, text } = typedCells(row, shape);
  return values === 0 && text > 1 && new Set(shape.typed.map((column) => row.cells[column])).size > 1;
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
