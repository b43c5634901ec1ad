import { capitalize } from "../../base/words";
import { type Draft, plot } from "../../report/blocks";
import { histogramPlot, qqPlot } from "../shared/plots/distribution";
import { sampleName } from "../shared/present/wording";
import type { NormalityOutcome } from "./compute";

export const MOST_DRAWN = 12;

export function plots({ values, detail: { selection, judged } }: NormalityOutcome, confidence: number): Draft[][] {
  const axis = values.differences ? values.differences.name : selection.measure.title;
  const drawn = judged.filter(({ check }) => check.test).slice(0, MOST_DRAWN);
  return drawn.map(({ sample, check: { n, mean, sd = 0 } }, index) => {
    const titled = (kind: string): string => (judged.length > 1 ? `${sampleName(selection, sample.name)}: ${kind}` : capitalize(kind));
    // The plots are all read the same way, so only the first pair says how.
    const notes = index === 0 ? {} : { note: undefined };
    return [
      plot(`qq:${sample.name}`, () => ({ ...qqPlot(sample, axis, confidence), title: titled("normal Q-Q"), ...notes })),
      plot(`histogram:${sample.name}`, () => ({
        ...histogramPlot(sample, { title: axis }, 200, { n, mean, sd }),
        title: titled("histogram"),
        ...notes,
      })),
    ];
  });
}
