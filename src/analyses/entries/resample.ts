import { type Analysis, analysis } from "../analysis";

// prettier-ignore
export const entries: [string, Analysis][] = [
  ["bootstrap", analysis(() => import("../bootstrap/declaration"), () => import("../bootstrap/compute"), () => import("../bootstrap/present"))],
];
