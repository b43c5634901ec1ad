import { caution, check, type Draft } from "../../report/blocks";
import type { Format } from "../../report/format";
import type { LeastSquares } from "../../stats/least-squares";
import { lackOfFit } from "../../stats/nonlinear/lack-of-fit";
import { NOTICEABLE } from "../shared/model/wording";
import type { Detail } from "./compute";

export function bendCheck({ x, y }: Detail, tangent: LeastSquares, format: Format): Draft | undefined {
  const result = lackOfFit(tangent, x.values);
  if (!result) return undefined;
  const test = `lack of fit ${format.pClause(result.p)}`;
  if (result.p >= 0.05) return check(`No sign that the data stray from the curve (${test}).`);
  if (result.share < NOTICEABLE) return check(`Any straying from the curve is under 1% of the residuals’ variation (${test}).`);
  return caution(`The data stray from the curve (${test}), so its shape may be wrong. The residual plot shows where.`, [
    { label: "Compare simple curves", add: { type: "curve", x: x.name, y: y.name } },
  ]);
}
