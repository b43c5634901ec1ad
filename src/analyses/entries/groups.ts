import { type Analysis, analysis } from "../analysis";

// prettier-ignore
export const entries: [string, Analysis][] = [
  ["anova", analysis(() => import("../anova/declaration"), () => import("../anova/compute"), () => import("../anova/present"))],
  ["pairwise", analysis(() => import("../pairwise/declaration"), () => import("../pairwise/compute"), () => import("../pairwise/present"))],
  ["proportion", analysis(() => import("../proportion/declaration"), () => import("../shared/proportion/compute"), () => import("../shared/proportion/present"))],
  ["contingency", analysis(() => import("../contingency/declaration"), () => import("../shared/contingency/compute"), () => import("../shared/contingency/present"))],
];
