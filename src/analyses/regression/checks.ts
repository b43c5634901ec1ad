import { plural } from "../../base/words";
import { caution, check, type Drafts } from "../../report/blocks";
import { fixed, type Format } from "../../report/format";
import { rowsWhere } from "../../table/column";
import type { RegressionOutcome } from "./compute";

const ROWS_PER_PARAMETER = 10;
/** Removing a row with this Cook's distance moves the coefficients to about the edge of their 50% region. */
const INFLUENTIAL = 1;

export function checks({ values, detail }: RegressionOutcome, format: Format): Drafts {
  const { n, coefficients, breuschPaganP = 1, durbinWatson = 2, maxCooksD } = values;
  const { diagnostics, table } = detail;
  if (!diagnostics)
    return [
      caution(
        "The model fits every row exactly, so there is no error from which to work out intervals or p-values. The outcome may have been calculated from the predictors.",
      ),
    ];
  const influential = [...rowsWhere(n, (row) => diagnostics.cooksDistances[row] > INFLUENTIAL)].map((row) => table.places[row]);
  const spread = `Breusch-Pagan ${format.pClause(breuschPaganP)}`;
  // Under independence the statistic is about 2, with a standard error of about 2 / √n.
  const serial = 2 - durbinWatson > Math.max(0.5, 4 / Math.sqrt(n));
  return [
    breuschPaganP < 0.05
      ? caution(`The residuals’ spread changes with the predictors (${spread}), so the intervals and p-values may be off.`)
      : check(`No sign of uneven spread in the residuals (${spread}).`),
    serial
      ? caution(
          `Neighbouring rows have similar residuals (Durbin-Watson ${fixed(durbinWatson, 2)}). The relation may be curved, or the rows not independent: look at the residual plot.`,
        )
      : check(`Neighbouring rows’ residuals are not markedly alike (Durbin-Watson ${fixed(durbinWatson, 2)}).`),
    influential.length > 0
      ? caution(
          `${plural(influential.length, "row")} ${influential.length === 1 ? "has" : "have"} a large influence on the fit (Cook’s distance up to ${format.number(maxCooksD)}).`,
          undefined,
          influential,
        )
      : check(`No single row dominates the fit (largest Cook’s distance ${format.number(maxCooksD)}).`),
    n < ROWS_PER_PARAMETER * coefficients.length &&
      caution(
        `There are only ${plural(n, "row")} for ${plural(coefficients.length, "parameter")}. With fewer than ten for each, the estimates are unstable.`,
      ),
    values.predictions?.some(({ extrapolated }) => extrapolated) &&
      caution(
        "A prediction lies outside the range of the data. Its intervals assume that the relation carries on unchanged, which the data cannot show.",
      ),
  ];
}
