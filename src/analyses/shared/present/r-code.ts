import type { RCode } from "../../../report/blocks";
import { spreadsheetSafe } from "../../../report/render/csv";
import type { Alternative } from "../../../stats/distributions/distribution";
import type { Selection } from "../select/samples";
import type { Tallies } from "../select/tallies";

// Pieces of the R code that repeats an analysis on its exported rows, which are in the data frame `d`.

/** A label or a column's name as an R string, spelled as the exported rows spell it. */
export function rString(text: string): string {
  return JSON.stringify(spreadsheetSafe(text));
}

/** A column's name for a model formula. */
export function rName(name: string): string {
  const reserved = /^(?:if|else|repeat|while|function|for|in|next|break|TRUE|FALSE|NULL|Inf|NaN|NA\w*)$/;
  return /^[A-Za-z][\w.]*$/.test(name) && !reserved.test(name)
    ? name
    : `\`${spreadsheetSafe(name)
        .replace(/[\\`]/g, "\\$&")
        .replace(/[\r\n]/g, " ")}\``;
}

export function rColumn(name: string): string {
  return `d[[${rString(name)}]]`;
}

export function rVector(items: readonly (string | number)[]): string {
  return `c(${items.map((item) => (typeof item === "number" ? item : rString(item))).join(", ")})`;
}

/** `name(a, key = value)`. Arguments that are false or undefined are left out. */
export function rCall(name: string, ...args: (string | false | undefined)[]): string {
  return `${name}(${args.filter(Boolean).join(", ")})`;
}

/** The arguments that R's tests share, where they are not R's defaults. */
export function rTestArguments({
  alternative = "two-sided",
  confidence = 0.95,
}: {
  alternative?: Alternative;
  confidence?: number;
}): (string | false)[] {
  return [alternative !== "two-sided" && `alternative = "${alternative}"`, confidence !== 0.95 && `conf.level = ${confidence}`];
}

/** Lines that make `s`, the list of samples, in Gosset's order. Paired samples line up. */
export function rSamples({ samples, y, by, unit, pairBy }: Selection): string[] {
  const names = rVector(samples.map(({ name }) => name));
  if (y === undefined) {
    const each = unit === undefined ? "v" : `tapply(v, ${rColumn(unit)}, mean, na.rm = TRUE)`;
    return [`s <- lapply(d[${names}], function(v) as.vector(na.omit(${each})))`];
  }
  const outcome = rString(y);
  const keys = [...new Set([by, unit, pairBy].flatMap((name) => name ?? []))];
  return [
    ...(unit === undefined ? [] : [`d <- aggregate(d[${outcome}], d[${rVector(keys)}], mean)`]),
    ...(pairBy === undefined ? [] : [`d <- d[order(${rColumn(pairBy)}), ]`]),
    by === undefined ? `s <- list(d[[${outcome}]])` : `s <- split(d[[${outcome}]], ${rColumn(by)})[${names}]`,
  ];
}

/** The last line prints the result. `note` says where R's numbers will differ. */
export function rCode(lines: () => (string | false | undefined)[], note?: string): RCode {
  return { kind: "r", lines: () => lines().filter((line): line is string => Boolean(line)), note };
}

/** Lines of R that make `x` and `n`, each group's successes and trials. */
export function rTallies({ groups, y, trials, by, success }: Tallies): string[] {
  if (y === undefined)
    return [`x <- ${rVector(groups.map(({ successes }) => successes))}`, `n <- ${rVector(groups.map((group) => group.trials))}`];
  const summed = (values: string): string =>
    by === undefined ? `sum(${values})` : `c(tapply(${values}, ${rColumn(by)}, sum)[${rVector(groups.map(({ name }) => name))}])`;
  return [
    `x <- ${summed(success ? `${rColumn(y)} %in% ${rVector(success)}` : rColumn(y))}`,
    `n <- ${summed(trials === undefined ? "rep(1, nrow(d))" : rColumn(trials))}`,
  ];
}
