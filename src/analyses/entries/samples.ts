import { type Analysis, analysis } from "../analysis";

// prettier-ignore
export const entries: [string, Analysis][] = [
  ["normality", analysis(() => import("../normality/declaration"), () => import("../normality/compute"), () => import("../normality/present"))],
  ["t-test", analysis(() => import("../t-test/declaration"), () => import("../t-test/compute"), () => import("../t-test/present"))],
  ["rank-test", analysis(() => import("../rank-test/declaration"), () => import("../rank-test/compute"), () => import("../rank-test/present"))],
  ["variance-test", analysis(() => import("../variance-test/declaration"), () => import("../variance-test/compute"), () => import("../variance-test/present"))],
  ["ks-test", analysis(() => import("../ks-test/declaration"), () => import("../ks-test/compute"), () => import("../ks-test/present"))],
];
