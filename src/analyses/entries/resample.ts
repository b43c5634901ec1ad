import { type Analysis, analysis } from "../analysis";

// prettier-ignore
export const entries: [string, Analysis][] = [
  ["bootstrap", analysis(() => import("../bootstrap/declaration"), () => import("../bootstrap/compute"), () => import("../bootstrap/present"))],
  ["permutation", analysis(() => import("../permutation/declaration"), () => import("../permutation/compute"), () => import("../permutation/present"))],
  ["bootstrap-test", analysis(() => import("../bootstrap-test/declaration"), () => import("../bootstrap-test/compute"), () => import("../bootstrap-test/present"))],
  ["sampling", analysis(() => import("../sampling/declaration"), () => import("../sampling/compute"), () => import("../sampling/present"))],
];
