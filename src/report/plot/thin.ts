import { count } from "../../base/words";

/** More points than this are slow to draw and add nothing to see. */
export const MOST_POINTS = 1000;
const GOLDEN = (Math.sqrt(5) - 1) / 2;

/** The next row, going by `step`, where sign × value is below the cutoff. Off the end if there is none. */
function nextBelow(values: ArrayLike<number>, sign: number, cutoff: number, from: number, step: number): number {
  let row = from;
  while (row >= 0 && row < values.length && !(sign * values[row] < cutoff)) row += step;
  return row;
}

/** The rows with the `keep` lowest values of sign × value. */
function outermost(values: ArrayLike<number>, sign: number, keep: number): number[] {
  let rows: number[] = [];
  let cutoff = Infinity;
  const trim = (): number[] => rows.sort((a, b) => sign * (values[a] - values[b])).slice(0, keep);
  // Walking inward from the likelier end keeps the list short on sorted data.
  const [first, step] = sign * values[0] <= sign * values[values.length - 1] ? [0, 1] : [values.length - 1, -1];
  for (let row = first; (row = nextBelow(values, sign, cutoff, row, step)) >= 0 && row < values.length; row += step) {
    if (rows.push(row) < 4 * keep) continue;
    rows = trim();
    cutoff = sign * values[rows[keep - 1]];
  }
  return trim();
}

/** The rows to draw, ascending: all of them, or an even sample and the extremes of each column. */
export function thin(columns: readonly ArrayLike<number>[], most: number = MOST_POINTS): number[] {
  const n = columns[0].length;
  if (n <= most) return [...Array(n).keys()];
  const keep = Math.max(2, Math.floor(most / 150 / columns.length));
  const rows = new Set(columns.flatMap((values) => [...outermost(values, 1, keep), ...outermost(values, -1, keep)]));
  // Golden-ratio steps cover the rows evenly and cannot fall in with a period in the data.
  for (let step = 1; rows.size < most && step < 4 * most; step++) rows.add(Math.floor(((step * GOLDEN) % 1) * n));
  return [...rows].sort((a, b) => a - b);
}

export function thinningNote(shown: number, total: number): string {
  return shown < total ? `Showing ${count(shown)} of ${count(total)} points, the most extreme included.` : "";
}

/** Joins the sentences of a plot's note. */
export function noteOf(...sentences: (string | false | undefined)[]): string | undefined {
  return sentences.filter(Boolean).join(" ") || undefined;
}
