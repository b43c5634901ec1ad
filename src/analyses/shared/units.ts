import type { LeftOut } from "../../base/left-out";
import { Problem } from "../../base/problem";
import { quote, quoteList } from "../../base/words";
import { gather } from "../../table/column";
import { leftOutRows } from "../../table/prepare";
import type { Table } from "../../table/table";
import type { Sample } from "./samples";

/** The table's rows behind a sample's values. */
export interface Members {
  /** The row of each value, or the first of those averaged into it. */
  rows?: Int32Array;
  /** How many rows were averaged into each. */
  sizes?: number[];
}

/** One value for each unit among these rows: the mean of its own. */
export function averageUnits(table: Table, values: Float64Array, rows: Int32Array, unit: string): Omit<Sample, "name"> & Members {
  const { codes } = table.labels(unit);
  const slots = new Map<number, number>();
  const [firstRows, excess, sizes]: number[][] = [[], [], []];
  for (const row of rows) {
    let slot = slots.get(codes[row]);
    if (slot === undefined) {
      slots.set(codes[row], (slot = firstRows.push(row) - 1));
      excess[slot] = sizes[slot] = 0;
    }
    // Summed from the first value, so that equal values average to exactly that.
    excess[slot] += values[row] - values[firstRows[slot]];
    sizes[slot]++;
  }
  const first = Int32Array.from(firstRows);
  return {
    values: gather(values, first).map((value, slot) => value + excess[slot] / sizes[slot]),
    places: gather(table.places, first),
    rows: first,
    sizes,
  };
}

/** Lines samples up by an ID column, keeping the IDs that every sample has. */
export function pairUp(table: Table, samples: readonly (Sample & Members)[], pairBy: string): { samples: Sample[]; leftOut: LeftOut[] } {
  const { name: idName, codes, labels } = table.labels(pairBy);
  const seen = new Int32Array(labels.length);
  const indexById = samples.map(({ name, rows = new Int32Array(0) }) => {
    const indices = new Map<number, number>();
    rows.forEach((row, index) => {
      const earlier = indices.get(codes[row]);
      if (earlier !== undefined) {
        throw new Problem(
          "duplicate-id",
          `${quote(labels[codes[row]])} in ${quote(idName)} appears twice in the group ${quote(name)}, on ${table.describe(rows[earlier])} and ${table.describe(row)}. Correct the ID, or average its rows (unit).`,
          { place: table.places[row], remedies: [{ label: `Average each ${idName}’s rows`, set: { unit: idName } }] },
        );
      }
      indices.set(codes[row], index);
      seen[codes[row]]++;
    });
    return indices;
  });
  const complete = Int32Array.from([...(indexById[0]?.keys() ?? [])].filter((id) => seen[id] === samples.length));
  const lone = samples.flatMap(({ rows = [], sizes }) =>
    [...rows].flatMap((row, index) => (seen[codes[row]] < samples.length ? [{ row, size: sizes?.[index] ?? 1 }] : [])),
  );
  const loneRows = lone.map(({ row }) => row).sort((a, b) => a - b);
  const ids = quoteList([...new Set(loneRows.map((row) => labels[codes[row]]))]);
  const unmatched = {
    ...leftOutRows(table, loneRows, `with no partner (${idName} ${ids})`, "missing"),
    count: lone.reduce((total, { size }) => total + size, 0),
  };
  return {
    samples: samples.map(({ name, values, places }, sample) => {
      const order = complete.map((id) => indexById[sample].get(id) ?? 0);
      return { name, values: gather(values, order), places: gather(places, order) };
    }),
    leftOut: lone.length > 0 ? [unmatched] : [],
  };
}
