import { type Analysis, analysis } from "../analysis";

// prettier-ignore
export const entries: [string, Analysis][] = [
  ["t-test", analysis(() => import("../t-test/declaration"), () => import("../t-test/compute"), () => import("../t-test/present"))],
];
