import type { RCode } from "../../report/blocks";
import { noteOf } from "../../report/plot/thin";
import { parseFormula } from "../../table/formula/syntax";
import { rExpression, rModelFormula, rNewData, rPredictors } from "../shared/model/r-code";
import { rCall, rCode, rName } from "../shared/present/r-code";
import type { Options } from "./declaration";
import type { RegressionOutcome } from "./values";

export function inR({ values, detail: { design, y, table } }: RegressionOutcome, options: Options): RCode {
  const { errors, confidence, weights, predict = [], quantities = {} } = options;
  const level = confidence !== 0.95 && `level = ${confidence}`;
  const robust =
    errors === "hc3" ? 'sandwich::vcovHC(m, "HC3")' : errors === "bootstrap" && `sandwich::vcovBS(m, R = ${options.resamples})`;
  const first = Number(!design.intercept);
  return rCode(
    () => [
      ...rPredictors([{ name: y.name, column: y }, ...design.predictors]),
      `m <- ${rCall("lm", rModelFormula(rName(y.name), design), "d", weights !== undefined && `weights = ${rName(table.column(weights).name)}`)}`,
      ...(robust
        ? [`v <- ${robust}`, "lmtest::coeftest(m, vcov. = v)", rCall("lmtest::coefci", "m", "vcov. = v", level)]
        : ["summary(m)", rCall("confint", "m", level)]),
      "c(AIC = AIC(m), maxCooksD = max(cooks.distance(m)))",
      values.vifs && !options.interactions && "car::vif(m)",
      ...(predict.length === 0
        ? []
        : [
            rNewData(design, predict),
            ...["confidence", "prediction"].map((kind) => rCall("predict", "m", "new", `interval = "${kind}"`, level)),
          ]),
      values.quantities && `b <- setNames(coef(m), paste0("b", ${first}:${first + design.terms.length - 1}))`,
      ...Object.values(quantities).map((text) =>
        rCall("car::deltaMethod", "b", JSON.stringify(rExpression(parseFormula(text).root)), `vcov. = ${robust ? "v" : "vcov(m)"}`, level),
      ),
    ],
    noteOf(
      errors === "bootstrap" && "R draws other resamples, so its errors will differ a little.",
      options.degree > 4 && "On a high degree R keeps fewer digits, and may drop a term.",
      values.quantities && "R’s intervals for the quantities use z in place of t.",
      (values.holdout ?? values.crossValidation) &&
        "The held-out scores rest on Gosset’s own random division of the rows, and are not repeated.",
    ),
  );
}
