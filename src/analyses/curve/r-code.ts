import type { RCode } from "../../report/blocks";
import { rPredictors } from "../shared/model/r-code";
import { rCode, rColumn, rVector } from "../shared/present/r-code";
import type { CurveOutcome } from "./compute";
import type { Options } from "./declaration";
import { SHAPES } from "./shapes";

export function inR({ detail: { x, y, curves, asked } }: CurveOutcome, { holdout, folds }: Options): RCode {
  const calls = curves.map(({ model }) => {
    const { degree, logX, logY } = SHAPES[model];
    const right = logX ? "log(x)" : degree > 1 ? `poly(x, ${degree}, raw = TRUE)` : "x";
    return `${model} = score(lm(${logY ? "log(y)" : "y"} ~ ${right})${logY ? ", exp" : ""})`;
  });
  const predicted = asked.length > 0 ? `,\n    at = back(predict(m, data.frame(x = ${rVector(asked.map(({ at }) => at))})))` : "";
  return rCode(
    () => [
      ...rPredictors([x, y].map((column) => ({ name: column.name, column }))),
      `x <- ${rColumn(x.name)}; y <- ${rColumn(y.name)}`,
      "score <- function(m, back = identity) {",
      '  left <- back(fitted(m) + resid(m) - rstandard(m, type = "predictive"))',
      "  c(back(coef(m)[1]), coef(m)[-1], looRmse = sqrt(mean((y - left)^2)),",
      `    r2 = 1 - sum((y - back(fitted(m)))^2) / sum((y - mean(y))^2)${predicted})`,
      "}",
      `list(\n  ${calls.join(",\n  ")}\n)`,
    ],
    (holdout ?? folds) === undefined
      ? undefined
      : "The held-out scores rest on Gosset’s own random division of the rows, and are not repeated.",
  );
}
