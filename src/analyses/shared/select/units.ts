import type { LeftOut } from "../../../base/left-out";
import { Problem } from "../../../base/problem";
import { quote, quoteList } from "../../../base/words";
import { decimalScale, wholeNumbers } from "../../../stats/describe";
import { gather, rowsWhere } from "../../../table/column";
import { leftOutRows } from "../../../table/prepare";
import type { Table } from "../../../table/table";
import type { Sample } from "./samples";

/** The table's rows behind a sample's values. */
export interface Members {
  /** The row of each value, or the first of those averaged into it. */
  rows?: Int32Array;
  /** Every row behind the values, where some were averaged. */
  averaged?: Int32Array;
}

/** Gives one value for each unit among some rows: the mean of its own. */
export function unitAverager(table: Table, unit: string): (values: Float64Array, rows: Int32Array) => Omit<Sample, "name"> & Members {
  const { codes, labels } = table.labels(unit);
  // Shared by the samples, and wiped after each, so that many groups of many units stay linear.
  const slots = new Int32Array(labels.length).fill(-1);
  return (values, rows) => {
    const own = gather(values, rows);
    // Decimals are summed exactly, so that equal means tie.
    const scale = decimalScale(own);
    const terms = wholeNumbers(own, scale);
    const [firsts, sizes, means] = [new Int32Array(rows.length), new Int32Array(rows.length), new Float64Array(rows.length)];
    let units = 0;
    for (let i = 0; i < rows.length; i++) {
      const code = codes[rows[i]];
      if (slots[code] < 0) firsts[(slots[code] = units++)] = i;
      // Summed from the first value, so that equal values average to exactly that.
      means[slots[code]] += terms[i] - terms[firsts[slots[code]]];
      sizes[slots[code]]++;
    }
    for (let slot = 0; slot < units; slot++) {
      const first = terms[firsts[slot]];
      means[slot] = scale ? (first * sizes[slot] + means[slot]) / (sizes[slot] * scale) : first + means[slot] / sizes[slot];
      slots[codes[rows[firsts[slot]]]] = -1;
    }
    const firstRows = gather(rows, firsts.subarray(0, units));
    return { values: means.slice(0, units), places: gather(table.places, firstRows), rows: firstRows, averaged: rows };
  };
}

function duplicateId(table: Table, pairBy: string, group: string, rows: Int32Array, row: number): Problem {
  const { name, codes, labels } = table.labels(pairBy);
  const earlier = rows.find((other) => codes[other] === codes[row]) ?? row;
  return new Problem(
    "duplicate-id",
    `${quote(labels[codes[row]])} in ${quote(name)} appears twice in the group ${quote(group)}, on ${table.describe(earlier)} and ${table.describe(row)}. Correct the ID, or average its rows (unit).`,
    { place: table.places[row], remedies: [{ label: `Average within each ${name}`, set: { unit: name } }] },
  );
}

function unmatched(table: Table, pairBy: string, members: readonly Int32Array[], isLone: (code: number) => boolean): LeftOut[] {
  const { name, codes, labels } = table.labels(pairBy);
  const lone = new Uint8Array(codes.length);
  for (const rows of members) for (let i = 0; i < rows.length; i++) if (isLone(codes[rows[i]])) lone[rows[i]] = 1;
  const rows = rowsWhere(lone.length, (row) => lone[row] === 1);
  const ids = [...new Set(gather(codes, rows))].map((code) => labels[code]);
  return rows.length === 0 ? [] : [leftOutRows(table, rows, `with no partner (${name} ${quoteList(ids)})`, "missing")];
}

/** Lines samples up by an ID column, keeping the IDs that every sample has. */
export function pairUp(table: Table, samples: readonly (Sample & Members)[], pairBy: string): { samples: Sample[]; leftOut: LeftOut[] } {
  const { codes, labels } = table.labels(pairBy);
  const rowsOf = samples.map(({ rows = new Int32Array(0) }) => rows);
  const [seen, lastSeenIn] = [new Int32Array(labels.length), new Int32Array(labels.length).fill(-1)];
  rowsOf.forEach((rows, sample) => {
    for (let i = 0; i < rows.length; i++) {
      const code = codes[rows[i]];
      if (lastSeenIn[code] === sample) throw duplicateId(table, pairBy, samples[sample].name, rows, rows[i]);
      lastSeenIn[code] = sample;
      seen[code]++;
    }
  });
  // Pairs keep the order of the first sample.
  const pairOf = new Int32Array(labels.length).fill(-1);
  let pairs = 0;
  const lined = samples.map(({ name, values, places }, sample) => {
    const rows = rowsOf[sample];
    const order = new Int32Array(rows.length);
    for (let i = 0; i < rows.length; i++) {
      const code = codes[rows[i]];
      if (seen[code] === samples.length) order[sample === 0 ? (pairOf[code] = pairs++) : pairOf[code]] = i;
    }
    return { name, values: gather(values, order.subarray(0, pairs)), places: gather(places, order.subarray(0, pairs)) };
  });
  const members = samples.map(({ averaged }, sample) => averaged ?? rowsOf[sample]);
  const allMatched = rowsOf.every((rows) => rows.length === pairs);
  return { samples: lined, leftOut: allMatched ? [] : unmatched(table, pairBy, members, (code) => pairOf[code] < 0) };
}
