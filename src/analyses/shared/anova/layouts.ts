import type { DataLayout } from "../../analysis";
import { groupings, sampleLayouts } from "../options/guess";

const [long, ...others] = sampleLayouts(2, Infinity);

/** The layouts of `sampleOptions`, preferring a column of three groups or a few more to one of two. */
export const severalSampleLayouts: DataLayout[] = [
  {
    ...long,
    guess(columns, chosen) {
      const guessed = long.guess(columns, chosen);
      const candidates = groupings(columns).filter(({ name }) => name !== guessed?.y);
      const by = candidates.find(({ distinct, atCursor }) => atCursor || (distinct > 2 && distinct <= 12));
      return guessed && by ? { ...guessed, by: by.name } : guessed;
    },
  },
  ...others,
];
