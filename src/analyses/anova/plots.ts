import type { Format } from "../../report/format";
import { chart, paddedDomain, type Plot } from "../../report/plot/chart";
import { line, points, rules } from "../../report/plot/layers";
import { noteOf } from "../../report/plot/thin";
import { intervalOfMean } from "../shared/anova/plots";
import { largestGroups, meanCells } from "../shared/present/tables";
import type { TwoWayDetail } from "./compute-two-way";

const MOST_ALONG = 16;
const MOST_LINES = 8;

/** The cells' means, with the factor of more levels along the axis and a line for each level of the other. */
export function interactionPlot({ selection, factors, cells }: TwoWayDetail, confidence: number, format: Format): Plot {
  const [along, across] = factors[0].levels.length >= factors[1].levels.length ? [0, 1] : [1, 0];
  const [[xs, xCut], [lines, lineCut]] = [along, across].map((factor) => {
    const sizes = factors[factor].levels.map(() => 0);
    for (const { levels, n } of cells) sizes[levels[factor]] += n;
    return largestGroups(sizes, factor === along ? MOST_ALONG : MOST_LINES, `levels of ${factors[factor].name}`);
  });
  const gap = Math.min(0.1, 0.5 / lines.length);
  const means = cells
    .filter(({ levels }) => xs.includes(levels[along]) && lines.includes(levels[across]))
    .map((cell) => {
      const [series, at] = [factors[across].levels[cell.levels[across]], factors[along].levels[cell.levels[along]]];
      const [n, mean, interval] = meanCells(cell, confidence, format);
      const x = xs.indexOf(cell.levels[along]) + gap * (lines.indexOf(cell.levels[across]) - (lines.length - 1) / 2);
      const tip = `${at}, ${series}\nMean of ${n}: ${mean}\n${format.level(confidence)}: ${interval}`;
      return { dot: { x, y: cell.mean, series, tip }, ci: intervalOfMean(cell, confidence) };
    })
    .sort((a, b) => a.dot.x - b.dot.x);
  const dots = means.map(({ dot }) => dot);
  // One cell of two values must not flatten all the others.
  const reaches = means.map(({ ci }) => (ci[1] - ci[0]) / 2).sort((a, b) => a - b);
  const most = 3 * reaches[Math.floor(reaches.length / 2)] || Infinity;
  const domain = paddedDomain(means.flatMap(({ dot, ci }) => [Math.max(ci[0], dot.y - most), Math.min(ci[1], dot.y + most)]));
  const offPlot = means.some(({ ci }) => ci[0] < domain[0] || ci[1] > domain[1]) && "Some run off the plot.";
  return chart(
    {
      alt: `Mean ${selection.measure.title} at each level of ${factors[along].name}, with a line for each level of ${factors[across].name}.`,
      note: noteOf(
        `Means with ${format.level(confidence)}s.`,
        offPlot,
        "With no interaction, the lines would be about parallel.",
        xCut,
        lineCut,
      ),
      x: { title: factors[along].name, categories: xs.map((level) => factors[along].levels[level]) },
      y: { title: `Mean ${selection.measure.title}`, domain },
      series: { names: lines.map((level) => factors[across].levels[level]), legend: factors[across].name },
      height: 260,
    },
    [
      line(
        dots.map(({ x, y, series }) => ({ x, y, series })),
        { size: 1.5, opacity: 0.7 },
      ),
      rules(
        means.map(({ dot, ci }) => ({ ...dot, y: ci[0], y2: ci[1] })),
        { size: 2.5 },
      ),
      points(dots, { size: 64, opacity: 1 }),
    ],
  );
}
