import { type Column, Dictionary, holdsNumbers, known, labelType, recode, type Strays } from "../column";
import type { Part } from "./convert";
import type { Format } from "./format";

/** The slab that the parts were read into, if they can close up in it without one covering another. */
function slabUnder(parts: readonly Part[], rowCount: number): Float64Array | undefined {
  let slab: ArrayBufferLike | undefined;
  let end = 0;
  for (const part of parts) {
    if (!("values" in part) || (part.inSlot && part.values.byteOffset < end)) return undefined;
    if (part.inSlot) slab = part.values.buffer;
    end += part.values.byteLength;
  }
  return slab && end <= slab.byteLength ? new Float64Array(slab, 0, rowCount) : undefined;
}

/** Joins the blocks' parts into one column. The parts become views of it, so the data is held once. */
export function assemble(name: string, parts: Part[], format: Format, rowCount: number): Column {
  let offset = 0;
  if (format.as === "label") {
    const dictionary = new Dictionary();
    const codes = new Int32Array(rowCount);
    const counts: number[] = [];
    for (const part of parts) {
      if (!("codes" in part)) continue;
      const newCodes = Int32Array.from(part.labels, (label) => (label === "NA" && !format.naIsLabel ? -1 : dictionary.codeOf(label)));
      newCodes.forEach((code, own) => code >= 0 && (counts[code] = (counts[code] ?? 0) + part.counts[own]));
      codes.set(part.codes, offset);
      recode(codes.subarray(offset, (offset += part.codes.length)), newCodes);
    }
    known.labelCounts.set(codes, Int32Array.from(counts));
    return { type: labelType(dictionary.labels.length, rowCount), name, codes, labels: dictionary.labels };
  }
  const inPlace = slabUnder(parts, rowCount);
  const values = inPlace ?? new Float64Array(rowCount);
  const strays: Strays = { rows: [], texts: [] };
  for (const part of parts) {
    if (!("values" in part)) continue;
    if (inPlace && part.inSlot) {
      const start = part.values.byteOffset / 8;
      new Float64Array(values.buffer).copyWithin(offset, start, start + part.values.length);
    } else values.set(part.values, offset);
    part.inSlot = false;
    part.strays.rows.forEach((row, index) => {
      strays.rows.push(offset + row);
      strays.texts.push(part.strays.texts[index]);
    });
    part.values = values.subarray(offset, (offset += part.values.length));
  }
  if (parts.every((part) => "gaps" in part && part.gaps === 0)) known.gapless.add(values);
  return { type: format.as, name, values, strays, ...(format.as === "number" && format.unit && { unit: format.unit, unitInCells: true }) };
}

export function sameItems(a: ArrayLike<unknown>, b: ArrayLike<unknown>): boolean {
  if (a === b) return true;
  if (a.length !== b.length) return false;
  for (let index = 0; index < a.length; index++) if (a[index] !== b[index]) return false;
  return true;
}

/** A missing value equals itself here. */
function sameValues(a: Float64Array, b: Float64Array): boolean {
  if (a === b) return true;
  if (a.length !== b.length) return false;
  for (let row = 0; row < a.length; row++) if (a[row] !== b[row] && (a[row] === a[row] || b[row] === b[row])) return false;
  return true;
}

function samePart(a: Part, b: Part): boolean {
  if (a === b) return true;
  if ("values" in a && "values" in b)
    return !b.inSlot && sameValues(a.values, b.values) && JSON.stringify(a.strays) === JSON.stringify(b.strays);
  return "codes" in a && "codes" in b && sameItems(a.codes, b.codes) && sameItems(a.labels, b.labels);
}

/** An edit re-reads a block of every column, and leaves most of them as they were. */
export function sameParts(a: readonly Part[], b: readonly Part[]): boolean {
  return a.length === b.length && a.every((part, index) => samePart(part, b[index]));
}

export function sameColumn(a: Column, b: Column): boolean {
  if (a.type !== b.type || a.name !== b.name) return false;
  if (holdsNumbers(a) && holdsNumbers(b)) {
    return (
      a.unit === b.unit &&
      a.unitInCells === b.unitInCells &&
      sameValues(a.values, b.values) &&
      JSON.stringify(a.strays) === JSON.stringify(b.strays)
    );
  }
  return (
    !holdsNumbers(a) &&
    !holdsNumbers(b) &&
    a.doubt?.message === b.doubt?.message &&
    sameItems(a.codes, b.codes) &&
    sameItems(a.labels, b.labels)
  );
}
