import { count } from "../../base/words";
import { fixed, type Format } from "../../report/format";
import { chart, type Plot } from "../../report/plot/chart";
import { labels, line, points, rects } from "../../report/plot/layers";
import { noteOf } from "../../report/plot/thin";
import { smooth } from "../../stats/smooth";
import { gather, rowsWhere } from "../../table/column";
import { axisOf } from "../shared/plots/fitted";
import { scatter } from "../shared/plots/scatter";
import { type CorrelationOutcome, NAMES, type Pair, SYMBOLS } from "./compute";
import type { Options } from "./declaration";

const MOST_MAPPED = 60;
/** With more columns than this, a cell has no room for its number. */
const MOST_NUMBERED = 8;
const FEWEST_SMOOTHED = 20;

export function pairPlot({ detail: { columns, places } }: CorrelationOutcome, { a, b }: Pair): Plot {
  const [x, y] = [a, b].flatMap((name) => columns.filter((column) => column.name === name));
  const rows = rowsWhere(places.length, (row) => !Number.isNaN(x.values[row]) && !Number.isNaN(y.values[row]));
  const { dots, note } = scatter(gather(x.values, rows), gather(y.values, rows), gather(places, rows));
  const shown = dots.map(({ x: across = 0, y: up = 0 }) => ({ x: across, y: up }));
  const trend = new Set(shown.map((dot) => dot.x)).size < FEWEST_SMOOTHED ? [] : smooth(shown, 3 / 4);
  return chart(
    {
      alt: `A scatter plot of ${b} against ${a}.`,
      note: noteOf(trend.length > 0 && "The line is the local average of the points drawn.", note),
      x: axisOf(x),
      y: axisOf(y),
      height: 260,
    },
    [points(dots), line(trend, { size: 1.5 })],
  );
}

/** The triangle under the diagonal. */
export function heatMap({ detail: { columns, tested } }: CorrelationOutcome, { method }: Options, format: Format): Plot {
  const names = columns.slice(0, MOST_MAPPED).map(({ name }) => name);
  const indexOf = new Map(names.map((name, index) => [name, index]));
  const cells = tested.flatMap(({ a, b, n, estimate, pAdjusted }) => {
    const [x, below] = [indexOf.get(a), indexOf.get(b)];
    const tip = `${a} and ${b}\n${SYMBOLS[method]} = ${fixed(estimate, format.digits)}, n = ${count(n)}\nHolm ${format.pClause(pAdjusted)}`;
    return x === undefined || below === undefined ? [] : [{ x, y: below - 1, estimate, tip }];
  });
  const numbers = (strong: boolean): Parameters<typeof labels>[0] =>
    cells.flatMap(({ x, y, estimate, tip }) => (Math.abs(estimate) > 0.75 === strong ? [{ x, y, text: fixed(estimate, 2), tip }] : []));
  const numbered = names.length <= MOST_NUMBERED;
  return chart(
    {
      alt: `A heat map of ${NAMES[method]} for each pair of columns.`,
      note: noteOf(columns.length > names.length && `Showing the first ${MOST_MAPPED} of ${count(columns.length)} columns.`),
      x: { title: "", categories: names.slice(0, -1) },
      y: { title: "", categories: names.slice(1) },
      shade: { title: SYMBOLS[method], reach: 1 },
      height: Math.min(640, (numbered ? 36 : 22) * names.length),
    },
    [
      rects(
        cells.map(({ x, y, estimate, tip }) => ({ x: x - 0.5, x2: x + 0.5, y: y - 0.5, y2: y + 0.5, shade: estimate, tip })),
        { opacity: 1 },
      ),
      numbered && labels(numbers(false)),
      numbered && labels(numbers(true), { tone: "paper" }),
    ],
  );
}
