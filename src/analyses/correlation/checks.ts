import { count } from "../../base/words";
import { caution, check, type Drafts } from "../../report/blocks";
import { fixed } from "../../report/format";
import { thin } from "../../report/plot/thin";
import { testCorrelation } from "../../stats/correlation/coefficient";
import { pearson } from "../../stats/correlation/pearson";
import { moments } from "../../stats/describe";
import { midRanks } from "../../stats/ranks";
import { pairsOf } from "../../stats/resample/pairs";
import type { CorrelationOutcome } from "./compute";
import type { Options } from "./declaration";

/** A bend that matters shows in this many rows. */
const ROWS_FOR_BEND = 2000;
/** The share of y's variance that a bend must explain beyond a line. */
const LEAST_BEND = 0.1;
/** Leaving out one ordinary row moves r by at most a few times (1 − r²) / n. */
const ORDINARY_PULL = 6;
const LEAST_PULL = 0.1;
const FEWEST_CHECKED = 6;

/** Whether a parabola fits clearly better than a line, by the partial correlation of y with x² given x. */
function bends(x: Float64Array, y: Float64Array): boolean {
  const { n, mean, sd } = moments(x);
  const square = x.map((value) => ((value - mean) / sd) ** 2);
  const [xy, xs, ys] = [pearson(x, y), pearson(x, square), pearson(y, square)];
  const gain = (ys - xy * xs) ** 2 / (1 - xs ** 2);
  if (!(gain > LEAST_BEND && xs ** 2 < 0.99)) return false;
  const partial = Math.sqrt(Math.min(1, gain / (1 - xy ** 2)));
  return testCorrelation({ n: n - 1, estimate: partial }, "pearson", 0.95, "two-sided").p < 0.005;
}

/** The row that moves r most, if it moves it far, and r without that row. That is NaN where no spread is left. */
function decisiveRow(x: Float64Array, y: Float64Array, r: number): { row: number; without: number } | undefined {
  const others = pairsOf(x, y, "correlation").jackknife();
  let [row, pull] = [0, 0];
  for (let i = 0; i < others.length; i++) {
    const own = Number.isNaN(others[i]) ? Infinity : Math.abs(others[i] - r);
    if (own > pull) [row, pull] = [i, own];
  }
  if (!(pull > Math.max(LEAST_PULL, (ORDINARY_PULL * (1 - r * r)) / x.length))) return undefined;
  const rest = (values: Float64Array): Float64Array => values.filter((_, index) => index !== row);
  return { row, without: pearson(rest(x), rest(y)) };
}

/** What the scatter of one pair would show to a careful eye. */
export function shapeChecks({ detail: { columns, places, unit, tested } }: CorrelationOutcome, { method, where }: Options): Drafts {
  const [{ a, b, n, estimate }] = tested;
  if (n < FEWEST_CHECKED) return [];
  const [x, y] = columns.map(({ values }) => values);
  const useRanks = { label: "Use Spearman’s ρ", set: { method: "spearman" } };
  const decisive = method === "pearson" && decisiveRow(x, y, estimate);
  if (decisive) {
    const left = Number.isNaN(decisive.without) ? "one column is constant" : `r is ${fixed(decisive.without, 2)}`;
    return [caution(`One ${unit ?? "row"} of the ${count(n)} sways this result: without it, ${left}.`, [useRanks], [places[decisive.row]])];
  }
  const rows = thin([x, y], ROWS_FOR_BEND);
  const [someX, someY] = [x, y].map((values) => Float64Array.from(rows, (row) => values[row]));
  const turns = bends(midRanks(someX), midRanks(someY));
  const fitCurve = { label: "Fit a curve", add: { type: "curve", x: a, y: b, where } };
  if (method !== "pearson")
    return [turns && caution("The trend levels off or turns, and a rank correlation measures only a steady rise or fall.", [fitCurve])];
  return [
    bends(someX, someY)
      ? caution(
          "The points follow a curve, and r measures only how well a straight line fits them.",
          turns ? [fitCurve] : [useRanks, fitCurve],
        )
      : check("No single point sways the result, and no strong bend shows."),
  ];
}
