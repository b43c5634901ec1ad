import type { FileSpan } from "../base/place";
import { Problem } from "../base/problem";
import { quote } from "../base/words";
import { type Column, Dictionary, holdsNumbers, type LabelColumn, labelType, NO_STRAYS, type NumberColumn, type Strays } from "./column";
import { asLabels } from "./labels";
import type { Reader } from "./read/reader";
import { convertUnit } from "./read/units";
import { findName, Table } from "./table";

export interface Source {
  path: string;
  reader: Reader;
}

const FILE_COLUMN = "file";

/** Each file's name less its extension, with as many of its folders as it takes to tell it apart. */
export function shortNames(paths: readonly string[]): string[] {
  const tail = (path: string, depth: number): string => path.split(/[\\/]/).slice(-depth).join("/");
  const stems = paths.map((path) => path.replace(/(?<=[^\\/])\.[^.\\/]*$/, ""));
  return paths.map((path, index) => {
    const names = stems.filter((stem) => stem === stems[index]).length > 1 ? paths : stems;
    const clashes = (depth: number): boolean =>
      names.some((other) => other !== names[index] && tail(other, depth) === tail(names[index], depth));
    let depth = 1;
    while (depth < path.length && clashes(depth)) depth++;
    return tail(names[index], depth);
  });
}

/** The columns of all the files, matched by name. Stacked files gain one that names each row's file. */
export function stackedNames(sources: readonly Source[], stacked: boolean): string[] {
  const names = [...sources[0].reader.layout.names];
  for (const { reader } of sources.slice(1)) names.push(...reader.layout.names.filter((name) => findName(names, name) === undefined));
  if (!stacked) return names;
  let added = FILE_COLUMN;
  for (let copy = 2; names.includes(added); copy++) added = `${FILE_COLUMN} (${copy})`;
  return [...names, added];
}

function stackNumbers(name: string, parts: NumberColumn[], sources: readonly Source[], rowCount: number): NumberColumn {
  const unit = parts.find((part) => part.unit)?.unit;
  const values = new Float64Array(rowCount);
  const strays: Strays = { rows: [], texts: [] };
  let offset = 0;
  parts.forEach((part, file) => {
    const from = part.unit ?? unit ?? "";
    if (Number.isNaN(convertUnit(1, from, unit ?? ""))) {
      throw new Problem(
        "mixed-units",
        `${quote(name)} is in ${from} in ${sources[file].path}, but in ${unit} in another file. Put the files in one unit.`,
      );
    }
    values.set(from === (unit ?? "") ? part.values : part.values.map((value) => convertUnit(value, from, unit ?? "")), offset);
    strays.rows = strays.rows.concat(part.strays.rows.map((row) => row + offset));
    strays.texts = strays.texts.concat(part.strays.texts);
    offset += part.values.length;
  });
  return {
    type: parts.some((part) => part.type === "date") ? "date" : "number",
    name,
    values,
    unit,
    unitInCells: parts.some((part) => part.unitInCells),
    strays,
  };
}

function stackLabels(name: string, parts: LabelColumn[], rowCount: number): LabelColumn {
  const dictionary = new Dictionary();
  const codes = new Int32Array(rowCount);
  let offset = 0;
  for (const part of parts) {
    const recode = part.labels.map((label) => dictionary.codeOf(label));
    codes.set(
      part.codes.map((code) => (code < 0 ? -1 : recode[code])),
      offset,
    );
    offset += part.codes.length;
  }
  const doubt = parts.find((part) => part.doubt)?.doubt;
  return {
    type: labelType(dictionary.labels.length, rowCount),
    name,
    codes,
    labels: dictionary.labels,
    doubt: doubt && { ...doubt, place: undefined },
  };
}

export function fileSpans(sources: readonly Source[]): FileSpan[] {
  const names = shortNames(sources.map(({ path }) => path));
  let offset = 0;
  return sources.map(({ path, reader }, index) => {
    const extension = /\.[^.\\/]*$/.exec(path)?.[0] ?? "";
    const span = { name: names[index].endsWith(extension) ? names[index] : names[index] + extension, offset };
    offset += reader.body.lineCount;
    return span;
  });
}

/** One table of the files' rows, in order. The readers must have loaded the columns that are asked for. */
export function stack(sources: readonly Source[], stacked: boolean): Table {
  const names = stackedNames(sources, stacked);
  const files = fileSpans(sources);
  if (!stacked) return new Table(names, (name) => sources[0].reader.column(name), sources[0].reader.body.lines, files);

  const lengths = sources.map(({ reader }) => reader.body.lines.length);
  const places = new Int32Array(lengths.reduce((total, length) => total + length, 0));
  let offset = 0;
  sources.forEach(({ reader }, file) => {
    places.set(
      reader.body.lines.map((line) => line + files[file].offset),
      offset,
    );
    offset += lengths[file];
  });
  const labels = shortNames(sources.map(({ path }) => path));
  const makeColumn = (name: string): Column => {
    const parts = sources.map(({ reader }, file): Column => {
      if (name === names.at(-1)) return { type: "category", name, codes: new Int32Array(lengths[file]), labels: [labels[file]] };
      const own = findName(reader.layout.names, name);
      return own === undefined
        ? { type: "number", name, values: new Float64Array(lengths[file]).fill(NaN), strays: NO_STRAYS }
        : reader.column(own);
    });
    const filled = new Set(
      parts.filter((part) => !holdsNumbers(part) || part.values.some((value) => !Number.isNaN(value))).map((part) => part.type),
    );
    return parts.every(holdsNumbers) && filled.size <= 1
      ? stackNumbers(name, parts, sources, places.length)
      : stackLabels(name, parts.map(asLabels), places.length);
  };
  return new Table(names, makeColumn, places, files);
}
