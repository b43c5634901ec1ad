import { table, type TableBlock } from "../../report/blocks";
import { fixed, type Format } from "../../report/format";
import { noteOf } from "../../report/plot/thin";
import { MOST_TERMS_LISTED, pointText, termsNote } from "../shared/model/wording";
import type { LogisticOutcome } from "./compute";
import { eventOf, oddsCells } from "./sentence";

export function coefficientsTable({ values, detail: { design } }: LogisticOutcome, confidence: number, format: Format): TableBlock {
  return table(
    ["Term", "Odds ratio", format.level(confidence), "Log odds", "SE", "z", "p"],
    values.coefficients
      .slice(0, MOST_TERMS_LISTED)
      .map((each) => [
        each.term,
        ...oddsCells(each, format),
        format.number(each.estimate),
        format.number(each.se),
        fixed(each.statistic, format.digits - 1),
        format.p(each.p),
      ]),
    { note: noteOf("The intercept’s row holds the baseline odds, not a ratio.", termsNote(design)) },
  );
}

export function predictionsTable(
  { values: { predictions = [] }, detail }: LogisticOutcome,
  confidence: number,
  format: Format,
): TableBlock | false {
  const percent = (share: number): string => format.percent(share, Math.max(1, format.digits - 2));
  return (
    predictions.length > 0 &&
    table(
      ["At", `Chance that ${eventOf(detail)}`, format.level(confidence)],
      predictions.map(({ at, fit, ci, extrapolated }) => [pointText(at, extrapolated), percent(fit), format.interval(ci, percent)]),
    )
  );
}
