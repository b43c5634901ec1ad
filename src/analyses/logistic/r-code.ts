import type { RCode } from "../../report/blocks";
import { holdsNumbers } from "../../table/column";
import { rModelFormula, rNewData, rPredictors } from "../shared/model/r-code";
import { rCall, rCode, rName, rVector } from "../shared/present/r-code";
import type { LogisticOutcome } from "./compute";
import type { Options } from "./declaration";

export function inR({ detail: { design, y, success } }: LogisticOutcome, { confidence, predict = [] }: Options): RCode {
  const response = `I(${rName(y.name)} %in% ${rVector(holdsNumbers(y) ? success.map(Number) : success)})`;
  return rCode(
    () => [
      ...rPredictors(design.predictors),
      `m <- ${rCall("glm", rModelFormula(response, design), "binomial", "d", "epsilon = 1e-12")}`,
      "summary(m)",
      `exp(cbind(coef(m), ${rCall("confint.default", "m", confidence !== 0.95 && `level = ${confidence}`)}))`,
      "c(AUC = (mean(rank(predict(m))[m$y == 1]) - (sum(m$y) + 1) / 2) / sum(1 - m$y))",
      ...(predict.length === 0 ? [] : [rNewData(design, predict), 'predict(m, new, type = "response")']),
    ],
    "R’s confint() gives profile intervals in place of these Wald ones.",
  );
}
