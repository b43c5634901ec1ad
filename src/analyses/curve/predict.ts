import { type CurveFit, curveFitter } from "../../stats/curves";
import type { NumberColumn } from "../../table/column";
import { isOutside, rangeOf } from "../shared/model/predictors";
import { changesSign } from "../shared/model/wording";

/** The data have one overall direction if a line accounts for this share of their variation. */
const CLEAR_TREND = 0.5;

export interface Prediction {
  at: number;
  /** Left out where the curve has no value, as for the logarithm of 0. */
  fit?: number;
  extrapolated: boolean;
  /** Outside the data: it has a sign that no row has. */
  changesSign: boolean;
  /** Outside the data: it goes against their direction, or where they have none, the curve turns round on the way. */
  reversesTrend: boolean;
}

export function predictor(x: NumberColumn, y: NumberColumn): (curve: CurveFit, at: number) => Prediction {
  const [low, high] = rangeOf(x);
  const line = curveFitter(x.values, y.values)({ degree: 1 });
  return (curve, at) => {
    const [fit, extrapolated] = [curve.at(at), isOutside(x, at)];
    const [near, far] = at > high ? [high, low] : [low, high];
    const outward =
      "fit" in line && line.r2 >= CLEAR_TREND ? line.at(near) - line.at(far) : curve.at(near) - curve.at(near + (far - near) / 100);
    return {
      at,
      fit: Number.isFinite(fit) ? fit : undefined,
      extrapolated,
      changesSign: extrapolated && changesSign(y, fit),
      reversesTrend: extrapolated && Math.sign(outward) * (fit - curve.at(near)) < 0,
    };
  };
}
