import { quoteList } from "../../../base/words";
import { caution, check, type Draft } from "../../../report/blocks";
import type { Format } from "../../../report/format";
import type { LeastSquares } from "../../../stats/least-squares";
import { inflationFactors } from "../../../stats/regression-diagnostics";
import type { Design } from "./design";

const INFLATED = 10;

/** A variance inflation factor. For a category of `df` + 1 levels, it is the generalized one. */
export interface Vif {
  term: string;
  df: number;
  vif: number;
}

export function vifsOf(design: Design, fit: LeastSquares): Vif[] | undefined {
  if (!design.intercept || design.predictors.length < 2) return undefined;
  return inflationFactors(fit).map((vif, index) => ({ term: design.effects[index + 1].name, df: fit.basis.effects[index + 1].count, vif }));
}

export function inflationCheck(vifs: readonly Vif[] | undefined, format: Format): Draft | undefined {
  if (!vifs) return undefined;
  const each = vifs.map(({ term, df, vif }) => ({ term, vif: vif ** (1 / df) }));
  const largest = format.number(Math.max(...each.map(({ vif }) => vif)));
  const inflated = each.filter(({ vif }) => vif > INFLATED).map(({ term }) => term);
  return inflated.length > 0
    ? caution(
        `${quoteList(inflated)} can nearly be worked out from other predictors (VIF up to ${largest}), so the data say little about ${inflated.length > 1 ? "their separate effects" : "its own effect"}.`,
      )
    : check(`The predictors can be told apart (largest VIF ${largest}).`);
}
