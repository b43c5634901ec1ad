import type { RCode } from "../../report/blocks";
import { parseFormula } from "../../table/formula/syntax";
import { rExpression, rPredictors } from "../shared/model/r-code";
import { rCode, rColumn, rName, rVector } from "../shared/present/r-code";
import type { NonlinearOutcome } from "./compute";
import type { Options } from "./declaration";

export function inR({ values, detail: { x, y, model } }: NonlinearOutcome, { quantities = {} }: Options): RCode {
  const { parameters, predictions } = values;
  const start = parameters.map(({ name, estimate }) => `${rName(name)} = ${Number(estimate.toPrecision(6))}`);
  const spell = (name: string): string => rName(name === "x" && !model.names.includes(name) ? x.name : name);
  const curve = (): string => rExpression(parseFormula(model.formula).root, spell);
  return rCode(
    () => [
      ...rPredictors([x, y].map((column) => ({ name: column.name, column }))),
      model.since !== undefined && `${rColumn(x.name)} <- ${rColumn(x.name)} - ${model.since}`,
      `m <- nls(${rName(y.name)} ~ ${curve()}, d,\n  start = list(${start.join(", ")}))`,
      "summary(m)",
      predictions && `predict(m, list(${rName(x.name)} = ${rVector(predictions.map(({ at }) => at - (model.since ?? 0)))}))`,
      ...Object.values(quantities).map(
        (text) => `car::deltaMethod(coef(m), ${JSON.stringify(rExpression(parseFormula(text).root))}, vcov. = vcov(m))`,
      ),
    ],
    "R starts from Gosset’s estimates. Its confint() profiles the sum of squares, so those intervals will differ a little.",
  );
}
