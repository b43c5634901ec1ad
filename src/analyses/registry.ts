import { Problem } from "../base/problem";
import { quote, suggest } from "../base/words";
import { type Analysis, analysis } from "./analysis";
import { entries as samples } from "./entries/samples";
import { entries as groups } from "./entries/groups";
import { entries as resample } from "./entries/resample";
import { entries as model } from "./entries/model";
import { entries as probability } from "./entries/probability";

// prettier-ignore
const ANALYSES = new Map<string, Analysis>([
  // Describe
  ["summary", analysis(() => import("./summary/declaration"), () => import("./summary/compute"), () => import("./summary/present"))],
  ...samples,
  ...groups,
  ...resample,
  ...model,
  ...probability,
]);

export const ANALYSIS_TYPES: readonly string[] = [...ANALYSES.keys()];

export function analysisOf(type: string): Analysis {
  const found = ANALYSES.get(type);
  if (!found) throw new Problem("unknown-analysis", `There is no analysis ${quote(type)}. ${suggest(type, ANALYSIS_TYPES)}`);
  return found;
}
