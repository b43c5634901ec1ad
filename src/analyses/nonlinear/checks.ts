import { quote, quoteList } from "../../base/words";
import { caution, check, type Draft, type Drafts } from "../../report/blocks";
import type { Format } from "../../report/format";
import type { LeastSquares } from "../../stats/least-squares";
import { lackOfFit } from "../../stats/nonlinear/lack-of-fit";
import { isOutside } from "../shared/model/predictors";
import { NOTICEABLE } from "../shared/model/wording";
import type { Detail, NonlinearOutcome } from "./compute";

export function bendCheck({ x, y }: Detail, tangent: LeastSquares, format: Format): Draft | undefined {
  const result = lackOfFit(tangent, x.values);
  if (!result) return undefined;
  const test = `lack of fit ${format.pClause(result.p)}`;
  if (result.p >= 0.05) return check(`No clear departure from the curve (${test}).`);
  if (result.share < NOTICEABLE) return check(`Any departure from the curve is under 1% of the residuals’ variation (${test}).`);
  return caution(`The data depart from the curve (${test}), so its shape may be wrong. The residual plot shows where.`, [
    { label: "Compare curves", add: { type: "curve", x: x.name, y: y.name } },
  ]);
}

export function parameterCautions({ values: { parameters, r2 }, detail: { x, y, model } }: NonlinearOutcome): Drafts {
  const midpoint = parameters.find(({ name }) => name === model.midpoint);
  // A level may well be near zero, so only a standard curve's other parameters are judged against their own size.
  const shaping = parameters.filter(({ name }) => model.needs && [model.leading, "hill"].includes(name));
  const vague = shaping.filter(({ estimate, se }) => se > Math.abs(estimate) / 2).map(({ name }) => name);
  return [
    r2 < 0 && caution(`The curve fits worse than the mean of ${quote(y.name)} does, so this model does not suit the data.`),
    midpoint &&
      isOutside(x, midpoint.estimate) &&
      caution(
        `The ${midpoint.name} lies outside the range of ${quote(x.name)}, so it rests on the curve’s assumed shape and not on the data.`,
      ),
    vague.length > 0 &&
      caution(
        `The data say little about ${quoteList(vague)}, so the intervals are only rough. To settle the curve, ${quote(y.name)} must ${model.needs}.`,
      ),
  ];
}
