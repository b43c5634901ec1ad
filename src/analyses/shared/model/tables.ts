import { table, type TableBlock } from "../../../report/blocks";
import { type Format, NO_VALUE } from "../../../report/format";
import type { Fitted } from "../plots/fitted";

export function predictionsTable(
  predictions: readonly (Fitted & { where: string })[] = [],
  confidence: number,
  format: Format,
  note?: string,
): TableBlock | false {
  const cellsOf = ({ fit, ci, pi }: Fitted): string[] =>
    fit === undefined || !ci || !pi
      ? [NO_VALUE, NO_VALUE, NO_VALUE]
      : [...format.estimateCells(fit, ci), format.interval(pi, format.around(fit, ci))];
  return (
    predictions.length > 0 &&
    table(
      ["At", "Predicted", `${format.level(confidence)} of the mean`, format.level(confidence, "for a new value")],
      predictions.map((prediction) => [prediction.where, ...cellsOf(prediction)]),
      { note },
    )
  );
}
