import { Problem } from "../base/problem";
import { quote, suggest } from "../base/words";
import { type Analysis, analysis } from "./analysis";

// prettier-ignore
const ANALYSES = new Map<string, Analysis>([
  // Describe
  ["summary", analysis(() => import("./summary/declaration"), () => import("./summary/compute"), () => import("./summary/present"))],
  ["normality", analysis(() => import("./normality/declaration"), () => import("./normality/compute"), () => import("./normality/present"))],
  // Compare
  ["compare", analysis(() => import("./compare/declaration"), () => import("./compare/compute"), () => import("./compare/present"))],
  ["t-test", analysis(() => import("./t-test/declaration"), () => import("./t-test/compute"), () => import("./t-test/present"))],
  ["rank-test", analysis(() => import("./rank-test/declaration"), () => import("./rank-test/compute"), () => import("./rank-test/present"))],
  ["anova", analysis(() => import("./anova/declaration"), () => import("./anova/compute"), () => import("./anova/present"))],
  ["pairwise", analysis(() => import("./pairwise/declaration"), () => import("./pairwise/compute"), () => import("./pairwise/present"))],
  ["variance-test", analysis(() => import("./variance-test/declaration"), () => import("./variance-test/compute"), () => import("./variance-test/present"))],
  ["ks-test", analysis(() => import("./ks-test/declaration"), () => import("./ks-test/compute"), () => import("./ks-test/present"))],
  ["proportion", analysis(() => import("./proportion/declaration"), () => import("./proportion/compute"), () => import("./proportion/present"))],
  ["contingency", analysis(() => import("./contingency/declaration"), () => import("./contingency/compute"), () => import("./contingency/present"))],
  // Resample
  ["bootstrap", analysis(() => import("./bootstrap/declaration"), () => import("./bootstrap/compute"), () => import("./bootstrap/present"))],
  ["permutation", analysis(() => import("./permutation/declaration"), () => import("./permutation/compute"), () => import("./permutation/present"))],
  ["bootstrap-test", analysis(() => import("./bootstrap-test/declaration"), () => import("./bootstrap-test/compute"), () => import("./bootstrap-test/present"))],
  ["sampling", analysis(() => import("./sampling/declaration"), () => import("./sampling/compute"), () => import("./sampling/present"))],
  // Model
  ["correlation", analysis(() => import("./correlation/declaration"), () => import("./correlation/compute"), () => import("./correlation/present"))],
  ["regression", analysis(() => import("./regression/declaration"), () => import("./regression/compute"), () => import("./regression/present"))],
  ["curve", analysis(() => import("./curve/declaration"), () => import("./curve/compute"), () => import("./curve/present"))],
  ["nonlinear", analysis(() => import("./nonlinear/declaration"), () => import("./nonlinear/compute"), () => import("./nonlinear/present"))],
  ["logistic", analysis(() => import("./logistic/declaration"), () => import("./logistic/compute"), () => import("./logistic/present"))],
  // Probability
  ["fit", analysis(() => import("./fit/declaration"), () => import("./fit/compute"), () => import("./fit/present"))],
  ["distribution", analysis(() => import("./distribution/declaration"), () => import("./distribution/compute"), () => import("./distribution/present"))],
  ["bayes", analysis(() => import("./bayes/declaration"), () => import("./bayes/compute"), () => import("./bayes/present"))],
  ["power", analysis(() => import("./power/declaration"), () => import("./power/compute"), () => import("./power/present"))],
]);

export const ANALYSIS_TYPES: readonly string[] = [...ANALYSES.keys()];

export function analysisOf(type: string): Analysis {
  const found = ANALYSES.get(type);
  if (!found) throw new Problem("unknown-analysis", `There is no analysis ${quote(type)}. ${suggest(type, ANALYSIS_TYPES)}`);
  return found;
}
