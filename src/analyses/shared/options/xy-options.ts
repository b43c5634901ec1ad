import type { DataLayout } from "../../analysis";
import { column, optional } from "./common";
import { guessPair, sampleLayouts } from "./guess";

export const xOption = optional(column("number"), {
  title: "Against",
  description: "The column that each value of y is paired with.",
  main: true,
});

/** The layouts of up to two samples, and then that of x and y, which starts with this `statistic`. */
export function samplesOrXyLayouts(fewest: number, statistic: string): DataLayout[] {
  const xy: DataLayout = {
    label: "One column against another",
    options: ["y", "x"],
    guess(columns) {
      const pair = guessPair(columns.filter(({ type }) => type !== "date"));
      return pair && { ...pair, statistic };
    },
    blank: { statistic },
  };
  // Each layout owns the statistic, so that changing the layout starts it afresh.
  return [...sampleLayouts(fewest, 2), xy].map((layout) => ({ ...layout, options: [...layout.options, "statistic"] }));
}
