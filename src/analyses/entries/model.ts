import { type Analysis, analysis } from "../analysis";

// prettier-ignore
export const entries: [string, Analysis][] = [
  ["regression", analysis(() => import("../regression/declaration"), () => import("../regression/compute"), () => import("../regression/present"))],
];
