import { Problem } from "../../src/base/problem";
import { holdsNumbers } from "../../src/table/column";
import { Reader } from "../../src/table/read/reader";
import { stack } from "../../src/table/stack";
import { bytesOf, cores } from "./run";

/** A reader with every column loaded. */
export async function open(text, options = {}, previous = undefined, blockBytes = undefined) {
  const reader = new Reader(bytesOf(text), options, previous, blockBytes);
  await reader.load(reader.layout.names, cores);
  return reader;
}

/** Missing values are null. */
export function cellsOf(column) {
  return holdsNumbers(column)
    ? Array.from(column.values, (value) => (Number.isNaN(value) ? null : value))
    : Array.from(column.codes, (code) => column.labels[code] ?? null);
}

/** The file's cells, by column. */
export async function read(text, options = {}) {
  const reader = await open(text, options);
  return Object.fromEntries(reader.layout.names.map((name) => [name, cellsOf(reader.column(name))]));
}

export async function tableOf(text, options = {}) {
  return stack([{ path: "data.csv", reader: await open(text, options) }], false);
}

/** All that was read, or the problem. Any other error is a crash, and is thrown. */
export async function outcomeOf(opening) {
  try {
    const reader = await opening();
    return { body: reader.body, columns: reader.layout.names.map((name) => reader.column(name)) };
  } catch (error) {
    if (error instanceof Problem) return error.failure;
    throw error;
  }
}
