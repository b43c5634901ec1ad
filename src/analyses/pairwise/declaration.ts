import * as z from "zod/mini";
import { declare } from "../analysis";
import { severalSampleLayouts } from "../shared/anova/layouts";
import { cardOptions, choice, confidence, level, optional, rowOptions, sampleOptions } from "../shared/options/common";

const options = z.strictObject({
  ...sampleOptions,
  method: choice(["welch", "tukey", "games-howell", "mann-whitney"], {
    description: "The test of each pair. Paired samples get paired t-tests or signed-rank tests.",
    main: true,
    labels: { welch: "t-tests", tukey: "Tukey", "games-howell": "Games-Howell", "mann-whitney": "Rank tests" },
  }),
  adjust: choice(["holm", "bonferroni", "bh", "none"], {
    title: "Adjustment",
    description: "How the p-values allow for the number of pairs. The Tukey and Games-Howell methods have their own.",
    when: { method: ["welch", "mann-whitney"] },
    labels: { bh: "Benjamini-Hochberg" },
  }),
  control: optional(level("by"), {
    title: "Against",
    description: "Compares each group with this one, and no other pairs.",
    main: true,
    unset: "Each other",
  }),
  confidence,
  ...rowOptions,
  ...cardOptions,
});

export type Options = z.output<typeof options>;

export const declaration = declare({
  title: "Pairwise comparisons",
  question: "Which of several groups differ from which?",
  family: "Compare",
  options,
  layouts: severalSampleLayouts,
});
