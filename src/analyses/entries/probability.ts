import { type Analysis, analysis } from "../analysis";

// prettier-ignore
export const entries: [string, Analysis][] = [
  ["fit", analysis(() => import("../fit/declaration"), () => import("../fit/compute"), () => import("../fit/present"))],
  ["distribution", analysis(() => import("../distribution/declaration"), () => import("../distribution/compute"), () => import("../distribution/present"))],
  ["bayes", analysis(() => import("../bayes/declaration"), () => import("../bayes/compute"), () => import("../bayes/present"))],
  ["power", analysis(() => import("../power/declaration"), () => import("../power/compute"), () => import("../power/present"))],
];
