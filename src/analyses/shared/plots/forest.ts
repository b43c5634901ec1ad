import { count } from "../../../base/words";
import type { Format } from "../../../report/format";
import { chart, paddedDomain, type Plot } from "../../../report/plot/chart";
import { type Layer, points, rects, rules } from "../../../report/plot/layers";
import { noteOf } from "../../../report/plot/thin";
import type { Interval } from "../../../stats/describe";

export const MOST_FOREST_ROWS = 34;

export interface Forest extends Pick<Plot, "title" | "note"> {
  axis: string;
  /** What the rows are levels of. */
  rowAxis?: string;
  /** A `faint` row is drawn in grey. */
  rows: { name: string; estimate: number; ci?: Interval; faint?: boolean }[];
  /** The value of no effect. */
  reference?: number;
  /** The values that count as no real change, which are shaded. */
  margin?: Interval;
  /** For ratios, which must be finite and above zero. */
  log?: boolean;
}

/** Estimates with their intervals, one to a line. */
export function forestPlot({ title, note, axis, rowAxis = "", rows: all, reference, margin, log }: Forest, format: Format): Plot {
  const rows = all.slice(0, MOST_FOREST_ROWS);
  const shown = [...rows.flatMap(({ estimate, ci = [] }) => [estimate, ...ci]), reference ?? NaN, ...(margin ?? [])];
  const domain = log ? (paddedDomain(shown.map(Math.log)).map(Math.exp) as Interval) : paddedDomain(shown);
  const inside = (value: number): number => Math.max(domain[0], Math.min(domain[1], value));
  const tips = rows.map(
    ({ name, estimate, ci }) => `${name}: ${ci ? `${format.estimateCells(estimate, ci).join(" (")})` : format.number(estimate)}`,
  );
  const marks = (tone: "data" | "muted"): Layer[] => {
    // In some themes the muted colour is as dark as the text.
    const opacity = tone === "muted" ? 0.5 : 1;
    const own = rows.flatMap((row, y) => (Boolean(row.faint) === (tone === "muted") ? [{ ...row, y, tip: tips[y] }] : []));
    return [
      rules(
        own.flatMap(({ ci, y, tip }) => (ci ? [{ y, x: inside(ci[0]), x2: inside(ci[1]), tip }] : [])),
        { tone, size: 2.5, opacity },
      ),
      points(
        own.map(({ estimate, y, tip }) => ({ x: estimate, y, tip })),
        { tone, size: 64, opacity },
      ),
    ];
  };
  return chart(
    {
      title,
      alt: `${axis}. ${tips.slice(0, 12).join("; ")}.`,
      note: noteOf(
        note,
        margin && "The shaded band is the margin.",
        all.length > rows.length && `Showing the first ${rows.length} of ${count(all.length)}.`,
      ),
      x: { title: axis, domain, log },
      y: { title: rowAxis, categories: rows.map(({ name }) => name) },
    },
    [
      margin && rects([{ x: margin[0], x2: margin[1] }], { tone: "muted", opacity: 0.18 }),
      reference !== undefined && rules([{ x: reference }], { tone: "muted", size: 1, dashed: true }),
      ...marks("muted"),
      ...marks("data"),
    ],
  );
}
