import type { Node } from "../../../table/formula/syntax";
import type { Label } from "../options/common";
import { rCall, rColumn, rName, rString, rVector } from "../present/r-code";
import type { Design } from "./design";
import { typedPoint } from "./points";
import type { Predictor } from "./predictors";

const MOST_LEVELS_WRITTEN = 30;

/** Lines that give R the same levels in the same order, and dates as days. */
export function rPredictors(predictors: readonly Predictor[]): string[] {
  return predictors.flatMap(({ name, column, levels }) => {
    const values = rColumn(name);
    if (!levels) return column.type === "date" ? [`${values} <- as.numeric(${values})`] : [];
    const made =
      levels.length > MOST_LEVELS_WRITTEN
        ? `relevel(factor(${values}), ${rString(levels[0])})`
        : `factor(${values}, levels = ${rVector(column.type === "number" ? levels.map(Number) : levels)})`;
    return [`${values} <- ${made}`];
  });
}

export function rModelFormula(response: string, { effects, intercept }: Design): string {
  const terms = effects.slice(Number(intercept)).map(({ predictors }) => {
    const names = predictors.map(({ name }) => rName(name));
    return names[0] === names[1] ? `I(${names[0]}^${names.length})` : names.join(":");
  });
  return `${response} ~ ${[...(intercept ? [] : ["0"]), ...terms].join(" + ")}`;
}

/** A line that makes `new`, the points to predict at. */
export function rNewData(design: Design, points: readonly Record<string, Label>[]): string {
  const rows = points.map((point) => typedPoint(design, point).values);
  const columns = design.predictors.map(
    ({ name, levels }, index) => `${rName(name)} = ${rVector(rows.map((row) => levels?.[row[index]] ?? row[index]))}`,
  );
  return `new <- ${rCall("data.frame", ...columns, "check.names = FALSE")}`;
}

const R_OPERATORS: Record<string, string> = { and: "&", or: "|" };

/** A formula as R spells it. */
export function rExpression(node: Node, spell: (name: string) => string = rName): string {
  if (node.kind === "number") return String(node.value);
  if (node.kind === "text") return rString(node.value);
  if (node.kind === "name") return spell(node.name);
  const args = node.args.map((arg) => rExpression(arg, spell));
  if (node.kind === "call") return rCall(node.name === "if" ? "ifelse" : node.name, ...args);
  const [a, b] = node.args.map((arg, index) => ("args" in arg && arg.kind !== "call" ? `(${args[index]})` : args[index]));
  return node.kind === "binary" ? `${a} ${R_OPERATORS[node.operator] ?? node.operator} ${b}` : `${node.kind === "not" ? "!" : "-"}${a}`;
}
