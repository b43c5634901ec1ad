import type { Datum } from "../../../report/plot/layers";
import { thin, thinningNote } from "../../../report/plot/thin";

/** Points that link to their rows, thinned where there are many, and the note that says so. */
export function scatter(
  x: Float64Array,
  y: Float64Array,
  places: Int32Array,
  seriesOf?: (row: number) => string,
): { dots: Datum[]; note: string } {
  const dots = thin([x, y]).map((row) => ({ x: x[row], y: y[row], place: places[row], ...(seriesOf && { series: seriesOf(row) }) }));
  return { dots, note: thinningNote(dots.length, x.length) };
}
