import { count } from "../../../base/words";
import type { Format } from "../../../report/format";
import { chart, paddedDomain, type Plot } from "../../../report/plot/chart";
import { points, rules } from "../../../report/plot/layers";
import { noteOf } from "../../../report/plot/thin";
import type { Interval } from "../../../stats/describe";

const MOST_ROWS = 34;

export interface Forest extends Pick<Plot, "title" | "note"> {
  axis: string;
  rows: { name: string; estimate: number; ci?: Interval }[];
  /** The value of no effect. */
  reference?: number;
}

/** Estimates with their intervals, one to a line. */
export function forestPlot({ title, note, axis, rows: all, reference }: Forest, format: Format): Plot {
  const rows = all.slice(0, MOST_ROWS);
  const domain = paddedDomain([...rows.flatMap(({ estimate, ci = [] }) => [estimate, ...ci]), reference ?? NaN]);
  const inside = (value: number): number => Math.max(domain[0], Math.min(domain[1], value));
  const tips = rows.map(
    ({ name, estimate, ci }) => `${name}: ${ci ? `${format.estimateCells(estimate, ci).join(" (")})` : format.number(estimate)}`,
  );
  return chart(
    {
      title,
      alt: `${axis}. ${tips.slice(0, 12).join("; ")}.`,
      note: noteOf(note, all.length > rows.length && `Showing the first ${rows.length} of ${count(all.length)}.`),
      x: { title: axis, domain },
      y: { title: "", categories: rows.map(({ name }) => name) },
    },
    [
      reference !== undefined && rules([{ x: reference }], { tone: "muted", size: 1, dashed: true }),
      rules(
        rows.flatMap(({ ci }, y) => (ci ? [{ y, x: inside(ci[0]), x2: inside(ci[1]), tip: tips[y] }] : [])),
        { tone: "data", size: 2.5 },
      ),
      points(
        rows.map(({ estimate }, y) => ({ x: estimate, y, tip: tips[y] })),
        { size: 64, opacity: 1 },
      ),
    ],
  );
}
