import { Problem } from "../base/problem";
import { quote, suggest } from "../base/words";
import { type Analysis, analysis } from "./analysis";

// prettier-ignore
const ANALYSES = new Map<string, Analysis>([
  // Describe
  ["summary", analysis(() => import("./summary/declaration"), () => import("./summary/compute"), () => import("./summary/present"))],

  // Compare
  ["t-test", analysis(() => import("./t-test/declaration"), () => import("./t-test/compute"), () => import("./t-test/present"))],

  // Resample
  ["bootstrap", analysis(() => import("./bootstrap/declaration"), () => import("./bootstrap/compute"), () => import("./bootstrap/present"))],

  // Model
  ["regression", analysis(() => import("./regression/declaration"), () => import("./regression/compute"), () => import("./regression/present"))],
]);

export const ANALYSIS_TYPES: readonly string[] = [...ANALYSES.keys()];

export function analysisOf(type: string): Analysis {
  const found = ANALYSES.get(type);
  if (!found) throw new Problem("unknown-analysis", `There is no analysis ${quote(type)}. ${suggest(type, ANALYSIS_TYPES)}`);
  return found;
}
