import { list } from "../../../base/words";
import type { Format } from "../../../report/format";
import { chart, paddedDomain, type Plot } from "../../../report/plot/chart";
import { line, points } from "../../../report/plot/layers";
import { noteOf, thin, thinningNote } from "../../../report/plot/thin";
import { extent, type Interval, type Moments } from "../../../stats/describe";
import { meanInterval } from "../../../stats/t-test";
import { intervalLayers, swarmPoints } from "../plots/swarms";
import { largestGroups, meanCells } from "../present/tables";
import type { Selection } from "../select/samples";

const MOST_DRAWN = 16;

const MOST_SUBJECTS = 60;

/** A single value has no interval, and stands as its own two ends. */
export function intervalOfMean(group: Moments, confidence: number): Interval {
  return group.n > 1 ? meanInterval(group, confidence) : [group.mean, group.mean];
}

/** Each group's mean and its interval, over its points. */
export function meansPlot(selection: Selection, groups: readonly Moments[], confidence: number, format: Format): Plot {
  const { paired, by, measure } = selection;
  const [shown, cut] = largestGroups(
    groups.map(({ n }) => n),
    MOST_DRAWN,
  );
  const samples = shown.map((index) => selection.samples[index]);
  const names = samples.map(({ name }) => name);
  const means = shown.map((index, x) => {
    const [, mean, interval] = meanCells(groups[index], confidence, format);
    const tip = `${names[x]}\nMean: ${mean}\n${format.level(confidence)}: ${interval}`;
    return { x, estimate: groups[index].mean, ci: intervalOfMean(groups[index], confidence), tip, words: `${names[x]} ${mean}` };
  });
  const spans = samples.flatMap(({ values }) => extent(values));
  // The interval of two values can be so wide that it would flatten the points.
  const [low, high] = paddedDomain(spans, 0.75);
  const ends = means.flatMap(({ ci }) => ci);
  const domain = paddedDomain([...spans, ...ends.map((end) => Math.max(low, Math.min(high, end)))]);
  const subjects = paired
    ? thin(
        samples.map(({ values }) => values),
        MOST_SUBJECTS,
      )
    : undefined;
  const dots = swarmPoints(samples, domain, paired ? { shift: -0.1, reach: 0, rows: subjects } : { shift: -0.12, reach: 0.24 });
  const traces = (subjects ?? []).flatMap((row) => samples.map(({ values }, x) => ({ x: x - 0.1, y: values[row], path: row })));
  return chart(
    {
      alt: `The values and the mean of each group: ${list(
        means.map(({ words }) => words),
        "and",
        MOST_DRAWN,
      )}.`,
      note: noteOf(
        `Beside each group’s points are its mean and ${format.level(confidence)}.`,
        ends.some((end) => end < domain[0] || end > domain[1]) && "Some intervals run off the plot.",
        paired && "Lines join one subject’s values.",
        cut,
        thinningNote(
          dots.length,
          samples.reduce((total, { values }) => total + values.length, 0),
        ),
      ),
      x: { title: by ?? "", categories: names },
      y: { title: measure.title, domain },
      series: { names },
      height: 260,
    },
    [
      line(traces, { tone: "muted", size: 1, opacity: 0.35 }),
      points(dots),
      ...intervalLayers(
        means.map((mean) => ({ ...mean, x: mean.x + (paired ? 0.1 : 0.24) })),
        domain,
      ),
    ],
  );
}
