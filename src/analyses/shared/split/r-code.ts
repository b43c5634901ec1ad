import { rColumn, rString } from "../present/r-code";

/** One function for every level, or a call for each where they differ, as when `compare` picks different tests. */
export function splitLines(column: string, calls: [name: string, lines: string[]][]): string[] {
  const indented = (lines: string[]): string[] => lines.map((line) => `  ${line}`);
  const [[, first]] = calls;
  if (calls.every(([, lines]) => lines.join() === first.join()))
    return [`lapply(split(d, ${rColumn(column)}), function(d) {`, ...indented(first), "})"];
  const each = calls.flatMap(([name, lines]) => [
    `results[[${rString(name)}]] <- local({`,
    ...indented([`d <- d[${rColumn(column)} == ${rString(name)}, , drop = FALSE]`, ...lines]),
    "})",
  ]);
  return ["results <- list()", ...each, "results"];
}
